/** Traditional patterns and emblems that scenery, enemies and effects share. */
import type { Color, Figure, Pair } from 'hantei';
import { cut, flat, line, pasted } from './paper.ts';
import { arc, both, dice, moved, oval, rosette, spread, through, times, warp } from './paths.ts';

/** A blossom and a maple leaf, each 10 in radius. */
export const PETAL = both('M0 0C4 -3 5 -7 2 -10L0 -8Z');
export const BLOSSOM_PATH = rosette(PETAL, 5);
export const MAPLE = both('M0 -10L2.2 -3.6L7.6 -7L5 -1L10 .6L4.2 2.8L5.6 6.6L.5 4.2L.5 9L0 9');
/** A blade of grass or bamboo that points up from the origin, 10 long. */
export const BLADE = 'M0 0Q2.2 -4 0 -10Q-1.4 -4 0 0Z';
export const SPARKLE = rosette('M0 -10Q.6 -.6 10 0L0 0Z', 4);

/** The well-curb cross of kasuri cloth, as threads whose dye has crept unevenly. */
export function splashCross(size: number, seed: number): string {
  const roll = dice(seed);
  const bars = [-0.42, -0.3, 0.3, 0.42].map((place) => {
    const [across, slip] = [place * size, roll(-0.18, 0.18) * size];
    return through([
      [across, slip - size],
      [across, slip + size],
    ]);
  });
  return bars.join('') + warp(bars.join(''), ([x, y]) => [y, x]);
}

/** A piece of kasuri cloth, centred on the origin: crosses in staggered rows. */
export function splashCloth(columns: number, rows: number, pitch: number): string {
  return times(rows * columns, (i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const at: Pair = [(column + (row % 2) / 2 - columns / 2 + 0.25) * pitch, ((row - rows / 2 + 0.5) * pitch) / 1.4];
    return moved(splashCross(pitch / 5, i), at);
  }).join('');
}

/** Rows of overlapping wave crests, each row as long as it is given. */
export function crests(rows: readonly number[], radius: number, fill: Color, stroke: Color): Figure[] {
  const rings = [1, 0.74, 0.48, 0.22].map((part) => arc(radius * part, -90, 90)).join('');
  return rows.flatMap((count, row) => {
    const places = times(count, (i): Pair => [(2 * i - count + 1) * radius, (row * radius) / 2]);
    const repeat = (path: string): string => places.map((at) => moved(path, at)).join('');
    return [flat(repeat(arc(radius, -90, 90)), fill), line(repeat(rings), stroke, radius / 14)];
  });
}

/** A scrolled cloud, about 100 across. */
export function cloud(top: Color, bottom: Color, edge: Color): Figure[] {
  const fill = { linear: [0, -26, 0, 16], stops: [top, bottom] } as const;
  const puff = (x: number, y: number, radius: number, start: number): Figure[] => [
    cut(oval(x, y, radius), fill, { stroke: edge }),
    line(moved(arc(radius * 0.68, start, start + 450, radius * 0.1), [x, y]), edge),
  ];
  return [
    ...puff(-4, -12, 15, 200),
    ...puff(17, -5, 12, 120),
    cut('M-30 0L30 0Q44 9 62 5Q48 16 26 13Q0 19 -26 13Q-44 15 -56 9Q-40 8 -30 0Z', fill, { stroke: edge }),
    ...puff(-23, -1, 11, 260),
    ...puff(1, 3, 10.5, 170),
  ];
}

/** The long, round-ended bands of mist in picture scrolls. */
export function mist(length: number, color: Color, seed: number): Figure[] {
  const roll = dice(seed);
  const bars = spread(3, -13, 13).map((y) => `M${roll(-0.5, -0.1) * length} ${y}L${roll(0.1, 0.5) * length} ${y}`);
  const stops = [`${color}00`, color, color, `${color}30`];
  return [line(bars.join(''), { linear: [-length / 2, 0, length / 2, 0], stops }, 14)];
}

/** A shrine gate that stands on the origin, 20 high. */
export const GATE = both(
  'M0 -18Q7 -18 13 -21L12 -17L7.5 -16L7.6 -13.5L11 -13.5L11 -11.5L7.8 -11.5L8.6 0L6 0L5.4 -11.5L0 -11.5L0 -13.5L5.3 -13.5L5.2 -15.6L0 -15.4Z',
);

/** A tiled roof with upturned eaves, 40 across, whose eaves lie on the origin. */
export const ROOF = both('M0 -11L11 -11L12 -13Q13 -4 21 -3Q19 0 15 0L0 0');

/** Three commas that chase each other, as on a drum. */
export function commas(radius: number, color: Color): Figure[] {
  const comma = 'M0 -9.4C6 -9.4 10.5 -4 9 3C8 -2 5.5 -4.5 3.2 -4.6C3.4 0 -3.6 .2 -3.8 -5C-3.8 -7.6 -2 -9.4 0 -9.4Z';
  return pasted([flat(rosette(comma, 3), color)], [0, 0], radius / 10);
}
