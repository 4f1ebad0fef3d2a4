import { Button, World, type Game } from 'hantei';
import { expect, test, vi } from 'vitest';
import kasuri from '../../games/kasuri/index.ts';
import { Group } from '../../src/sim/compile/kind.ts';
import { Pack } from '../../src/sim/kernel/cells.ts';
import { stepsFor } from '../../src/sim/kernel/packing.ts';
import { ClipFactory } from '../../src/web/picture/animation-clip.ts';
import { buildCrowdArt, LookBit } from '../../src/web/picture/crowd-art.ts';
import { Crowd, Note } from '../../src/web/picture/crowd.ts';
import { blankPose } from '../../src/web/picture/frame-state.ts';
import { buildKindArt } from '../../src/web/picture/kind-art.ts';
import { TexturePage } from '../../src/web/picture/texture-page.ts';
import { tour, zoo, type Trial } from './zoo.ts';

const low = (word: number) => (word << 16) >> 16;

/** A function that updates one crowd of the enemies' shots, and lists where that differs from what `Layer.pose` says. */
function checker(game: Game) {
  const page = new TexturePage();
  const artByKind = buildKindArt(new World(game).kinds, game.look ?? {}, new ClipFactory(page, new Map(), 60), false);
  const steps = stepsFor(game.field);
  const art = buildCrowdArt(
    artByKind,
    artByKind.map((_, kind) => kind % 256),
    page,
    steps,
  );
  const crowd = new Crowd(Group.EnemyShots, art, steps, artByKind);
  const pose = blankPose();
  return (world: World): string[] => {
    crowd.update(world.sim, world.sim.tables[Group.EnemyShots]);
    const [places, motions, looks] = crowd.streams.map(({ words }) => words);
    const layer = world.layers.enemyShots;
    const faults: string[] = [];
    for (let slot = 0; slot < layer.slots && faults.length < 5; slot++) {
      const { kind, turns } = artByKind[layer.kind[slot]];
      const near = (what: string, apart: number, most = 0) =>
        Math.abs(apart) <= most || faults.push(`${what} of ${kind.name} in slot ${slot} is off by ${apart}`);
      const [x, y] = [low(places[slot]), places[slot] >> 16];
      const far = Math.max(
        Math.abs(layer.x[slot] * steps.perPixel - steps.x),
        Math.abs(layer.y[slot] * steps.perPixel - steps.y),
      );
      near('being shown', +(Math.max(Math.abs(x), Math.abs(y)) < 32767) - +(far < 32766.5));
      if (!(far < 32766) || crowd.notes[(slot >> 9) * Note.Size + Note.Held]) continue;
      layer.pose(slot, 0.5, pose);
      const [look, way, turn] = [looks[4 * slot], motions[2 * slot], motions[2 * slot + 1]];
      const back = looks[4 * slot + 1] < crowd.tick ? 0.5 : 0;
      near('x', x + steps.x - back * low(way) - pose.x * steps.perPixel, 0.8);
      near('y', y + steps.y - back * (way >> 16) - pose.y * steps.perPixel, 0.8);
      near('birth', looks[4 * slot + 1] - layer.born[slot]);
      near('kind', (look & ~LookBit.Mirrored) - art.looks[kind.index]);
      near('mirroring', +((look & LookBit.Mirrored) !== 0) - +pose.mirrored);
      near('tint', (looks[4 * slot + 2] & 0xffffff) - pose.tint);
      near('opacity', (looks[4 * slot + 2] >>> 24) - pose.opacity * 255, 0.5);
      if (artByKind[kind.index].laser || !(art.mostScale[kind.index] > 0)) continue;
      const angle = look & LookBit.Turns || turn & Pack.Exact ? low(turn) - back * ((turn >> 17) << 1) : 0;
      // Half of a half turn may be either way.
      const apart = angle - ((pose.angle + (turns ? layer.direction[slot] : 0)) * 65536) / 360;
      if (Math.abs(turn >> 16) < 32760) near('angle', low(Math.round(apart)), 3);
    }
    return faults;
  };
}

const TRIALS: Omit<Trial, 'kernel'>[] = [
  { seed: 1 },
  { seed: 2, zoom: 300, odd: true },
  { seed: 3, only: ['still', 'turning', 'animated'] },
  { seed: 4, only: ['bouncing'] },
  { seed: 5, only: ['late'] },
  { seed: 6, only: ['homing', 'changing'] },
];

test.each(TRIALS)('a crowd keeps up with whatever is done to its objects, on both kernels: %o', (trial) => {
  for (const kernel of ['simd', 'js'] as const) {
    const game = zoo(trial.zoom);
    const check = checker(game);
    for (const [world, what] of tour({ ...trial, kernel }, game)) expect(check(world), what).toEqual([]);
  }
});

test('a crowd keeps up with a large table that is closed up over several ticks', () => {
  const game = zoo();
  const [world, check] = [new World(game), checker(game)];
  const kinds = ['still', 'turning', 'animated'];
  const objects = Array.from({ length: 140_000 }, (_, i) =>
    world.spawn(kinds[i % 3], 99, 99, { direction: i, speed: 1 }),
  );
  world.step();
  check(world);
  objects.forEach((object, i) => i % 7 < 2 && object.vanish());
  for (let tick = 0; tick < 3; tick++) {
    world.step();
    expect(check(world)).toEqual([]);
  }
  expect(world.layers.enemyShots.slots).toBe(100_000);
});

test('the motions of shots that coast are not read again', () => {
  const game = zoo();
  const [world, check] = [new World(game), checker(game)];
  for (let i = 0; i < 3000; i++) world.spawn('turning', 99, 99, { direction: i, speed: 1 });
  world.step();
  const packMotions = vi.spyOn(world.sim.kernel.packer!(), 'packMotions');
  const blocksRead = () => (packMotions.mockClear(), world.step(), check(world), packMotions.mock.calls.length);
  expect([blocksRead(), blocksRead()]).toEqual([6, 0]);
  world.spawn('curving', 99, 99);
  expect([blocksRead(), blocksRead()]).toEqual([1, 1]);
});

test('a crowd keeps up with a real game', () => {
  const [world, check] = [new World(kasuri, { difficulty: 'hard', invincible: true }), checker(kasuri)];
  let most = 0;
  while (world.tick < 4000) {
    world.step(Button.fire | (world.tick & 64 ? Button.left : Button.right));
    most = Math.max(most, world.layers.enemyShots.count);
    if (world.tick % 7 < 2) expect(check(world), `tick ${world.tick}`).toEqual([]);
  }
  expect(most).toBeGreaterThan(256);
});
