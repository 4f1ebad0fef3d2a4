import { expect, test } from 'vitest';
import { fire, forever, hits, play, running, wait, worldOf } from './setup.ts';

test('an object is removed once its hit box is beyond the margin, and not before', () => {
  for (const kind of ['dart', 'wall']) {
    const world = worldOf({ margin: 10 });
    const object = world.spawn(kind, 100, 0, { vy: -1 });
    play(world, 10 + object.hitRect().height / 2);
    expect(object.alive).toBe(true);
    expect(play(world, 1)).toEqual([]);
    expect(object.alive).toBe(false);
  }
});

test('a kind can opt out of removal', () => {
  const world = worldOf({ kinds: { orb: { edge: 'keep' } } });
  const orb = world.spawn('orb', 100, 0, { vy: -50 });
  play(world, 1000);
  expect(orb.y).toBe(-50_000);
});

test.each(['orb', 'wall'])(
  'an %s spawned outside has time to fly in, and once in is removed like any other',
  (kind) => {
    const world = worldOf({ flyIn: 100 });
    const [arriving, passing, idle] = [4, 20, 0].map((vy) => world.spawn(kind, 100, -300, { vy }));
    play(world, 99);
    expect([arriving.alive, passing.alive, idle.alive]).toEqual([true, false, true]);
    play(world, 1);
    expect([arriving.alive, idle.alive]).toEqual([true, false]);
  },
);

test('a wrap is a jump, and is not swept', () => {
  const world = worldOf({ kinds: { orb: { edge: 'wrap' } } });
  const orb = world.spawn('orb', 510, 448, { vx: 5 });
  expect(hits(play(world, 1))).toEqual([]);
  expect([orb.x, orb.y]).toEqual([3, 448]);
});

test('a bounce reflects the hit box off the edge', () => {
  const world = worldOf({ kinds: { orb: { edge: 'bounce' } } });
  const orb = world.spawn('orb', 505, 4, { vx: 10, vy: -10 });
  play(world, 1);
  expect([orb.x, orb.y, orb.vx, orb.vy, orb.direction]).toEqual([505, 10, -10, 10, 225]);
});

test('a bounce sweeps both legs, and not the straight line between their ends', () => {
  for (const [x, y, expected] of [
    [490, 420, 1],
    [490, 460, 1],
    [470, 440, 0],
  ]) {
    const world = worldOf({ player: { x, y }, kinds: { orb: { edge: 'bounce', life: 9 } } });
    world.spawn('orb', 470, 400, { vx: 80, vy: 80 });
    play(world, 1);
    expect(world.status.hits).toBe(expected);
  }
});

test('a bouncing object stays on the field at any speed', () => {
  const world = worldOf({ kinds: { orb: { edge: 'bounce' } } }, { invincible: true });
  const orbs = [3, 700, 1e9].map((speed) => world.spawn('orb', 100, 100, { direction: 33, speed }));
  play(world, 400);
  for (const orb of orbs) expect(Math.max(Math.abs(orb.x - 256), Math.abs(orb.y - 256))).toBeLessThanOrEqual(254.001);
});

test('storage grows as needed, and past the limit there is an error rather than a lost bullet', () => {
  const { world } = running([{ ...forever(fire('orb', { ways: 30_000, speed: 0 }), wait(1)), source: 'ring.ts:3' }], {
    limits: { bullets: 100_000 },
  });
  play(world, 3);
  expect(world.bullets).toBe(90_000);
  expect(() => world.step()).toThrow(/^ring\.ts:3: .*limit of 100000 bullets.*kind "gun", tick 3/);
  expect(() => world.step()).toThrow(/limit of 100000/);
});

test('handles and spawn order survive the closing up of empty slots', () => {
  const world = worldOf();
  const orbs = Array.from({ length: 3000 }, (_, i) => world.spawn('orb', i / 10, 10, { vy: i % 3 === 0 ? 0 : -50 }));
  play(world, 3);
  const kept = orbs.filter((_, i) => i % 3 === 0);
  expect(world.layers.enemyShots.slots).toBe(1000);
  expect(world.objects('enemy-shot').map(({ id }) => id)).toEqual(kept.map(({ id }) => id));
  expect(kept.map(({ x }) => x)).toEqual(kept.map((_, i) => (i * 3) / 10));
  expect([orbs[1].alive, orbs[1].x, orbs[1].kind, world.find(orbs[1].id)]).toEqual([false, NaN, 'orb', null]);
});

test('a pose lies between where the object was and where it is, but never across a jump', () => {
  const { world, gun } = running([{ op: 'move', x: 356, y: 128, over: 10 }], { kinds: { wall: { edge: 'wrap' } } });
  world.spawn('orb', 10, 10, { vx: 4 });
  world.spawn('wall', 510, 50, { vx: 8 });
  play(world, 1);
  const xAt = (layer, slot) => world.layers[layer].pose(slot, 0.5, {}).x;
  expect([gun.x, xAt('ships', 1), xAt('enemyShots', 0), xAt('ships', 2)]).toEqual([266, 261, 12, 2]);
});
