// The contact search passes over lasers, pieces of trails and steps of a turn that it can prove to be clear.
import { World } from 'hantei';
import { expect, test } from 'vitest';
import { Fan, Gap } from '../../src/geometry/gap.ts';
import { Rect } from '../../src/geometry/rect.ts';
import { empty, include } from '../../src/sim/compile/shapes.ts';
import { measureHitBox, ShapeList } from '../../src/sim/objects/hit-shapes.ts';
import { pointsIn, Stretch } from '../../src/sim/objects/trails.ts';
import { playLasers, randomLaserGame } from './random-lasers.ts';

const SEEDS = Array.from({ length: Number(process.env.HANTEI_LASERS ?? 40) }, (_, seed) => seed);
const TICKS = 100;

/** Plays with every object listed, and every piece of every step put to the exact sweep. */
function playPlainly(game, seed) {
  const proofs = [
    [Gap.prototype, 'measure', function () { this.width = 0; }], // prettier-ignore
    [Fan.prototype, 'misses', () => false],
    [Stretch.prototype, 'takeNear', function (cells, trail) { this.end = pointsIn(cells, trail); return true; }], // prettier-ignore
  ].map(([owner, name, none]) => ({ owner, name, none, real: owner[name] }));
  const world = new World(game, { kernel: 'js' });
  world.sim.observer = () => {};
  try {
    for (const { owner, name, none } of proofs) owner[name] = none;
    return { ticks: playLasers(world, seed, TICKS), work: world.sim.workDone };
  } finally {
    for (const { owner, name, real } of proofs) owner[name] = real;
  }
}

test('short cuts change no contact, time or graze, and save the same work on both kernels', () => {
  const totals = { contacts: 0, grazes: 0, work: 0, plainWork: 0 };
  for (const seed of SEEDS) {
    const game = randomLaserGame(seed);
    const plain = playPlainly(game, seed);
    const [js, simd] = ['js', 'simd'].map((kernel) => new World(game, { kernel }));
    for (const world of [js, simd]) expect(playLasers(world, seed, TICKS), `seed ${seed}`).toEqual(plain.ticks);
    expect(simd.sim.workDone, `seed ${seed}`).toBe(js.sim.workDone);
    totals.contacts += plain.ticks.flatMap(({ contacts }) => contacts).length;
    totals.grazes += js.sim.players[0].grazes;
    totals.work += js.sim.workDone;
    totals.plainWork += plain.work;
  }
  expect(totals.contacts).toBeGreaterThan(SEEDS.length * 100);
  expect(totals.grazes).toBeGreaterThan(SEEDS.length);
  expect(totals.work).toBeLessThan(totals.plainWork / 3);
}, 600_000);

test("a curved laser's box is that of its pieces, to the last bit", () => {
  let pieces = 0;
  for (const seed of SEEDS.slice(0, 20)) {
    const world = new World(randomLaserGame(seed));
    playLasers(world, seed, TICKS);
    const { sim } = world;
    for (const table of sim.tables) {
      for (let slot = 0; slot < table.slots; slot++) {
        if (Number.isNaN(table.x[slot]) || sim.kindOf(table, slot).trailTicks === 0) continue;
        const { items, length } = new ShapeList().pose(sim, table, slot).place(sim, table, slot);
        const box = empty(new Rect());
        for (const piece of items.slice(0, length)) include(box, piece);
        expect(measureHitBox(sim, table, slot, new Rect())).toEqual(box);
        pieces += length;
      }
    }
  }
  expect(pieces).toBeGreaterThan(500);
});

test('a world that is restored passes over the same lasers', () => {
  for (const seed of SEEDS.slice(0, 10)) {
    const world = new World(randomLaserGame(seed));
    playLasers(world, seed, 70);
    const snapshot = world.snapshot();
    const playOn = () => {
      const { workDone } = world.sim;
      return [playLasers(world, seed, 30), world.sim.workDone - workDone];
    };
    const first = playOn();
    world.restore(snapshot);
    expect(playOn()).toEqual(first);
  }
});
