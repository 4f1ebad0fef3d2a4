/** Runs on the kernel and on its twin, and random kinds to fill them with. */
import fc from 'fast-check';
import { World } from 'hantei';
import { expect, vi } from 'vitest';
import { TerrainFilter } from '../../src/sim/kernel/terrain-filter.ts';
import { PlainCrashSearch } from '../../src/sim/objects/ground/plain-crashes.ts';
import { wait } from './setup.ts';

const withoutShortCuts = () =>
  [vi.spyOn(TerrainFilter.prototype, 'prepare'), vi.spyOn(PlainCrashSearch.prototype, 'find')].map((spy) =>
    spy.mockReturnValue(false),
  );

/** Plays the same run on both, and returns its events. Unless it `filters`, the twin searches the map in full for every object. */
export function onBoth(game, ticks, fill = () => {}, input = 0, filters = true) {
  const [simd, twin] = ['simd', 'js'].map((kernel) => {
    const off = kernel === 'js' && !filters ? withoutShortCuts() : [];
    const world = new World(game, { kernel });
    fill(world);
    const events = [];
    const work = [];
    for (let tick = 0; tick < ticks; tick++) {
      world.step(input);
      for (const event of world.events) events.push(event);
      work.push(world.sim.workDone);
    }
    for (const spy of off) spy.mockRestore();
    // After the run, or a kernel that fell back would be compared with itself.
    expect(world.kernel).toBe(kernel);
    return { events, work, hashes: world.hashParts() };
  });
  expect(simd.hashes).toEqual(twin.hashes);
  // So that at any `limits.work` both run or both stop.
  expect(simd.work).toEqual(twin.work);
  expect(JSON.stringify(simd.events)).toBe(JSON.stringify(twin.events));
  return simd.events;
}

export const whole = (min, max) => fc.integer({ min, max });
export const often = (usual, ...others) => fc.oneof({ weight: 3 * others.length, arbitrary: usual }, ...others);
export const offset = often(fc.constant([0, 0]), fc.tuple(whole(-6, 6), whole(-6, 6)));
const box = fc.record({ shape: fc.constant('box'), size: fc.tuple(whole(0, 24), whole(0, 24)), offset });
const circle = fc.record({ shape: fc.constant('circle'), radius: whole(1, 9), offset });
export const step = fc.oneof(
  whole(1, 6).map(wait),
  fc.record({
    op: fc.constant('change'),
    property: often(
      fc.constantFrom('direction', 'speed', 'driftX', 'driftY'),
      fc.constantFrom('rotation', 'spin', 'turnRate', 'acceleration', 'gravityX', 'gravityY'),
    ),
    to: fc.oneof(whole(-9, 9), fc.double({ min: -9, max: 9, noNaN: true })),
    over: whole(0, 14),
    ease: often(fc.constant('linear'), fc.constantFrom('in', 'out', 'in-out', 'back')),
  }),
  fc.record({ op: fc.constant('home'), turn: whole(0, 200), over: whole(0, 14) }),
  fc.record({ op: fc.constant('move'), x: whole(0, 120), y: whole(0, 90), over: whole(0, 5) }),
);
const kindOf = (faction, ...filters) =>
  fc.record({
    faction: fc.constant(faction),
    hurtBy: often(fc.constant(undefined), fc.constantFrom(...filters)),
    hit: often(box, circle, fc.tuple(box, circle)),
    anchor: fc.constantFrom('center', 'top-left'),
    turns: often(fc.constant(false), fc.constant(true)),
    edge: fc.constantFrom('remove', 'keep', 'wrap', 'bounce'),
    life: fc.constantFrom(1, 3, 1e6),
    piercing: often(fc.constant(false), fc.constant(true)),
    run: fc.option(fc.array(step, { maxLength: 4 }), { nil: undefined, freq: 2 }),
  });
export const kinds = fc.record({
  e1: kindOf('enemy', [], ['player']),
  e2: kindOf('enemy', []),
  p1: kindOf('player-shot', [], ['enemy']),
  p2: kindOf('player-shot', []),
  s1: kindOf('enemy-shot', [], ['player']),
  s2: kindOf('enemy-shot', ['player'], [], ['enemy'], ['player-shot']),
});

export const ORDER = ['s1', 'e1', 'p1', 'e2', 's2', 'p2'];
