/** A festival lantern that has lived a hundred years, and grown an eye and a tongue. */
import type { Appearance, Figure } from 'hantei';
import { paperLantern } from '../enemies/lantern.ts';
import { commas } from '../motifs.ts';
import { AMBER, CRIMSON, GOLD, INK, PAPER, VERMILION, WHITE } from '../palette.ts';
import { cord, cut, downwards, flat, halo, line, outwards, paired, pasted } from '../paper.ts';
import { oval, spread, times } from '../paths.ts';

const body: Figure[] = [
  ...cord('M-11 -43C-12 -58 12 -58 11 -43', GOLD, 2),
  ...paperLantern(32, 37, '#e8823c', 0.7),
  ...paired([
    flat(
      'M17.6 -36.4C27 -31 31.4 -17 31.6 -2Q27 -6 27 -13Q24 -11 23 -7Q23 -24 12 -29Q15 -30 17 -28Q15 -33 9 -36.4Z',
      CRIMSON,
    ),
    flat('M17.6 36.4Q26 32 29.6 19Q25 22 24 26Q22 24 22 22Q19 31 10 36.4Z', CRIMSON),
  ]),
  ...pasted(commas(3, GOLD), [0, -40.6]),
  cut('M-28 7Q0 17 28 7Q22 30 0 30Q-22 30 -28 7Z', outwards([0, 28], 26, AMBER, CRIMSON, '#2a0c24'), { width: 1.3 }),
  cut('M-28 7Q0 17 28 7L23 16L19.6 11.6L15 19L11 13L5.6 20L1 13.6L-4 20L-9 13L-14 18.6L-18 11.6L-23 16Z', PAPER, {
    width: 0.7,
  }),
  line('M-28 7L-31 4M28 7L31 4M-22 -4L-26 -1L-23 1M20 -22L24 -19', INK, 1),
];

function eye(gaze: number, open: number): Figure[] {
  const lids = `M-18 0Q0 ${-24 * open} 18 0Q0 ${19 * open} -18 0Z`;
  const inside = { blend: 'inside' } as const;
  return [
    flat(lids, downwards(-12, 8, '#c8b8b8', WHITE, PAPER)),
    line('M-17 0L-12 -2L-10 1M17 0L12 2L10 -1', VERMILION, 0.5, inside),
    cut(oval(gaze, 0, 7.8), outwards([gaze, 2], 8, '#f8d870', '#b86a20'), inside),
    flat(oval(gaze, 0, 3.2, 5.4), INK, inside),
    flat(oval(gaze - 2.6, -3, 1.6), WHITE, inside),
    line(lids, INK, 1.9),
    flat('M-21 -7Q-10 -21 0 -14Q10 -21 21 -7Q10 -16 0 -11.6Q-10 -16 -21 -7Z', INK),
  ];
}

const tongue = (wag: number): Figure[] => [
  cut(
    `M-10 0Q0 -4 10 0C12 12 ${8 + wag} 18 ${6 + 2 * wag} 28Q${2.4 * wag} 38 ${2 * wag - 6} 28C${wag - 9} 18 -12 12 -10 0Z`,
    downwards(0, 32, '#a82848', '#ee6a80'),
    { width: 1.1 },
  ),
  line(`M0 1C0 12 ${wag} 16 ${1.8 * wag} 26`, CRIMSON, 1),
];

/** Zigzag paper streamers on a rope. */
const streamers = (sway: number): Figure[] =>
  paired([
    ...cord('M16 -40Q30 -42 37 -33', GOLD, 1.4),
    ...pasted(
      times(4, (i) =>
        cut('M-3 0L4 -1L5.6 9L-1.4 10Z', i % 2 ? VERMILION : PAPER, { at: [i * 2.6, i * 8.4] }),
      ).reverse(),
      [37, -34],
      1,
      sway,
    ),
  ]);

const GLANCES = [0, 0, -5, -5, -5, 0, 5, 5, 5, 0].map((gaze) => eye(gaze, 1));

export const greatLantern: Appearance = {
  color: AMBER,
  bank: 7,
  draw: body,
  parts: [
    { draw: [halo(84, AMBER, 0.42)], behind: true },
    { frames: spread(5, -6, 10).map(streamers), ticks: 8, loop: 'bounce', behind: true },
    { frames: [...GLANCES, eye(0, 0.5), eye(0, 0.06), eye(0, 0.6)], ticks: 9, at: [0, -9] },
    { frames: [-4, -3.4, -2, 0, 2, 3.4, 4].map(tongue), ticks: 5, loop: 'bounce', at: [0, 22] },
  ],
};
