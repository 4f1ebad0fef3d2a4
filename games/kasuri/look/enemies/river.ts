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
      cut(beat('M0 -1L1 -9L6 -13.6L13 -10L13 -2L2 2Z'), shaded(BLOSSOM, 0.3)),
      cut(beat('M1 -2L14 -2L16.5 10L7 11.4L1 7Z'), lit(BLOSSOM, 0.35 * open)),
      flat(beat('M1 0L16 9.6L7 11L1 6.6Z'), shaded(BLOSSOM, 0.12)),
      flat(beat('M12 -1.6L13.7 -1.6L16 9.6L13 6Z'), PLUM),
      flat(beat(oval(8.6, 2, 2.2)), CRIMSON),
      flat(beat(oval(8, -7, 1.4)), PAPER),
      line('M.5 8Q1.6 14 5.5 15', GOLD, 0.9),
    ]),
    ...folded('M0 -10L2.8 3L0 10', PAPER),
  ];
}

function koi(swish: number): Figure[] {
  const swim = (path: string): string => warp(path, ([x, y]) => [x + (swish * (y + 10) * (y + 10)) / 230, y]);
  const flank = 'M0 -22L6.6 -18L9.6 -8L8.4 5L4 15L0 15';
  return [
    cut(swim(both('M8 -10L15 -3L13 1L8 -3Z')), lit(AMBER, 0.3)),
    cut(swim('M0 9L8 17L9 25L0 21L-9 25L-8 17Z'), AMBER),
    ...joined(swim(both(flank)), PAPER),
    flat(swim('M0 -20L4 -16L0 -11L-4 -16ZM-9.4 -6L0 -8L9 -2L8.4 4.6L0 0L-8.6 3ZM-6.6 9L1 5L5 12.6L0 15Z'), VERMILION),
    flat(swim(`${flank}L0 5L0 -8Z`), '#1c1a6c30'),
    flat(both(oval(5.2, -15, 1.2)), INK),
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
