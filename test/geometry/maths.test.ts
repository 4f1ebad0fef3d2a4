import { cosDeg, directionOf, exp, hypot, log, pow, Random, sinDeg } from 'hantei';
import { expect, test } from 'vitest';

/** The largest of an error over seeded pairs of numbers from 0 up to 1. */
function worst(error) {
  const random = new Random(7);
  return Math.max(...Array.from({ length: 20_000 }, () => Math.abs(error(random.next(), random.next()))));
}

test('sine and cosine agree with the platform to the last places', () => {
  expect(worst((u) => sinDeg(u * 360 - 180) - Math.sin((u * 2 - 1) * Math.PI))).toBeLessThan(1e-15);
  expect(worst((u) => cosDeg(u * 360 - 180) - Math.cos((u * 2 - 1) * Math.PI))).toBeLessThan(1e-15);
});

test('right angles are exact, however many turns they have wound', () => {
  const angles = [0, 90, 180, 270, -90, 3600090, 360 * 2 ** 40 + 180];
  expect(angles.map(sinDeg)).toEqual([0, 1, 0, -1, -1, 1, 0]);
  expect(angles.map(cosDeg)).toEqual([1, 0, -1, 0, 0, 0, -1]);
});

test('directions run clockwise from up, and the zero vector points down', () => {
  const vectors = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, 0], [-1e-300, -1]]; // prettier-ignore
  expect(vectors.map(([x, y]) => directionOf(x, y))).toEqual([0, 45, 90, 135, 180, 225, 270, 315, 180, 0]);
  const reference = (x, y) => ((Math.atan2(x, -y) * 180) / Math.PI + 360) % 360;
  expect(worst((u, v) => directionOf(u - 0.5, v - 0.5) - reference(u - 0.5, v - 0.5))).toBeLessThan(2e-13);
});

test('powers and logarithms agree with the platform', () => {
  expect(worst((u) => exp(u * 1400 - 700) / Math.exp(u * 1400 - 700) - 1)).toBeLessThan(1e-15);
  expect(worst((u) => log(u * 1e3) - Math.log(u * 1e3))).toBeLessThan(2e-15);
  expect(worst((u, v) => pow(u * 10, v * 6) / (u * 10) ** (v * 6) - 1)).toBeLessThan(3e-14);
  expect([pow(-2, 3), pow(2, -2), pow(0, 0.5), pow(-1, 0.5), hypot(3, 4)]).toEqual([-8, 0.25, 0, NaN, 5]);
  expect([exp(0), exp(1e3), exp(-1e3), exp(NaN), log(1), log(0), log(-1)]).toEqual([
    1,
    Infinity,
    0,
    NaN,
    0,
    -Infinity,
    NaN,
  ]);
});

test('a seed decides its stream, and neighbouring seeds start evenly spread', () => {
  const draws = (seed) => Array.from({ length: 5 }, Random.prototype.next, new Random(seed));
  expect(draws(1)).toEqual(draws(1));
  const tenths = Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) tenths[Math.floor(new Random(seed).next() * 10)]++;
  expect(Math.min(...tenths)).toBeGreaterThan(900);
  expect(Math.max(...tenths)).toBeLessThan(1100);
});
