/** The analysis against brute force, on tiny fields. */
import fc from 'fast-check';
import { Random, stick, World, type Definition, type Kind, type Program, type Shape } from 'hantei';
import { expect, test } from 'vitest';
import { Scenario } from '../../src/analysis/scenario.ts';
import { InvincibleRun } from '../../src/analysis/hazards/invincible-run.ts';
import { ReachableSet } from '../../src/analysis/reach/reachable-set.ts';
import { DIRECTIONS } from '../../src/analysis/route/steering.ts';
import { mergeSafeSpots, SafeSpotSearch } from '../../src/analysis/safe-spots.ts';
import { RouteCheck } from '../../src/analysis/verdict.ts';
import { advance } from '../../src/analysis/work.ts';
import { finish, isUnhit, play } from './walls.ts';

const SIDE = 20;
const SEED = 7;

const halves = (min: number, max: number) => fc.integer({ min: min * 2, max: max * 2 }).map((value) => value / 2);
const angle = fc.constantFrom(0, 0, 0, 90, 30, 137);
const shape: fc.Arbitrary<Shape> = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({ shape: fc.constant('box'), size: fc.tuple(halves(1, 24), halves(1, 8)), angle }),
  },
  { weight: 1, arbitrary: fc.record({ shape: fc.constant('circle'), radius: halves(1, 6) }) },
  {
    weight: 1,
    arbitrary: fc.record({ shape: fc.constant('capsule'), length: halves(2, 20), radius: halves(0.5, 3), angle }),
  },
);
const run = fc.constantFrom<(Program | undefined)[]>(
  undefined,
  undefined,
  undefined,
  [{ op: 'change', property: 'spin', to: 25 }],
  [{ op: 'fire', kind: 'pellet', direction: 170, speed: 5 }],
  [{ op: 'fire', kind: 'pellet', speed: 5 }],
);
const object = fc.record({
  hit: shape,
  faction: fc.constantFrom('enemy', 'enemy', 'enemy-shot', 'enemy-shot', 'player-shot'),
  damage: fc.constantFrom(1, 1, 1, 1, 1, 0),
  edge: fc.constantFrom('remove', 'remove', 'remove', 'bounce', 'wrap'),
  run,
  tick: fc.nat(2),
  x: halves(0, SIDE),
  y: halves(-8, 4),
  vx: fc.oneof(fc.constant(0), halves(-3, 3)),
  vy: fc.oneof(halves(2, 7), fc.constant(30)),
});

const tinyGame: fc.Arbitrary<Definition> = fc
  .record({
    objects: fc.array(object, { minLength: 1, maxLength: 4 }),
    edges: fc.constantFrom('touch', 'overlap'),
    hit: fc.constantFrom<Shape[]>(
      { shape: 'box', size: [4, 4] },
      { shape: 'circle', radius: 1, offset: [1, 0] },
      { shape: 'box', size: [2, 3], angle: 20 },
    ),
    x: halves(0, SIDE),
    speed: fc.constantFrom(1, 2.5, 4),
  })
  .map(({ objects, edges, hit, x, speed }) => ({
    field: [SIDE, SIDE],
    edges,
    margin: 8,
    player: { kind: 'ship', x, y: 16, speed },
    kinds: {
      ship: { faction: 'player', size: [4, 4], hit },
      pellet: { faction: 'enemy-shot', hit: { shape: 'circle', radius: 2 } },
      ...Object.fromEntries(
        objects.map(({ hit, faction, damage, edge, run }, i): [string, Kind] => [
          `k${i}`,
          { hit, faction, damage, edge, run },
        ]),
      ),
    },
    stages: [
      { commands: objects.map(({ tick, x, y, vx, vy }, i) => ({ tick, kind: `k${i}`, x, y, params: { vx, vy } })) },
    ],
  }));

/** The most ticks that any sequence of buttons survives. Only worlds in the very same state are merged. */
function longestByButtons(game: Definition, ticks: number): number {
  const world = new World(game, { kernel: 'js' });
  const seen = new Set<string>();
  const explore = (): number => {
    const from = world.snapshot();
    let longest = from.tick;
    for (const input of [0, ...DIRECTIONS]) {
      if (longest === ticks) break;
      world.restore(from);
      world.step(input);
      if (isUnhit(world) && seen.size < seen.add(world.hash()).size) longest = Math.max(longest, explore());
    }
    return longest;
  };
  return explore();
}

test('a route is found wherever any sequence of buttons survives, and no proof is outlived by one', () => {
  const ticks = 6;
  const tally = { dodgeable: 0, impossible: 0, unknown: 0 };
  const property = fc.property(tinyGame, (game) => {
    const judge = new RouteCheck(new Scenario(game, { kernel: 'js' }, ticks), 0);
    let pauses = 0;
    advance(judge.run(), () => ++pauses > 4000);
    const { verdict, tick, inputs } = judge.result;
    const longest = longestByButtons(game, ticks);
    tally[verdict]++;
    expect(isUnhit(play(game, inputs, { kernel: 'js' }))).toBe(true);
    if (verdict === 'dodgeable') expect(inputs.length).toBe(ticks);
    else expect(longest).toBeLessThanOrEqual(verdict === 'impossible' ? tick : ticks - 1);
  });
  fc.assert(property, { seed: SEED, numRuns: 80 });
  expect(tally.dodgeable).toBeGreaterThan(15);
  expect(tally.impossible).toBeGreaterThan(8);
});

test('a ship that has not been hit is always inside the set that proofs rest on, whatever the stick does', () => {
  const ticks = 10;
  let checked = 0;
  const grain = fc.record({ fineness: fc.constantFrom(4, 16), transposed: fc.boolean() });
  const property = fc.property(tinyGame, grain, (game, grain) => {
    const scenario = new Scenario(game, { kernel: 'js' }, ticks);
    const invincibleRun = new InvincibleRun(scenario);
    const reach = new ReachableSet(scenario, grain);
    const world = scenario.start();
    reach.setToPoint(world.player!.x, world.player!.y);
    const random = new Random(SEED);
    const tilt = () => random.next() * 3 - 1.5;
    let states = [world.snapshot()];
    while (invincibleRun.world.tick < ticks && states.length > 0) {
      reach.forward(invincibleRun.stepForHazards(0).filter((hazard) => invincibleRun.isCertain(hazard)));
      const before = states;
      states = [];
      for (let i = 0; i < 60; i++) {
        world.restore(before[i % before.length]);
        world.step(i % 3 === 0 ? DIRECTIONS[(i / 3) % 8] : stick(tilt(), tilt()));
        if (!isUnhit(world)) continue;
        if (reach.depth(reach.bands, world.player!.x, world.player!.y, 0) < 0) return false;
        states.push(world.snapshot());
        checked++;
      }
    }
    return true;
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
  expect(checked).toBeGreaterThan(50_000);
});

test('the safe spots are exactly the sampled places where a ship that starts there is never hit', () => {
  const ticks = 40;
  let safe = 0;
  const property = fc.property(tinyGame, (game) => {
    const scenario = new Scenario(game, { kernel: 'js' }, ticks);
    const search = new SafeSpotSearch(scenario);
    let next = 0;
    finish(search.run(() => next++));
    const { left, top, right, bottom } = scenario.area;
    const expected = [top, 8, 16, bottom]
      .flatMap((y) => [left, 8, 16, right].map((x) => [x, y]))
      .filter(([x, y]) =>
        isUnhit(play({ ...game, player: { ...game.player!, x, y } }, new Array(ticks).fill(0), scenario.options)),
      );
    safe += expected.length;
    expect(mergeSafeSpots([search.result])).toEqual({ spots: expected, tried: 16, places: 16 });
  });
  fc.assert(property, { seed: SEED, numRuns: 200 });
  expect(safe).toBeGreaterThan(200);
});
