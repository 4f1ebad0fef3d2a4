import { arcToCurves, parsePath } from '../../libraries/svg-path.ts';
import type { Pair } from '../../sim/definition/kind.ts';

/** Browsers take a comma before a command and a number such as `05`, where svgpath would stop reading. */
function tidied(path: string): string {
  // An arc is left as it is, since its flags may run together, as in `01`.
  return path.replaceAll(',', ' ').replace(/(a[^a-df-z]*)|(?<![\d.])0+(?=\d)/gi, '$1');
}

/** The points that a segment names, from where the last one ended. */
function pointsOf(letter: string, numbers: readonly number[], [x, y]: Pair): Pair[] {
  const command = letter.toUpperCase();
  const [left, top] = letter === command ? [0, 0] : [x, y];
  if (command === 'H') return [[left + numbers[0], y]];
  if (command === 'V') return [[x, top + numbers[0]]];
  if (command !== 'A') return pairsOf(numbers).map(([u, v]) => [left + u, top + v]);
  const [radiusX, radiusY, rotation, isLarge, sweep, u, v] = numbers;
  const curves = arcToCurves(x, y, left + u, top + v, isLarge, sweep, radiusX, radiusY, rotation);
  return curves.length === 0 ? [[left + u, top + v]] : curves.flatMap((curve) => pairsOf(curve.slice(2)));
}

const pairsOf = (numbers: readonly number[]): Pair[] =>
  numbers.flatMap((x, i): Pair[] => (i % 2 === 0 ? [[x, numbers[i + 1]]] : []));

/** Points whose convex hull holds the whole of an SVG path: the ends and control points of its lines and curves. */
export function pathPoints(path: string): Pair[] {
  const points: Pair[] = [];
  // Paths that programs write are mostly of this sort, in which every two numbers are a point.
  if (/^M[MLQCZ\d .-]*$/.test(path)) {
    const numbers = path.match(/-?(?:\d+\.?\d*|\.\d+)/g) ?? [];
    for (let i = 1; i < numbers.length; i += 2) points.push([Number(numbers[i - 1]), Number(numbers[i])]);
    return points;
  }
  let pen: Pair = [0, 0];
  let start = pen;
  let last = '';
  for (const [letter, ...numbers] of parsePath(tidied(path)).segments) {
    if (/[st]/i.test(letter)) {
      // A smooth curve's first control point mirrors the last one's, if that was a curve of its own sort.
      const [x, y] = /[cs]s|[qt]t/i.test(last + letter) ? points[points.length - 2] : pen;
      points.push([2 * pen[0] - x, 2 * pen[1] - y]);
    }
    points.push(...pointsOf(letter, numbers, pen));
    pen = /z/i.test(letter) ? start : points[points.length - 1];
    if (/m/i.test(letter)) start = pen;
    last = letter;
  }
  return points;
}
