/** What comes down the river. */
import type { Appearance, Figure } from 'hantei';
import { commas } from '../motifs.ts';
import { AMBER, BLOSSOM, CRIMSON, GOLD, INDIGO, INK, lit, PAPER, PLUM, shaded, VERMILION } from '../palette.ts';
import { cut, flat, folded, halo, joined, line, paired, pasted } from '../paper.ts';
import { both, oval, spread, warp } from '../paths.ts';
import { paperLantern } from './lantern.ts';

function moth(open: number): Figure[] {
  const beat = (path: string): string => warp(path, ([x, y]) => [x * open, y]);
  return [
    ...paired([
      cut(beat('M1 -1L5 -12L12 -10L12 -3L2 2Z'), shaded(BLOSSOM, 0.3)),
      cut(beat('M1 -2L14 -2L16.5 10L9 9L1 3Z'), lit(BLOSSOM, 0.35 * open)),
      flat(beat('M1 0L16 9.6L9 8.6L1 3Z'), shaded(BLOSSOM, 0.12)),
      flat(beat('M12 -1.6L13.7 -1.6L16 9.6L13 6Z'), PLUM),
      flat(beat(oval(8.6, 2, 2.2)), CRIMSON),
      flat(beat(oval(8, -7, 1.4)), PAPER),
      line('M.5 6Q2 12 5.5 12.5', GOLD, 0.9),
    ]),
    ...folded('M0 -9L2.6 2L0 8', PAPER),
  ];
}

function koi(swish: number): Figure[] {
  const swim = (path: string): string => warp(path, ([x, y]) => [x + (swish * (y + 10) * (y + 10)) / 190, y]);
  const body = both('M0 -22L6 -17L9 -7L6.5 4L2 13L0 13');
  return [
    cut(swim(both('M7 -10L14 -3L12 1L7 -3Z')), lit(AMBER, 0.3)),
    cut(swim('M0 10L8 19L7 24L0 19L-7 24L-8 19Z'), AMBER),
    ...joined(swim(body), PAPER),
    flat(swim('M0 -20L4 -16L0 -11L-4 -16ZM-8.6 -6L0 -8L8 -2L6.4 3.6L0 0L-6.6 3ZM-4.4 8L1 4L3 10.6L0 13Z'), VERMILION),
    flat(swim('M0 -22L6 -17L9 -7L6.5 4L2 13L0 13L0 4L0 -7Z'), '#1416463a'),
    flat(both(oval(4.8, -15, 1.2)), INK),
  ];
}

const lantern = (flame: number): Figure[] => [
  halo(27, AMBER, 0.25 + 0.15 * flame),
  line('M-4 -17Q0 -24 4 -17', GOLD, 1.1),
  cut(`M0 16L${1 + 3 * flame} 24L${3 * flame - 4} 24Z`, GOLD),
  ...paperLantern(13.5, 14.5, VERMILION, flame),
  ...commas(6.5, '#3a1024'),
];

const boat = (flame: number): Figure[] => [
  line(both(`M6 23Q22 ${25 + flame} ${32 + 4 * flame} 19M16 27Q28 27 ${38 + 3 * flame} 22`), '#8fa8e880', 1),
  cut('M-34 2L-12 -1L12 -1L34 2L20 12L-20 12Z', shaded(PAPER, 0.55)),
  halo(30, AMBER, 0.3 + 0.15 * flame, [0, -7]),
  ...pasted([...paperLantern(13.5, 12, AMBER, flame), ...commas(6, CRIMSON)], [0, -7]),
  ...folded('M0 8L37 0L23 21L0 21', PAPER),
  flat(both('M0 8L23 21L0 21Z'), '#14164630'),
  flat(both('M0 16.5L26 16.5L23 21L0 21Z'), INDIGO),
  line(
    spread(7, -21, 15)
      .map((x) => `M${x} 20.4Q${x + 3} 15.6 ${x + 6} 20.4`)
      .join(''),
    PAPER,
    0.6,
  ),
  flat(both('M37 0L31.6 8L28 2Z'), VERMILION),
];

const FLICKER = [0, 0.4, 0.7, 1];

export const riverEnemies: Record<string, Appearance> = {
  moth: { color: BLOSSOM, frames: [1, 0.92, 0.72, 0.5].map(moth), ticks: 3, loop: 'bounce', bank: 14 },
  koi: { color: AMBER, frames: [-1, -0.7, 0, 0.7, 1].map(koi), ticks: 4, loop: 'bounce' },
  lantern: { color: VERMILION, frames: FLICKER.map(lantern), loop: 'bounce', bank: 10 },
  boat: { color: PAPER, frames: FLICKER.map(boat), ticks: 9, loop: 'bounce' },
};
