/** The rabbit in the moon, who pounds rice cakes. */
import type { Appearance, Figure } from 'hantei';
import { BLADE, cloud, splashCloth } from '../motifs.ts';
import { BLOSSOM, CRIMSON, faded, GOLD, INDIGO, INK, lit, PAPER, shaded, VERMILION, WHITE, WOOD } from '../palette.ts';
import { cord, cut, downwards, flat, halo, joined, line, outwards, pasted, sideways } from '../paper.ts';
import { moved, oval, rectangle, rosette } from '../paths.ts';

const fur = downwards(-30, 30, WHITE, PAPER, '#c8c0d8');

const disc: Figure[] = [
  cut(oval(0, 0, 41), outwards([-10, -12], 56, '#e0bc68', '#c08c40', '#7c4c38'), { width: 1.3 }),
  { circle: 38, stroke: faded(PAPER, 0.5), width: 0.6 },
  flat(oval(-20, -18, 8, 6) + oval(-29, -2, 4) + oval(27, -8, 5, 7), '#7c4c3830'),
  flat([-28, -8, 10].map((lean) => moved(BLADE, [31, 20], 2.6, lean)).join(''), '#6a4434'),
];

const mortar: Figure[] = [
  cut('M-32 13L-8 13Q-13 22 -10 31L-30 31Q-27 22 -32 13Z', sideways(-32, -8, lit(WOOD), WOOD, shaded(WOOD))),
  cut(oval(-20, 13, 12, 3), shaded(WOOD, 0.4)),
  line('M-28.6 22Q-20 25 -11.4 22', VERMILION, 1.6),
];

/** `swing` runs from 0, with the mallet raised, to 1, when it lands. */
function pounding(swing: number): Figure[] {
  const head = [
    ...[26 + 22 * (1 - swing), 2 + 14 * (1 - swing)].flatMap((droop) =>
      pasted(
        [cut('M-2 0Q-8 -14 0 -27Q8 -14 2 0Z', fur), flat('M0 -3Q-3.6 -13 0 -22Q3.6 -13 0 -3Z', BLOSSOM)],
        [3, -6],
        1,
        droop,
      ),
    ),
    cut('M-13 2Q-10 -9 1 -9C13 -9 13 9 2 9.6Q-10 11 -13 2Z', fur),
    ...cord('M-6.6 -6Q3 -7.6 10 -2.6L15 -5M10 -2.6L15 1', VERMILION, 1.5),
    flat(oval(-4, -0.6, 2.1, 2.5), CRIMSON),
    flat(oval(-4.6, -1.5, 0.8), WHITE),
    flat(oval(0.6, 4, 2.8, 1.6) + oval(-12.2, 1.6, 1.4), BLOSSOM),
    line('M-7.4 -3.8L-1.4 -4.4M-11.6 4.6Q-9 6.6 -7 5', INK, 0.7),
  ];
  const mallet = [
    ...cord('M4 0L-27 0', lit(WOOD, 0.45), 2),
    cut(rectangle(-32, -9, 10, 19), sideways(-32, -22, lit(WOOD, 0.4), WOOD)),
    line('M-31.6 -6L-22.4 -6M-31.6 7L-22.4 7', GOLD, 1),
    cut(oval(-7, 0, 3.4, 3) + oval(-1, 0.6, 3.4, 3), WHITE),
  ];
  return [
    cut(`M-29 13Q-27 ${4 + 5 * swing} -20 ${3 + 6 * swing}Q-13 ${4 + 5 * swing} -11 13Q-20 16 -29 13Z`, WHITE, {
      width: 0.7,
    }),
    ...joined(oval(26, 22, 4.6) + oval(14, 20, 11, 10) + oval(8, 29.4, 9, 3), fur),
    cut('M4 -3L17 -4Q25 6 24 16Q12 21 2 16Z', INDIGO),
    line(splashCloth(2, 3, 8), '#b8c8f0', 0.35, { at: [13.6, 7] }),
    ...cord('M2.6 14Q12 18 23.6 13.6', GOLD, 1.6),
    ...pasted(head, [11 - 3 * swing, -11 + 2 * swing], 1, 8 - 16 * swing),
    ...pasted(mallet, [6, 4], 1, 52 - 46 * swing),
  ];
}

const CLOUD = ['#c8c0ec', '#6a5cac', '#221c54'] as const;

export const rabbit: Appearance = {
  color: GOLD,
  draw: [...disc, ...mortar],
  parts: [
    {
      draw: [halo(90, GOLD, 0.36), line(rosette('M0 -45L0 -56M9 -44L10.2 -50', 16), faded(GOLD, 0.5), 0.9)],
      spin: 0.3,
      behind: true,
    },
    { frames: [0, 0, 0.06, 0.45, 1, 1, 0.8, 0.5, 0.25, 0.08].map(pounding), ticks: 4 },
    { draw: [...pasted(cloud(...CLOUD), [-24, 39], 0.46), ...pasted(cloud(...CLOUD), [22, 41], 0.52)] },
  ],
};
