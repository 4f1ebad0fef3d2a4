import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit } from '../../src/web/screen/fit.ts';

test.each([
  ['a vertical field on a desktop', [384, 448], [1280, 690], 'side'],
  ['a vertical field on an upright phone', [384, 448], [390, 800], 'stack'],
  ['a vertical field on a phone on its side', [384, 448], [844, 360], 'side'],
  ['a horizontal field on a desktop', [640, 360], [1280, 690], 'stack'],
] as const)('%s gets the HUD where it costs least', (_, field, room, layout) => {
  expect(fit(field, room, 1).layout).toBe(layout);
});

test('the field fits its room, keeps its proportions, and covers whole device pixels', () => {
  const size = (min: number, max: number) => fc.tuple(fc.integer({ min, max }), fc.integer({ min, max }));
  const property = fc.property(
    size(200, 1000),
    size(240, 3000),
    fc.constantFrom(1, 1.5, 2, 3),
    (field, room, ratio) => {
      const { width, height, unit, layout } = fit(field, room, ratio);
      expect(width + (layout === 'side' ? 15 * unit : 0)).toBeLessThanOrEqual(room[0] + 1e-6);
      expect(height + (layout === 'stack' ? 4 * unit : 0)).toBeLessThanOrEqual(room[1] + 1e-6);
      expect(Math.abs(width / field[0] - height / field[1])).toBeLessThan(1 / 200);
      expect(width * ratio).toBeCloseTo(Math.round(width * ratio), 6);
    },
  );
  fc.assert(property, { seed: 1 });
});
