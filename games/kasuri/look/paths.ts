/** Makes and bends SVG path data. The paths that it bends use only absolute M, L, Q, C and Z. */
import { cosDeg, Random, sinDeg, type Pair } from 'hantei';

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** `count` evenly spaced values, with both ends. */
export const spread = (count: number, first: number, last: number): number[] =>
  times(count, (i) => first + ((last - first) * i) / (count - 1));

/** A seeded generator of random numbers between two bounds. */
export function dice(seed: number): (least: number, most: number) => number {
  const random = new Random(seed);
  return (least, most) => least + (most - least) * random.next();
}

export const polar = (radius: number, angle: number): Pair => [radius * sinDeg(angle), -radius * cosDeg(angle)];

export function turned([x, y]: Pair, angle: number): Pair {
  if (angle === 0) return [x, y];
  return [x * cosDeg(angle) - y * sinDeg(angle), x * sinDeg(angle) + y * cosDeg(angle)];
}

/** The page waits for all the art's numbers to be written. Whole ones are far quicker. */
const HUNDREDTHS = times(100, (i) => String(i / 100).slice(1));

function decimal(value: number): string {
  const count = Math.round(value * 100);
  const size = Math.abs(count) | 0;
  return `${count < 0 ? '-' : ''}${(size / 100) | 0}${HUNDREDTHS[size % 100]}`;
}

const text = (point: Pair): string => `${decimal(point[0])} ${decimal(point[1])}`;

export const through = (points: readonly Pair[]): string => `M${points.map(text).join('L')}`;
export const polygon = (points: readonly Pair[]): string => `${through(points)}Z`;

export function warp(path: string, move: (point: Pair) => Pair): string {
  // What lies between the points, and each point's two numbers.
  const parts = path.split(/(-?[\d.]+)[ ,](-?[\d.]+)/);
  let warped = parts[0];
  for (let i = 1; i < parts.length; i += 3) warped += text(move([+parts[i], +parts[i + 1]])) + parts[i + 2];
  return warped;
}

export const flip = (path: string): string => warp(path, ([x, y]) => [-x, y]);
/** The right half of a path, and its reflection. */
export const both = (path: string): string => path + flip(path);

export function moved(path: string, [left, top]: Pair, scale = 1, angle = 0): string {
  const [cos, sin] = [cosDeg(angle) * scale, sinDeg(angle) * scale];
  return warp(path, (at) => [left + at[0] * cos - at[1] * sin, top + at[0] * sin + at[1] * cos]);
}

/** Copies, evenly turned about the origin. */
export const rosette = (path: string, count: number): string =>
  times(count, (i) => moved(path, [0, 0], 1, (360 * i) / count)).join('');

export const rectangle = (left: number, top: number, width: number, height: number): string =>
  polygon([
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ]);

/** Where the ends and handles of a circle's four curves lie, along either axis. */
const CORNERS = [-1, -0.55, 0, 0.55, 1];

export function oval(x: number, y: number, across: number, down = across): string {
  const [left, west, middle, east, right] = CORNERS.map((share) => decimal(x + share * across));
  const [top, north, level, south, bottom] = CORNERS.map((share) => decimal(y + share * down));
  return (
    `M${middle} ${top}C${east} ${top} ${right} ${north} ${right} ${level}C${right} ${south} ${east} ${bottom} ${middle} ${bottom}` +
    `C${west} ${bottom} ${left} ${south} ${left} ${level}C${left} ${north} ${west} ${top} ${middle} ${top}Z`
  );
}

/** Part of a circle about the origin, clockwise. Its radius may change steadily to `last`. */
export function arc(radius: number, from: number, to: number, last = radius): string {
  const pieces = Math.ceil((to - from) / 45);
  const half = (to - from) / pieces / 2;
  const at = (step: number, bulge = 1): string =>
    text(polar((radius + ((last - radius) * step) / pieces) * bulge, from + 2 * half * step));
  return `M${at(0)}${times(pieces, (i) => `Q${at(i + 0.5, 1 / cosDeg(half))} ${at(i + 1)}`).join('')}`;
}

export const star = (points: number, outer: number, inner: number): string =>
  polygon(times(2 * points, (i) => polar(i % 2 ? inner : outer, (180 * i) / points)));

/** A brush stroke along some points: pointed at both ends, and `width` across in the middle. */
export function brush(points: readonly Pair[], width: number): string {
  const last = points.length - 1;
  const edge = (side: number): Pair[] =>
    points.map(([x, y], i) => {
      const [[x0, y0], [x1, y1]] = [points[Math.max(0, i - 1)], points[Math.min(last, i + 1)]];
      const [dx, dy] = [x1 - x0, y1 - y0];
      const reach = (side * width * sinDeg((180 * i) / last)) / 2 / Math.sqrt(dx * dx + dy * dy);
      return [x - dy * reach, y + dx * reach];
    });
  return polygon([...edge(1), ...edge(-1).reverse()]);
}
