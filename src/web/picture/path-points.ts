import type { Pair } from '../../sim/definition/game.ts';

const OPERANDS: Readonly<Record<string, number>> = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7 };
const NUMBER = /^[\s,]*([-+]?(?:\d*\.\d+|\d+\.?)(?:e[-+]?\d+)?)/i;
// An arc's two flags may be written with nothing after them.
const FLAG = /^[\s,]*([01])/;

/** Corners of a box that holds the arc from one point to another. */
function aroundArc([x0, y0]: Pair, [x1, y1]: Pair, [rx, ry, tilt, large]: number[]): Pair[] {
  const half = Math.hypot(x1 - x0, y1 - y0) / 2;
  // A quarter of an upright ellipse stays between its ends.
  if (!large && !tilt && Math.abs(x1 - x0) === rx && Math.abs(y1 - y0) === ry) {
    return [
      [x0, y1],
      [x1, y0],
    ];
  }
  const stretch = Math.max(rx / ry, ry / rx) || 1;
  const reach = Math.max(half * Math.min(stretch, 100), large ? 2 * Math.max(rx, ry) : 0);
  return [0, 1, 2, 3].map((i) => [(x0 + x1) / 2 + (i & 1 ? reach : -reach), (y0 + y1) / 2 + (i & 2 ? reach : -reach)]);
}

/** Points whose convex hull holds the whole of an SVG path. */
export function pathPoints(path: string): Pair[] {
  const points: Pair[] = [];
  let pen: Pair = [0, 0];
  let start = pen;
  let control = pen;
  for (const [, letter, operands] of path.matchAll(/([mlhvcsqtaz])([^mlhvcsqtaz]*)/gi)) {
    const command = letter.toLowerCase();
    if (command === 'z') pen = control = start;
    const numbers: number[] = [];
    for (let rest = operands, first = true; command !== 'z';) {
      const match = (command === 'a' && (numbers.length === 3 || numbers.length === 4) ? FLAG : NUMBER).exec(rest);
      if (!match) break;
      rest = rest.slice(match[0].length);
      if (numbers.push(Number(match[1])) < OPERANDS[command]) continue;

      const [baseX, baseY] = letter === command ? pen : [0, 0];
      const arc = command === 'a' ? numbers.splice(0, 5) : undefined;
      if (command === 'h') numbers.push(pen[1] - baseY);
      if (command === 'v') numbers.unshift(pen[0] - baseX);
      const added: Pair[] =
        command === 's' || command === 't' ? [[2 * pen[0] - control[0], 2 * pen[1] - control[1]]] : [];
      for (let i = 0; i < numbers.length; i += 2) added.push([baseX + numbers[i], baseY + numbers[i + 1]]);
      const end = added[added.length - 1];
      points.push(...added, ...(arc ? aroundArc(pen, end, arc) : []));
      control = added[added.length - 2] ?? end;
      pen = end;
      if (command === 'm' && first) start = pen;
      first = false;
      numbers.length = 0;
    }
  }
  return points;
}
