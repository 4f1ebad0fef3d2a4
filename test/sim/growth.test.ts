// Large worlds: where their memory goes as they grow, and how their tables are closed up.
import { Random, World } from 'hantei';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { change, fire, forever, gameOf, wait, worldOf } from './setup.ts';

afterEach(() => vi.restoreAllMocks());

function step(world, ticks) {
  for (let i = 0; i < ticks; i++) world.step();
}

function gunOf(kernel, volley) {
  const world = worldOf({ kinds: { gun: { run: volley }, orb: { edge: 'keep', damage: 0 } } }, { kernel });
  world.spawn('gun', 256, 128);
  return world;
}

const filling = (kernel, run = undefined) => gunOf(kernel, [forever(fire('orb', { ways: 4000, run }), wait(1))]);

describe.each(['simd', 'js'])('on the %s kernel', (kernel) => {
  test.each([
    ['coast', undefined],
    ['have a pattern', [change('speed', 1, { over: 2 }), wait(999)]],
  ])('a world that fills up with bullets that %s is never copied once it is large', (_, run) => {
    const world = filling(kernel, run);
    const arrays = () => [world.layers.enemyShots.x, world.layers.playerShots.x, world.sim.heap.cells];
    step(world, 21);
    const before = arrays();
    step(world, 30);
    for (let i = 0; i < 3000; i++) world.spawn('dart', 9, 9);
    step(world, 2);
    expect(arrays().map((array, i) => array === before[i])).toEqual([true, true, true]);
    expect([world.kernel, world.layers.enemyShots.count]).toEqual([kernel, 53 * 4000]);
  });

  test('a world that is small, or is filled at one go, takes little more than it needs', () => {
    const small = filling(kernel);
    step(small, 4);
    expect(small.layers.enemyShots.x.length).toBeLessThan(30_000);

    const sudden = gunOf(kernel, [
      wait(9),
      fire('orb', { ways: 100_000, run: [change('speed', 1, { over: 2 }), wait(99)] }),
    ]);
    step(sudden, 20);
    const copy = sudden.fork();
    step(copy, 9);
    for (const { layers, sim } of [sudden, copy]) {
      expect(layers.enemyShots.x.length).toBeLessThan(125_000);
      expect(sim.heap.cells.length).toBeLessThanOrEqual(sim.heap.top * 1.13);
    }
  });

  test('a world that is refused plenty of room grows step by step, to the same state', () => {
    const [refused, granted] = [filling(kernel), filling(kernel)];
    step(granted, 30);
    const { Memory } = WebAssembly;
    const Buffer = ArrayBuffer;
    const refuseOver = (size, most) => {
      if (size > most) throw new RangeError('out of memory');
    };
    vi.spyOn(WebAssembly, 'Memory').mockImplementation(function (size) {
      refuseOver(size.initial, 1000);
      return new Memory(size);
    });
    vi.spyOn(globalThis, 'ArrayBuffer').mockImplementation(function (size) {
      refuseOver(size, 1e8);
      return new Buffer(size);
    });
    step(refused, 30);
    vi.restoreAllMocks();
    expect(refused.layers.enemyShots.x.length).toBeLessThan(200_000);
    expect([refused.kernel, refused.hash()]).toEqual([kernel, granted.hash()]);
  });

  test('a large table is closed up over several ticks, in which all can be found, wakes and survives a snapshot', () => {
    const kinds = {
      orb: { edge: 'keep' },
      fuse: { faction: 'enemy-shot', size: [2, 2], run: [wait(2), { op: 'vanish' }] },
    };
    const world = new World(gameOf({ kinds }), { kernel });
    const random = new Random(3);
    const all = Array.from({ length: 200_000 }, (_, i) => world.spawn(i % 97 ? 'orb' : 'fuse', i / 1024, 9, { vy: 1 }));
    step(world, 1);
    const kept = all.filter((shot, i) => (i % 97 === 0 || random.next() > 0.3 ? true : (shot.vanish(), false)));
    const places = new Map(kept.map(({ id, x, kind }) => [id, { x, kind }]));
    const { enemyShots: layer } = world.layers;
    const slots = [];
    let copy;
    for (let tick = 1; tick < 6; tick++) {
      step(world, 1);
      copy?.step();
      copy ??= world.fork();
      slots.push(layer.slots);
      expect(copy.layers.enemyShots.slots).toBe(layer.slots);
      const alive = [...places].filter(([, { kind }]) => tick < 2 || kind === 'orb');
      const ids = [...layer.id.subarray(0, layer.slots)];
      expect(ids.every((id, slot) => slot === 0 || id >= ids[slot - 1])).toBe(true);
      expect(ids.filter((_, slot) => !Number.isNaN(layer.x[slot])).join()).toBe(alive.map(([id]) => id).join());
      expect(alive.every(([id, { x }]) => world.find(id)?.x === x && world.find(id).y === 10 + tick)).toBe(true);
    }
    expect(slots.slice(0, 3)).toEqual([200_000, 200_000, 200_000]);
    expect(slots[4]).toBeLessThan(145_000);
    expect(copy.hash()).toBe(world.hash());
  });
});
