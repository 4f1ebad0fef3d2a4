import fc from 'fast-check';
import { Random, World } from 'hantei';
import { expect, test } from 'vitest';
import { compact } from '../../src/sim/kernel/compaction.ts';
import { everything } from './everything.ts';
import { change, cue, fire, gameOf, play, running, wait, worldOf } from './setup.ts';

const TICKS = 320;

function inputsFor(seed) {
  const random = new Random(seed);
  const held = Array.from({ length: TICKS / 8 }, () => Math.floor(random.next() * 128) | 16);
  return Array.from({ length: TICKS }, (_, tick) => held[tick >> 3]);
}

function runTo(world, tick, inputs) {
  while (world.tick < tick) world.step(inputs[world.tick]);
  return world;
}

const loadAgain = ({ hooks, ...data }) => ({ ...JSON.parse(JSON.stringify(data)), hooks });

test('restoring at any tick, into the same world or a freshly loaded game, ends on the hash of a straight run', () => {
  const property = (seed, ticks) => {
    const inputs = inputsFor(seed);
    const straight = runTo(new World(everything, { seed }), TICKS, inputs);
    let world = new World(everything, { seed });
    for (const [i, tick] of ticks.sort((a, b) => a - b).entries()) {
      const saved = runTo(world, tick, inputs).snapshot();
      const hash = world.hash();
      if (i % 2 === 0) play(world, 25, 5);
      else world = new World(loadAgain(everything), { seed: 0, kernel: 'js' });
      world.restore(saved);
      expect(world.hash()).toBe(hash);
    }
    expect(runTo(world, TICKS, inputs).hashParts()).toEqual(straight.hashParts());
  };
  fc.assert(fc.property(fc.nat(), fc.array(fc.nat(TICKS), { minLength: 2, maxLength: 8 }), property), {
    seed: 3,
    numRuns: 25,
  });
});

test('the game of these tests really uses its parts', () => {
  const world = new World(everything);
  const types = new Set(inputsFor(1).flatMap((input) => play(world, 1, input).map(({ type }) => type)));
  for (const type of ['hit', 'graze', 'cancel', 'collect', 'bomb', 'respawn', 'phase-end', 'extra-life'])
    expect(types).toContain(type);
});

test('a fork goes its own way and leaves the original alone', () => {
  const world = runTo(new World(everything), 60, inputsFor(1));
  const [hash, fork] = [world.hash(), world.fork()];
  play(fork, 30, 1);
  expect(world.hash()).toBe(hash);
  play(world, 30, 1);
  expect(world.hash()).toBe(fork.hash());
});

test('a snapshot can lend its memory to the next, and one of another game is refused', () => {
  const world = runTo(new World(everything), 60, inputsFor(1));
  const old = world.snapshot();
  expect(world.snapshot(old).bytes.buffer).toBe(old.bytes.buffer);
  expect(() => worldOf().restore(old)).toThrow(/another game/);
});

test('all that a finished pattern used is given back', () => {
  const { world } = running(
    [
      {
        op: 'repeat',
        run: [fire('orb', { ways: 20, speed: 9, run: [change('speed', 12, { over: 99 }), wait(999)] }), wait(1)],
      },
    ],
    {},
    { invincible: true },
  );
  play(world, 200);
  const { top } = world.sim.heap;
  play(world, 1000);
  expect(world.sim.heap.top).toBe(top);
});

test('the hash tells (1.3, 2.7) from (-1.3, -2.7), and names the part that differs', () => {
  const [a, b] = [1, -1].map((sign) => {
    const world = worldOf();
    world.spawn('orb', sign * 1.3, sign * 2.7);
    return world.hashParts();
  });
  expect(Object.keys(a).filter((part) => a[part] !== b[part])).toEqual(['enemyShots']);
});

test("the hash sees hooks' declared state and where a pattern has got to", () => {
  const hashAfter = (ticks, edit) => {
    const { world, gun } = running([wait(ticks), wait(9 - ticks)], {
      state: { n: 0 },
      kinds: { gun: { state: { n: 1 } } },
    });
    play(world, 2);
    edit?.(world, gun);
    return world.hash();
  };
  const hashes = [
    hashAfter(5),
    hashAfter(6),
    hashAfter(1),
    hashAfter(5, (world) => world.set('n', 1)),
    hashAfter(5, (_, gun) => gun.set('n', 0)),
  ];
  expect(new Set(hashes).size).toBe(5);
  expect(hashAfter(5, (_, gun) => gun.set('n', 1))).toBe(hashes[0]);
});

test('kinds, patterns and variables that a run never uses add nothing to its hash', () => {
  const unused = {
    faction: 'enemy',
    size: [1, 1],
    state: { aaa: 4 },
    run: [{ op: 'set', scope: 'thread', name: 'aaa', value: 1 }, fire('orb', { tag: 'aaa' })],
  };
  const larger = {
    ...everything,
    kinds: { aaa: unused, ...everything.kinds },
    state: { aaa: 0, ...everything.state },
    patterns: { aaa: { run: [cue('a')] }, ...everything.patterns },
  };
  const hashes = [everything, larger].map((game) => runTo(new World(game), 200, inputsFor(2)).hash());
  expect(hashes[1]).toBe(hashes[0]);
});

test('the hash does not depend on how objects lie in memory', () => {
  const [sparse, dense] = [0, 1].map(() => new World(gameOf()));
  for (const world of [sparse, dense]) {
    const orbs = Array.from({ length: 100 }, (_, i) => world.spawn('orb', i, 9));
    orbs.slice(0, 60).forEach((orb) => orb.vanish());
  }
  compact(dense.sim.tables[2], dense.sim.kernel);
  expect([sparse, dense].map(({ layers }) => layers.enemyShots.slots)).toEqual([100, 40]);
  expect(dense.hash()).toBe(sparse.hash());
});

test('the quick tests that pass over most bullets never change a run', () => {
  for (let seed = 1; seed <= 8; seed++) {
    const [quick, thorough] = [0, 1].map(() => new World(everything, { seed }));
    // While there is an observer, every object goes to the contact search.
    thorough.sim.observer = () => {};
    const inputs = inputsFor(seed);
    expect(runTo(quick, TICKS, inputs).hashParts()).toEqual(runTo(thorough, TICKS, inputs).hashParts());
  }
});
