/** Enemies' shots: a white core, a vivid colour and a dark edge. Nothing else on the field has all three. */
import type { Appearance, Color, Figure, Pair, Sprite } from 'hantei';
import { commas } from './motifs.ts';
import { DYES, INK, lit, mix, WHITE, type Dye } from './palette.ts';
import { flat, line } from './paper.ts';
import { both, moved, oval, rectangle, rosette, spread, star, warp } from './paths.ts';

/** For the option that shows colours as shapes. Each contains a circle of radius 0.7, so it covers the hit shape. */
const EMBLEMS: Record<Dye, string> = {
  red: star(3, 1.42, 0.74),
  gold: star(2, 1.22, 1.22),
  jade: rectangle(-0.85, -0.85, 1.7, 1.7),
  blue: oval(0, 0, 1),
  pink: moved(rosette('M0 0L-.5 -.5L-.42 -1.2L.42 -1.2L.5 -.5Z', 4), [0, 0], 1, 45),
};

const stretched = (path: string, [across, down]: Pair): string => warp(path, ([x, y]) => [x * across, y * down]);

function dyed(path: string, color: Color, core: Pair): Figure[] {
  return [
    line(path, INK, 2.2, { glow: 4, glowColor: color }),
    flat(path, color),
    flat(stretched(path, [core[0] + 0.13, core[1] + 0.13]), lit(color, 0.5)),
    flat(stretched(path, core), WHITE),
  ];
}

interface Family {
  /** Half its width and height, inside the dark edge. */
  readonly half: Pair;
  readonly draw: (color: Color) => Figure[];
  readonly spin?: number;
}

const FAMILIES: Record<string, Family> = {
  dot: { half: [4.2, 4.2], draw: (color) => dyed(oval(0, 0, 4.3), color, [0.54, 0.54]) },
  orb: { half: [7.2, 7.2], draw: (color) => dyed(oval(0, 0, 7.2), color, [0.56, 0.56]) },
  moon: {
    half: [15.5, 15.5],
    spin: 3,
    draw: (color) => [...dyed(oval(0, 0, 15.8), color, [0.72, 0.72]), ...commas(8.6, mix(color, WHITE, 0.25))],
  },
  star: { half: [6.5, 6.5], spin: 4, draw: (color) => dyed(star(5, 8.6, 4.6), color, [0.48, 0.48]) },
  petal: {
    half: [4.2, 6.4],
    draw: (color) => dyed('M0 -7.4C5 -3 5 3 2.2 6.6L0 4.8L-2.2 6.6C-5 3 -5 -3 0 -7.4Z', color, [0.5, 0.58]),
  },
  needle: { half: [3.2, 10], draw: (color) => dyed('M0 -12Q6.8 -2 0 12Q-6.8 -2 0 -12Z', color, [0.46, 0.7]) },
  card: {
    half: [5, 7.4],
    draw: (color) => [
      ...dyed(both('M0 -7.6L4.4 -5.4L4.4 7L0 7'), color, [0.5, 0.66]),
      line('M0 -3L0 3M-1 -1.2L1 -1.2M-1 1.2L1 1.2', color, 0.6),
    ],
  },
};

/** A straight laser as a ribbon that is printed with its colour's emblem. */
function printed(dye: Dye, width: number): Sprite {
  const size = Math.max(2.6, width * 0.4);
  const emblems = spread(22, -315, 315).map((y) => moved(EMBLEMS[dye], [0, y], size));
  return {
    draw: [
      flat(rectangle(-width / 2 - 0.5, -330, width + 1, 660), WHITE, {
        stroke: DYES[dye],
        width: Math.max(1, width / 4),
      }),
      line(emblems.join(''), INK, 2),
      flat(emblems.join(''), DYES[dye]),
    ],
  };
}

function shotsOf(dye: Dye): [string, Appearance][] {
  const color = DYES[dye];
  const emblem = (half: Pair): Figure[] => dyed(stretched(EMBLEMS[dye], half), color, [0.46, 0.46]);
  const looks: Record<string, Appearance> = {
    beam: { shaped: printed(dye, 14) },
    thread: { shaped: printed(dye, 3) },
    ribbon: { shaped: { draw: [flat(moved(EMBLEMS[dye], [0, 0], 3.6), WHITE, { stroke: color, width: 1.1 })] } },
  };
  for (const [shape, { half, draw, spin }] of Object.entries(FAMILIES))
    looks[shape] = { draw: draw(color), ...(spin && { spin }), shaped: { draw: emblem(half) } };
  return Object.entries(looks).map(([shape, look]) => [`${shape}-${dye}`, { ...look, color }]);
}

export const bullets: Record<string, Appearance> = Object.fromEntries((Object.keys(DYES) as Dye[]).flatMap(shotsOf));
