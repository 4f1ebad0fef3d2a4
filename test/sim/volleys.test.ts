// Shots are made and removed in batches. Each must come out as it would by itself.
import fc from 'fast-check';
import { World } from 'hantei';
import { expect, test } from 'vitest';
import { isBeyondMargin, isFarBeyondMargin } from '../../src/sim/objects/field.ts';
import { kinds, ORDER, whole } from './both-kernels.ts';
import { change, fire, gameOf, KINDS, play, wait } from './setup.ts';

const shots = fc.constantFrom(
  {},
  { hit: undefined, size: [6, 20], anchor: 'top-left' },
  { hit: undefined, laser: { length: 30, width: 4 } },
  { run: [wait(2), change('speed', 0, { over: 3 })] },
  { parts: [{ kind: 'spark', offset: [5, 0] }] },
  { faction: 'enemy' },
);
const options = fc.record(
  { distance: whole(-90, 300), x: whole(-400, 400), scale: whole(1, 3), attached: fc.boolean(), tag: fc.constant('a') },
  { requiredKeys: [] },
);

test('a volley makes the objects that as many single shots would', () => {
  const property = (orb, rest, ways, stack, mirror) => {
    const volley = [fire('orb', { ...rest, ways, stack, direction: 90, arc: 45 * (ways - 1), speed: 1, speedStep: 2 })];
    const singles = Array.from({ length: ways * stack }, (_, i) => {
      const direction = 90 + 45 * (Math.floor(i / stack) - (ways - 1) / 2);
      return fire('orb', { ...rest, direction, speed: 1 + 2 * (i % stack) });
    });
    const [together, apart] = [volley, singles].map((run) => {
      const world = new World(gameOf({ kinds: { gun: { run }, orb, spark: KINDS.orb } }));
      world.spawn('gun', 200, 128, { mirror, vx: 1 });
      return [1, 40].map((ticks) => {
        play(world, ticks);
        return world
          .objects()
          .map(({ id, kind, x, y, direction, speed, tag }) => [id, kind, x, y, direction, speed, tag]);
      });
    });
    expect(together[0].length).toBeGreaterThanOrEqual(2 + ways * stack);
    expect(together).toEqual(apart);
  };
  fc.assert(fc.property(shots, options, whole(1, 5), whole(1, 3), fc.boolean(), property), { seed: 3, numRuns: 150 });
});

test('what the quick test finds far beyond the margin is beyond it by its shapes too', () => {
  let far = 0;
  const property = (kinds, places) => {
    const world = new World(gameOf({ field: [120, 90], margin: 8, player: { x: 60, y: 70 }, kinds }));
    const objects = places.map(([, , direction], i) => world.spawn(ORDER[i % 6], 60, 45, { direction, mirror: i > 9 }));
    objects.forEach((object, i) => ([object.x, object.y] = places[i]));
    for (const table of world.sim.tables) {
      for (let slot = 0; slot < table.slots; slot++) {
        if (!isFarBeyondMargin(world.sim, table, slot)) continue;
        far++;
        expect(isBeyondMargin(world.sim, table, slot)).toBe(true);
      }
    }
  };
  const places = fc.array(fc.tuple(whole(-40, 160), whole(-40, 130), whole(0, 359)), { minLength: 20, maxLength: 20 });
  fc.assert(fc.property(kinds, places, property), { seed: 4, numRuns: 150 });
  expect(far).toBeGreaterThan(200);
});
