import { Random } from 'hantei';
import { expect, test } from 'vitest';
import { Sweep } from '../../src/geometry/sweep.ts';
import { gap } from '../support/shapes.ts';

function randomShape(random) {
  const between = (low, high) => low + random.next() * (high - low);
  const angle = random.next() < 0.4 ? 0 : between(0, 7);
  const sort = Math.floor(between(0, 3));
  const [width, height] = [sort === 0 ? between(1, 12) : 0, sort === 2 ? 0 : between(1, 20)];
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const radius = sort === 0 ? 0 : between(0.5, 8);
  return { x: 0, y: 0, ux: width * cos, uy: width * sin, vx: -height * sin, vy: height * cos, radius };
}

test.each([true, false])('any two shapes meet when sampling their paths says so (touching: %s)', (touching) => {
  const random = new Random(3);
  const sweep = new Sweep(touching);
  let met = 0;
  for (let trial = 0; trial < 1200; trial++) {
    const [a, b] = [randomShape(random), randomShape(random)];
    const [x0, y0, x1, y1] = Array.from({ length: 4 }, () => random.next() * 90 - 45);
    const gapAt = (t) => gap(a, { ...b, x: x0 + (x1 - x0) * t, y: y0 + (y1 - y0) * t });
    const hit = Object.assign(sweep, { x0, y0, x1, y1 }).shapes(a, b);
    const clearUntil = hit ? sweep.time - 1e-6 : 1;
    if (hit) expect(gapAt(sweep.time)).toBeLessThan(1e-6);
    const earlier = Array.from({ length: clearUntil < 0 ? 0 : 41 }, (_, i) => gapAt((i / 40) * clearUntil));
    expect(Math.min(...earlier)).toBeGreaterThan(0);
    met += Number(hit);
  }
  expect(met).toBeGreaterThan(300);
  expect(met).toBeLessThan(900);
});
