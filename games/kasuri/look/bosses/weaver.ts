/** Orihime, who weaves the night from starlight. */
import type { Appearance, Color, Figure } from 'hantei';
import { cloud, SPARKLE, splashCloth } from '../motifs.ts';
import { BLOSSOM, CRIMSON, faded, GOLD, INK, JADE, lit, PAPER, shaded, SKY, VERMILION, WHITE } from '../palette.ts';
import { cord, cut, downwards, flat, halo, joined, line, outwards, paired, pasted } from '../paper.ts';
import { both, moved, oval, rosette, spread, warp } from '../paths.ts';

const HAIR = '#17142e';
const SKIN = '#fbeadf';
const CLOTH = '#3558b8';

const wheel: Figure[] = [
  { circle: 44, stroke: faded(GOLD, 0.9), width: 1.4 },
  { circle: 40, stroke: faded(GOLD, 0.5), width: 0.6 },
  line(rosette('M0 -18L0 -44M-31 -31L31 -31', 16), faded(GOLD, 0.45), 0.5),
  flat(rosette(moved(SPARKLE, [0, -49], 0.55), 8), lit(GOLD)),
];

const shawl = (billow: number): Figure[] => {
  const path = both(
    `M0 -${60 + billow}C34 -${62 + billow} 44 -34 30 -16C${50 + billow} -30 ${70 + billow} -12 62 12C56 30 ${72 - billow} 38 ${66 + 2 * billow} 54`,
  );
  const silk = downwards(-60, 56, faded(BLOSSOM, 0.75), faded(BLOSSOM, 0.65), faded(SKY, 0.1));
  return [line(path, silk, 4.6), line(moved(path, [0, -2]), downwards(-60, 56, PAPER, faded(PAPER, 0)), 0.7)];
};

/** The outer robe is painted first, so that its pattern stays inside it; the linings show below its hem. */
function sleeves(sway: number): Figure[] {
  const drape = (path: string): string => warp(path, ([x, y]) => [x + (sway * (y + 20)) / 50, y - (sway * x) / 60]);
  const SLEEVE = 'M8 -22Q20 -20 30 -11Q42 -5 52 -4Q58 14 52 30Q30 30 12 14Z';
  const lining = (color: Color, drop: number): Figure =>
    cut(drape(moved(SLEEVE, [drop * 0.55, drop])), color, { width: 0.7 });
  const crosses = [
    [24, -5],
    [22, 10],
    [35, 3],
    [34, 17],
    [47, 9],
    [46, 22],
  ].map(([x, y]) => moved(splashCloth(1, 1, 17), [x + 4, y], 1, 14));
  return paired([
    cut(drape('M50 -3Q55 -10 60 -10L58 -7.6L62 -7Q59 -2 53 1Z'), SKIN, { width: 0.6 }),
    lining(PAPER, 8),
    lining(JADE, 5.6),
    lining(VERMILION, 3),
    cut(drape(SLEEVE), downwards(-22, 30, lit(CLOTH, 0.15), CLOTH, shaded(CLOTH, 0.45))),
    line(drape(crosses.join('')), PAPER, 0.5),
    line(drape('M50.4 -3Q56 14 50.6 28.6'), GOLD, 1.4),
    line(drape('M13 -12Q16 2 14 14M29 -10Q30 -2 28 4'), shaded(CLOTH, 0.6), 0.8),
  ]);
}

const gown: Figure[] = [
  ...[PAPER, JADE, GOLD].map((color, i) =>
    cut(both(`M0 0L11 0Q16 30 ${29 - i * 2} ${52 - i * 2.4}Q14 ${60 - i * 2.6} 0 ${58 - i * 2.6}`), color, {
      width: 0.7,
    }),
  ),
  ...joined(both('M0 -4L11 -4Q15 28 23 45Q12 52 0 50'), downwards(0, 50, CRIMSON, VERMILION, lit(VERMILION, 0.2))),
  line(both('M4 4Q5 30 7 50M8 4Q10 28 16 47'), CRIMSON, 0.8),
  flat(both(moved(SPARKLE, [11, 41], 0.3) + moved(SPARKLE, [3.4, 44], 0.2)), lit(GOLD)),
  ...joined(both('M0 -25L6 -25L14 -20L12 -2L0 -2'), CLOTH),
  ...[VERMILION, GOLD, PAPER].map((color, i) =>
    cut(`M${i * 1.8 - 9} -24L0 ${-7 - i * 3}L${9 - i * 1.8} -24Z`, color, { width: 0.5 }),
  ),
  flat('M-3 -27L-3.4 -23L0 -17L3.4 -23L3 -27Z', shaded(SKIN, 0.1)),
  cut('M-12.6 -7L12.6 -7L12 2L-12 2Z', downwards(-7, 2, lit(GOLD), shaded(GOLD, 0.2))),
  ...cord(
    'M-12 -2.6L12 -2.6M0 -2.6C-9 -9 -9 3 0 -2.6C9 3 9 -9 0 -2.6M-1 -2Q-4 10 -2.6 22M1 -2Q4 10 2.6 22',
    PAPER,
    0.9,
  ),
];

const head: Figure[] = [
  line(both(oval(7, -17, 5, 6.4)), '#6a68b0', 4.6),
  line(both(oval(7, -17, 5, 6.4)), HAIR, 3.4),
  cut(oval(0, -1.6, 12.4, 12), HAIR, { stroke: '#6a68b0', width: 0.6 }),
  cut('M-8.8 -4Q-9.4 8 0 11.6Q9.4 8 8.8 -4Q0 -12 -8.8 -4Z', downwards(-6, 12, SKIN, WHITE, SKIN), { width: 0.5 }),
  ...paired([
    flat('M0 -11L0 -7.4Q4 -2.6 8 -1.6Q9 8 7.6 20Q11.6 14 12 0Q11 -11 0 -11Z', HAIR),
    line('M3 -10Q8 -8.6 9.6 -4', '#6a68b0', 0.7),
    line('M2 2.2Q4.4 4.2 7 1.8', INK, 0.85),
    line('M6.4 2.4L7.6 1', VERMILION, 0.6),
    flat(oval(3.6, -1.2, 1.3, 0.6), '#6a5878'),
    flat(oval(5.2, 5.8, 2, 1.1), faded(BLOSSOM, 0.7)),
    line('M9 -10L19 -13M17 -12.4L17 -3M14 -11.4L14.4 -6', GOLD, 0.8),
    flat(moved(SPARKLE, [17, -2], 0.26), lit(GOLD)),
  ]),
  flat(both('M0 7.6L.8 7.2L1.8 8L0 9.2'), VERMILION),
  cut(both('M0 -22L2 -15.4L6 -17L5.4 -11.4L0 -10.4'), GOLD, { width: 0.5 }),
  flat(oval(0, -13.4, 1.3), CRIMSON),
];

const tresses = (sway: number): Figure[] =>
  paired([
    cut(
      `M0 -42L11 -40C16 -26 ${30 + sway} -30 ${40 + sway} -20Q30 -22 26 -16C22 10 ${34 - sway} 30 ${38 + sway} 50Q26 44 22 36L0 30Z`,
      HAIR,
      { stroke: '#5a58a0', width: 0.6 },
    ),
  ]);

const CLOUD = ['#e0d0f0', '#8064b4', '#2a1c58'] as const;
const SWAYS = [-2.4, -2, -0.8, 0.8, 2, 2.4];

export const weaver: Appearance = {
  color: BLOSSOM,
  bank: 4,
  draw: [
    ...gown,
    ...pasted(head, [0, -36], 1.12),
    ...pasted(cloud(...CLOUD), [-19, 59], 0.42),
    ...pasted(cloud(...CLOUD), [18, 60], 0.45),
  ],
  parts: [
    {
      draw: [
        halo(110, '#a890f0', 0.34),
        { circle: 44, at: [0, -30], fill: outwards([0, 0], 44, faded(GOLD, 0.6), faded(GOLD, 0.08)) },
      ],
      behind: true,
    },
    { draw: wheel, spin: 0.3, at: [0, -30], behind: true },
    {
      frames: spread(5, -2, 2).map((billow) => [...shawl(billow), ...tresses(billow)]),
      ticks: 10,
      loop: 'bounce',
      behind: true,
    },
    { frames: SWAYS.map(sleeves), ticks: 8, loop: 'bounce', behind: true },
  ],
};
