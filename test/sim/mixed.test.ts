import { World } from 'hantei';
import { expect, test } from 'vitest';
import { releaseParty } from '../../src/sim/objects/parties.ts';
import { emptyRemoved, remove } from '../../src/sim/objects/remove.ts';
import { Heap } from '../../src/sim/store/heap.ts';
import { Change, Reserved, TaskInt, Thread } from '../../src/sim/store/layout.ts';
import { randomGame, randomInputs } from './random-games.ts';
import { randomGroundGame } from './random-ground.ts';

const TICKS = 240;

// In game 81 a continue restarts the stage with many enemies left.
const SEEDS = [...Array.from({ length: 30 }, (_, i) => i + 1), 81];

/** What must hold between any two ticks. */
function faultOf(world) {
  const objects = world.objects();
  const enemies = objects.filter(({ faction }) => faction === 'enemy').length;
  if (enemies !== world.sim.run.enemies) return 'the count of enemies is wrong';
  if (objects.some(({ x, y, vx, vy, life }) => !Number.isFinite(x + y + vx + vy + life))) return 'a number is lost';
  if (world.countdown > 0 && world.player !== null) return 'the run waits with a ship';
  return undefined;
}

/** The cells of the heap that are still taken once every object is gone. */
function leakOf({ sim }) {
  for (const table of sim.tables) {
    for (let slot = 0; slot < table.slots; slot++) remove(sim, table, slot);
  }
  for (const table of sim.tables) emptyRemoved(sim, table);
  releaseParty(sim, sim.players[0].struckOther);
  for (const block of Object.values(sim.ground?.marks ?? {})) if (block !== 0) sim.heap.free(block);
  const { cells, ints, top } = sim.heap;
  const heads = new Heap(1).top;
  let free = 0;
  for (let list = 0; list < Reserved.Threads; list++) {
    for (let block = cells[list]; block !== 0; block = cells[block]) free += cells[block - 1] + 1;
  }
  const threadSize = Thread.Variables + sim.rules.code.threadVariables.names.length - 1;
  for (const [pool, size] of [
    [Reserved.Threads, threadSize],
    [Reserved.Changes, Change.Size],
  ]) {
    for (let task = cells[pool]; task !== 0; task = ints[task * 2 + TaskInt.Next]) free += size;
  }
  expect([...cells.subarray(Reserved.Blank, Reserved.Size)]).toEqual(Array(Reserved.Size - Reserved.Blank).fill(0));
  return top - heads - free;
}

const GAMES = [
  ...SEEDS.map((seed) => [`game ${seed}`, seed, randomGame]),
  ...SEEDS.slice(0, 8).map((seed) => [`ground ${seed}`, seed, randomGroundGame]),
];

test.each(GAMES)('random %s plays the same with both kernels, and when it is restored often', (_, seed, gameOf) => {
  const game = gameOf(seed);
  const straight = new World(game, { seed });
  let broken = new World(game, { seed, kernel: 'js' });
  randomInputs(seed, TICKS).forEach((input, tick) => {
    if (tick % 17 === 5) {
      const saved = broken.snapshot();
      for (let i = 0; i < 4; i++) broken.step(17);
      if (tick % 2 === 0) broken = new World(game, { kernel: 'js' });
      broken.restore(saved);
    }
    straight.step(input);
    broken.step(input);
    if (tick % 8 !== 7) return;
    expect([tick, broken.hashParts()]).toEqual([tick, straight.hashParts()]);
    expect(faultOf(straight)).toBeUndefined();
  });
  expect(leakOf(straight)).toBe(0);
});

test('the random games really use their features', () => {
  const types = new Set();
  for (const [, seed, gameOf] of GAMES) {
    const world = new World(gameOf(seed), { seed });
    for (const input of randomInputs(seed, TICKS)) {
      world.step(input);
      for (const { type } of world.events) types.add(type);
    }
  }
  const wanted = ['absorb', 'reflect', 'continue', 'restart', 'say', 'graze', 'break'];
  expect([...types]).toEqual(expect.arrayContaining(wanted));
});
