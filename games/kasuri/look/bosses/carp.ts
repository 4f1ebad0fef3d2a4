/** The great carp that means to climb the waterfall and become a dragon. */
import { sinDeg, type Appearance, type Figure, type Pair } from 'hantei';
import { crests } from '../motifs.ts';
import { AMBER, CRIMSON, faded, GOLD, INDIGO, INK, lit, PAPER, SKY, VERMILION, WHITE } from '../palette.ts';
import { cord, cut, downwards, flat, halo, line, outwards, paired, pasted } from '../paper.ts';
import { moved, oval, spread, times, warp } from '../paths.ts';

/** The body is drawn straight, facing left, and then bent. */
const BODY = 'M-62 3C-58 -12 -42 -24 -22 -25C0 -26 24 -14 44 -6L44 6C24 14 2 24 -20 23C-38 23 -54 17 -61 10Z';
const HEAD = 'M-62 3C-58 -11 -46 -21 -33 -24C-22 -12 -22 10 -33 22C-45 20 -55 16 -61 10Z';

const SCALE = 'M-1.3 -1C1.8 -1.3 1.8 1.3 -1.3 1';

/** Half the body's depth at x. */
const girth = (x: number): number => (x < -10 ? 23 : 23 - (x + 10) * 0.33);

function swimming(phase: number): Figure[] {
  const bend = (path: string): string =>
    warp(path, ([x, y]) => [
      x,
      y +
        ((x + 8) * (x + 8)) / 330 -
        3 -
        Math.max(0, x - 26) * 0.5 +
        sinDeg(phase - x * 2) * (x + 62) * (x + 62) * 0.0004,
    ]);
  const fin = (outline: string, root: Pair, tips: readonly Pair[]): Figure[] => [
    cut(bend(outline), outwards(root, 36, CRIMSON, VERMILION, lit(AMBER, 0.55)), { width: 1.1 }),
    line(
      bend(
        tips.map(([x, y]) => `M${root[0] + (x - root[0]) * 0.25} ${root[1] + (y - root[1]) * 0.25}L${x} ${y}`).join(''),
      ),
      faded(CRIMSON, 0.8),
      0.7,
    ),
  ];
  const scales = [39, 35, 30.5, 25.5, 20, 14, 7.5, 0.5, -7, -14.5, -22, -29].flatMap((x, column) => {
    const size = girth(x) / 4.7;
    const places = spread(column % 2 ? 4 : 5, -1, 1).map((part) => part * (girth(x) - size * (column % 2 ? 1.9 : 1)));
    const row = (white: boolean): string =>
      bend(places.map((y) => (sinDeg(x * 8 + y * 5 + 60) > 0.45 === white ? moved(SCALE, [x, y], size) : '')).join(''));
    return [
      cut(row(false), downwards(-26, 26, CRIMSON, VERMILION, AMBER, GOLD), { stroke: lit(GOLD), width: 0.7 }),
      cut(row(true), downwards(-24, 24, WHITE, PAPER, '#e0c0a8'), { stroke: '#c08060', width: 0.7 }),
    ].filter((figure) => 'path' in figure && figure.path);
  });
  const paddle = 4 * sinDeg(phase);
  return [
    ...fin(
      'M-24 -22Q-16 -42 2 -42Q0 -37 10 -35Q8 -31 19 -28Q16 -24 27 -20L24 -10Z',
      [-8, -10],
      [
        [-12, -36],
        [-2, -39],
        [7, -34],
        [16, -27],
        [23, -20],
      ],
    ),
    ...fin(
      'M8 14Q14 32 30 32Q25 24 28 9Z',
      [14, 8],
      [
        [18, 27],
        [25, 29],
        [25, 20],
      ],
    ),
    ...fin(
      'M40 -5Q50 -24 70 -25Q64 -16 67 -11Q60 -6 58 0Q61 6 68 11Q65 17 71 26Q50 24 40 5Z',
      [38, 0],
      [
        [64, -22],
        [63, -12],
        [57, -4],
        [57, 4],
        [64, 12],
        [65, 22],
      ],
    ),
    cut(bend(BODY), downwards(-26, 26, CRIMSON, VERMILION, GOLD), { width: 1.5 }),
    ...scales,
    cut(bend(HEAD), downwards(-22, 28, WHITE, PAPER, '#d8b0a0'), { width: 1.2 }),
    flat(
      bend('M-55 -9C-49 -17 -41 -21.4 -33.4 -23.4Q-28 -17 -27 -11Q-32 -14 -36 -10Q-44 -15 -48 -9Q-51 -11 -55 -9Z'),
      VERMILION,
    ),
    line(bend('M-35 -5Q-30 7 -39 18M-31 0Q-29 8 -34 16'), '#b0705c', 0.9),
    cut(bend(oval(-61, 7, 3.8, 6)), '#f0b8a0'),
    flat(bend(oval(-61.8, 7, 1.8, 3.6)), '#5a1830'),
    cut(bend(oval(-45, -1, 6.2)), GOLD, { width: 1.2 }),
    flat(bend(oval(-45.6, -0.4, 3.5)), INK),
    flat(bend(oval(-47, -2, 1.2)), WHITE),
    flat(bend('M-54 -3Q-47 -11 -35 -9Q-45 -7 -54 -3Z'), INK),
    ...cord(
      bend(`M-57 11C-50 22 ${paddle - 62} 24 ${paddle - 50} 36M-62 13C-66 20 -70 14 ${-73 - paddle / 2} 2`),
      GOLD,
      1,
    ),
    ...fin(
      `M-27 12Q-26 34 ${paddle - 8} 42Q${paddle - 9} 35 ${paddle - 1} 31Q-12 24 -19 11Z`,
      [-24, 10],
      [
        [paddle - 17, 34],
        [paddle - 10, 37],
        [paddle - 7, 30],
      ],
    ),
  ];
}

/** Breakers with fingers of foam. */
function surf(swell: number): Figure[] {
  const foam = times(6, (i) =>
    moved('M-4 2Q-3 -6 5 -5Q1 -3 3 0Q0 -1 0 3Z', [30 + i * 5.4, 5 - 17 * sinDeg(20 + i * 24)], 1, i * 26 - 50),
  );
  return [
    ...paired(
      pasted(
        [
          cut(
            'M0 14Q22 12 30 -2C38 -18 58 -14 57 0Q49 -6 46 3Q46 14 60 16Q30 26 0 24Z',
            downwards(-14, 26, '#4a80d0', INDIGO, faded(INDIGO, 0)),
            { stroke: downwards(0, 20, INK, faded(INK, 0)) },
          ),
          line('M8 17Q27 14 34 1Q40 -10 50 -7M20 19Q34 15 39 4Q42 -2 46 -3', SKY, 0.9),
          cut(foam.join(''), PAPER, { width: 0.6 }),
        ],
        [swell, -swell],
      ),
    ),
    ...pasted(crests([3, 2], 11, INDIGO, SKY), [0, 15 + swell / 2]),
  ];
}

export const carp: Appearance = {
  color: VERMILION,
  bank: 6,
  frames: times(10, (i) => swimming(i * 36)),
  parts: [
    { draw: [halo(100, '#6a8cf0', 0.3)], behind: true },
    { frames: spread(4, -1.5, 1.5).map(surf), ticks: 10, loop: 'bounce', at: [0, 33], behind: true },
  ],
};
