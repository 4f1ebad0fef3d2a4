/** SVG path data. All of it is absolute M, L, Q, C and Z, so that every two numbers are a point that can be moved. */
import { cosDeg, Random, sinDeg, type Pair } from 'hantei';

const POINT = /(-?[\d.]+) (-?[\d.]+)/g;

/** Calls `make` with shares from 0 to 1, both included. */
export const along = <T>(count: number, make: (share: number, index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index / (count - 1 || 1), index));

/** Calls `make` with angles that divide a circle evenly: the spokes of a wheel, or the frames of a cycle. */
export const around = <T>(count: number, make: (angle: number, index: number) => T): T[] =>
  along(count, (_, index) => make((360 * index) / count, index));

/** A number to two places. The page waits while the art is made, and `toFixed` would take most of that time. */
function twoPlaces(value: number): string {
  const hundredths = Math.round(Math.abs(value) * 100) | 0;
  const rest = hundredths % 100;
  return `${value < 0 ? '-' : ''}${(hundredths - rest) / 100}${rest < 10 ? '.0' : '.'}${rest}`;
}

export const point = (x: number, y: number): string => `${twoPlaces(x)} ${twoPlaces(y)}`;

/** The place at a distance from the origin, with 0 degrees up. */
export const spoke = (distance: number, angle: number): Pair => [distance * sinDeg(angle), -distance * cosDeg(angle)];

export const pointsOf = (path: string): Pair[] => [...path.matchAll(POINT)].map(([, x, y]) => [+x, +y]);

export function bend(path: string, move: (x: number, y: number) => Pair): string {
  const [start, ...rest] = path.split(POINT);
  let bent = start;
  for (let i = 0; i < rest.length; i += 3) {
    const to = move(+rest[i], +rest[i + 1]);
    bent += point(to[0], to[1]) + rest[i + 2];
  }
  return bent;
}

export const mirrored = (path: string): string => path + bend(path, (x, y) => [-x, y]);

export const strand = (points: readonly Pair[]): string => `M${points.map(([x, y]) => point(x, y)).join('L')}`;

/** A circle's eight curves: each one's handle, and its end. */
const CURVES = around(8, (angle) => [...spoke(1.0824, angle + 22.5), ...spoke(1, angle + 45)]);

export function egg(x: number, y: number, wide: number, high = wide): string {
  let path = `M${point(x, y - high)}`;
  for (const at of CURVES)
    path += `Q${point(x + at[0] * wide, y + at[1] * high)} ${point(x + at[2] * wide, y + at[3] * high)}`;
  return `${path}Z`;
}

/** A rectangle with its corners cut. */
export function slab(left: number, top: number, right: number, bottom: number, cut = 1): string {
  const side = (x: number, inward: number): Pair[] => [
    [x + inward, top],
    [x, top + cut],
    [x, bottom - cut],
    [x + inward, bottom],
  ];
  return `${strand([...side(right, -cut), ...side(left, cut).reverse()])}Z`;
}

/** Thorns that point outwards from a circle. */
export const thorns = (count: number, from: number, to: number, spread: number, turn = 0): string =>
  around(count, (angle) => {
    const middle = angle + turn;
    return `${strand([spoke(from, middle - spread), spoke(to, middle), spoke(from, middle + spread)])}Z`;
  }).join('');

/** Teeth of uneven length along a line. They point down, or up if `length` is negative. */
export function fangs(count: number, [x0, y0]: Pair, [x1, y1]: Pair, length: number, width: number): string {
  return along(count, (share, i) => {
    const [x, y] = [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
    const reach = length * (i % 2 ? 0.6 : 1) * (1 - share * 0.45);
    const [left, right] = [point(x - width, y), point(x + width, y)];
    return `M${left}Q${point(x - width, y + reach * 0.6)} ${point(x + width, y + reach)}Q${point(x + width / 3, y + reach / 2)} ${right}Z`;
  }).join('');
}

/** Seeded places within an ellipse. */
export function strewn(count: number, [x, y]: Pair, [wide, high]: Pair, seed = count): Pair[] {
  const random = new Random(seed);
  // Steps of the golden angle keep them from clumping.
  return along(count, (_, i) => {
    const [u, v] = spoke(Math.sqrt((i + random.next()) / count), i * 137.5 + random.next() * 30);
    return [x + u * wide, y + v * high];
  });
}
