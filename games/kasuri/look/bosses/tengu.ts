/** The long-nosed goblin of the mountain, whose feather fan raises gales. */
import type { Appearance, Figure } from 'hantei';
import { splashCloth } from '../motifs.ts';
import { AMBER, CRIMSON, GOLD, INDIGO, INK, JADE, lit, PAPER, shaded, VERMILION, WHITE, WOOD } from '../palette.ts';
import { cord, cut, downwards, flat, folded, halo, joined, line, outwards, paired, pasted } from '../paper.ts';
import { both, moved, oval, spread } from '../paths.ts';

const FEATHER = 'M0 0Q-2.2 -5 0 -10Q2.4 -5 0 0Z';
const SKIN = '#d8402f';

function wings(beat: number): Figure[] {
  const row = (count: number, length: number, root: string, tip: string): Figure[] =>
    spread(count, 1, 0).flatMap((part) =>
      pasted(
        [cut(FEATHER, downwards(-10, 0, tip, root, root), { width: 0.26 }), line('M0 -1L0 -8', tip, 0.12)],
        [21 - part * 21, -13 + part * part * 12],
        length * (1 - part * 0.25),
        72 + part * 92,
      ),
    );
  const wing = [
    ...row(8, 3.6, '#34388c', '#b0bcf4'),
    ...row(7, 2.3, '#2c5488', '#78d0c8'),
    ...row(7, 1.2, '#5858b0', '#d0d4f8'),
  ];
  return paired(pasted(wing, [11, -7], 1, beat));
}

const robe: Figure[] = [
  ...paired([cut('M4 36L13 36L13 38.6L10.4 38.6L10.4 44L7 44L7 38.6L4 38.6Z', lit(WOOD))]),
  ...folded('M0 16L13 16L19 31L13 36L4 36L0 27', INDIGO),
  line(splashCloth(3, 2, 10), '#9fb4e8', 0.4, { at: [0, 26] }),
  ...folded('M0 -6L14 -6L27 6L25 20L14 16L12 20L0 21', PAPER),
  line(both('M14 3L14 16M25.4 8L23.6 17'), CRIMSON, 0.8),
  ...cord('M-12 20Q0 23 12 20', GOLD, 2),
  ...cord(both('M9 -2L7 17'), JADE, 3),
  cut(both(oval(8, 8, 3) + oval(7.2, 15, 3)), AMBER, { width: 0.7 }),
  cut(oval(25, 13, 3.6), SKIN),
];

const head: Figure[] = [
  ...joined(
    both('M0 -17L9 -17L17 -19L15 -12L22 -9L17 -5L22 2L16 3L18 11L11 11L9 19L4 17L0 25'),
    downwards(-16, 24, WHITE, '#c0c4dc'),
  ),
  cut('M0 -14C16 -14 14 4 9 10Q0 17 -9 10C-14 4 -16 -14 0 -14Z', outwards([-3, -5], 19, lit(SKIN, 0.2), SKIN, CRIMSON)),
  ...folded('M0 -24L4 -22L6 -14L0 -12', '#383460'),
  line('M-5.4 -15L0 -13.4L5.4 -15', GOLD, 0.9),
  ...paired([
    cut('M2.4 -2.4L10.6 -6Q10 0 5.4 -.4Z', lit(GOLD, 0.4), { width: 0.8 }),
    flat(oval(6.2, -2.5, 1.5), INK),
    cut('M1.2 -4Q3 -10 15 -12.6L12 -9.6L15 -8.6Q7 -7 1.2 -4Z', WHITE, { width: 0.6 }),
  ]),
  cut('M-6.6 9Q0 4 6.6 9Q0 11 -6.6 9Z', WHITE, { width: 1 }),
  cut(both('M0 4Q8 2 13 9Q6 6 0 6.4Z'), WHITE, { width: 0.6 }),
  cut('M-1 -3.4L27 .6L1.4 5.4L-3.4 3.4Z', shaded(SKIN, 0.2)),
  flat('M-.8 -3L26 .6L-2.8 2.6Z', lit(SKIN, 0.25)),
];

const featherFan = (wave: number): Figure[] =>
  pasted(
    [
      ...[-66, 66, -44, 44, -22, 22, 0].map((angle) =>
        cut(
          moved(FEATHER, [0, -7], 2.1 - Math.abs(angle) / 130, angle),
          outwards([0, -7], 21, CRIMSON, AMBER, lit(GOLD)),
          { width: 0.7 },
        ),
      ),
      ...cord('M0 5L0 -7', WOOD, 1.6),
      cut(oval(0, -8, 2.6), GOLD),
      cut(oval(0, 0, 3.6), SKIN),
    ],
    [0, 0],
    1,
    wave,
  );

export const tengu: Appearance = {
  color: VERMILION,
  bank: 10,
  draw: [...robe, ...pasted(head, [0, -15])],
  parts: [
    { draw: [halo(80, '#78c8b0', 0.3)], behind: true },
    { frames: [-14, -12, -6, 2, 8, 10].map(wings), ticks: 4, loop: 'bounce', behind: true },
    { frames: [-62, -58, -46, -32, -22, -18].map(featherFan), ticks: 5, loop: 'bounce', at: [-25, 13] },
  ],
};
