import { describe, expect, test } from 'vitest';
import { fire, forever, play, running, wait, worldOf } from './setup.ts';

describe('a handle that is kept across a restore', () => {
  const kinds = { orb: { state: { heat: 0 } }, bead: { faction: 'enemy-shot', size: [2, 2] } };

  test.each([
    ['of another kind', (world) => world.spawn('bead', 10, 10)],
    ['at another place', (world) => world.spawn('orb', 10.01, 10)],
    ['with another velocity', (world) => world.spawn('orb', 10, 10, { vx: 1 })],
    ['with more life', (world) => world.spawn('orb', 10, 10, { life: 2 })],
    ['with another variable', (world) => world.spawn('orb', 10, 10, { heat: 1 })],
    ['mirrored', (world) => world.spawn('orb', 10, 10, { mirror: true })],
    ['a tick later', (world) => (world.step(), world.spawn('orb', 10, 10))],
  ])('does not come to mean an object that gets its id, %s', (_, spawnOther) => {
    const world = worldOf({ kinds });
    const before = world.snapshot();
    const old = world.spawn('orb', 10, 10);
    world.restore(before);
    const other = spawnOther(world);
    expect([other.id, old.alive, old.x, old.kind]).toEqual([old.id, false, NaN, 'orb']);
    old.destroy();
    old.teleport(99, 99);
    expect([other.alive, other.y]).toEqual([true, 10]);
  });

  test('follows its own object back in time, forward again, and into the same run played again', () => {
    const { world, gun } = running([forever(fire('orb', { direction: 90 }), wait(10))]);
    const before = world.snapshot();
    play(world, 5);
    const [shot] = world.objects('enemy-shot');
    const { x } = shot;
    const after = world.snapshot();
    world.restore(before);
    expect([gun.alive, world.player.alive, shot.alive]).toEqual([true, true, false]);
    world.restore(after);
    expect(shot.x).toBe(x);
    world.restore(before);
    play(world, 5);
    expect(shot.x).toBe(x);
  });
});
