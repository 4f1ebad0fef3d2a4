// The kernel takes the turns of shots that only steer. Both kernels' agreeing would show nothing if it handed them all back.
import { Random, World } from 'hantei';
import { afterEach, expect, test, vi } from 'vitest';
import { SimdKernel } from '../../src/sim/kernel/simd.ts';
import { onBoth } from './both-kernels.ts';
import { change, gameOf, play, wait } from './setup.ts';

afterEach(() => vi.restoreAllMocks());

const over = 200;

test.each([
  ['a linear change', {}, [change('speed', 3, { over }), change('direction', 900, { over }), wait(500)]],
  ...['in', 'out', 'in-out', 'back'].map((ease) => [`the ease ${ease}`, {}, [change('speed', 3, { over, ease })]]),
  ['a drift', {}, [change('driftX', 2, { over })]],
  ['a curve', {}, [change('turnRate', 1)]],
  ['a curve that dies away', {}, [change('turnRate', 3), change('turnRate', 0, { over })]],
  ['gravity', {}, [change('gravityY', 0.01), change('acceleration', 0.01)]],
  ['a spin', {}, [change('spin', 5)]],
  ['a tint and a curve', {}, [change('tint', 0xff0000), change('turnRate', 1)]],
  ['a box that turns', { turns: true }, [change('direction', 900, { over })]],
])('shots with %s need no turn in JavaScript, and few are looked at one by one', (_, fields, run) => {
  const shot = { faction: 'enemy-shot', size: [4, 10], edge: 'wrap', run, ...fields };
  const [world, twin] = ['simd', 'js'].map((kernel) => {
    const made = new World(gameOf({ kinds: { shot, ship: { life: 1e6 } } }), { kernel });
    const random = new Random(1);
    for (let i = 0; i < 500; i++)
      made.spawn('shot', random.next() * 512, random.next() * 512, { direction: i, speed: 1 });
    play(made, 4);
    return made;
  });
  const nextTurn = vi.spyOn(SimdKernel.prototype, 'nextTurn');
  for (const each of [world, twin]) play(each, 20);
  const table = world.sim.tables[2];
  const found = nextTurn.mock.results.filter((_, i) => nextTurn.mock.calls[i][1] === table);
  expect(found.map(({ value }) => value)).toEqual(Array(20).fill(500));
  expect(table.tracked.length).toBe(0);
  expect(world.sim.movers.bySide[3].end).toBeLessThan(20 * 16);
  expect(world.hashParts()).toEqual(twin.hashParts());
});

test('a shot with a thread and two timed changes is under 260 bytes of state', () => {
  const run = [change('speed', 3, { over }), change('direction', 900, { over }), wait(500)];
  const world = new World(gameOf({ kinds: { shot: { faction: 'enemy-shot', size: [4, 4], edge: 'keep', run } } }));
  const before = world.snapshot().bytes.length;
  for (let i = 0; i < 1000; i++) world.spawn('shot', 0, 0);
  play(world, 3);
  expect(world.bullets).toBe(1000);
  expect((world.snapshot().bytes.length - before) / 1000).toBeLessThan(260);
});

// A steered shot is found by the kernel's test, which knows only how far its kind reaches.
test.each(['simd', 'js'])(
  'a long box that spins hits with its end, and stays while that is in the margin (%s)',
  (kernel) => {
    const rod = { faction: 'enemy-shot', size: [14, 14], life: 1e6, run: [change('rotation', 45)] };
    const world = new World(
      gameOf({ margin: 0, player: { x: 100, y: 100 }, kinds: { rod, ship: { size: [2, 2], life: 1e6 } } }),
      { kernel },
    );
    const [hitting, leaving] = [world.spawn('rod', 110, 100), world.spawn('rod', 300, 1)];
    play(world, 2);
    expect(hitting.life).toBeLessThan(1e6);
    leaving.vy = -1;
    play(world, 10);
    expect([leaving.y, leaving.alive]).toEqual([-9, true]);
    play(world, 1);
    expect(leaving.alive).toBe(false);
  },
);

test.each(['enemy-shot', 'player-shot'])(
  'of many %ss that home, only the first has its turn in JavaScript',
  (faction) => {
    const shot = { faction, size: [2, 2], life: 1e6, edge: 'keep', run: [{ op: 'home', turn: 170, over }] };
    const kinds = { shot, ship: { life: 1e6 }, wall: { life: 1e6 } };
    const nextTurn = vi.spyOn(SimdKernel.prototype, 'nextTurn');
    onBoth(gameOf({ kinds }), 9, (world) => {
      for (const x of [100, 300, 500]) world.spawn('wall', x, 200);
      // On a grid, so that ties and whole eighths of a turn are common.
      for (let i = 0; i < 2500; i++)
        world.spawn('shot', (i % 50) * 10, Math.floor(i / 50) * 10, { direction: i, speed: i % 2 });
    });
    expect(nextTurn.mock.results.slice(-2).map(({ value }) => value)).toEqual([0, 2500]);
  },
);
