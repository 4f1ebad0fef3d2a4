/** The weaver's birds and tools. */
import type { Appearance, Figure } from 'hantei';
import { cloud, splashCross } from '../motifs.ts';
import { BLOSSOM, CRIMSON, faded, GOLD, INDIGO, INK, lit, PAPER, shaded, SKY, VERMILION, WOOD } from '../palette.ts';
import { cord, cut, flat, folded, line, paired, pasted, sideways } from '../paper.ts';
import { both, oval, polar, polygon, rosette, spread, through, warp } from '../paths.ts';

const PLUMAGE = '#5c94e4';

function magpie(lift: number): Figure[] {
  const beat = (path: string): string => warp(path, ([x, y]) => [x * (1 - 0.35 * lift), y + x * (0.5 * lift - 0.15)]);
  return [
    ...folded('M0 2L3.4 5L3.6 20L0 25', '#50c0b4'),
    ...paired([
      cut(beat('M2 -7L11 -10.6L22 -3L16 0L18 4.6L12.4 4.6L11 10L2 8.6Z'), PAPER),
      flat(beat('M2 -7L11 -10.2L14.6 -7.6L7 9L2 8.2Z'), PLUMAGE),
      flat(beat('M2 -1L11 -.4L7 9.2L2 8.6Z'), shaded(PLUMAGE)),
      line(beat('M12.4 -3L16 0M10.6 1L12.4 4.6'), INK, 0.5),
    ]),
    ...folded('M0 -20L1.8 -13L0 -12', GOLD),
    ...folded('M0 -15.6L4 -11.6L3.2 -7L5 -2L0 8', '#8088d0'),
    flat(both('M2 -6L4.6 -2L1.6 3.6Z') + both(oval(2.1, -11.8, 0.8)), PAPER),
  ];
}

function spindle(phase: number): Figure[] {
  const windings = spread(8, -14, 10.5).map((start) => {
    const y = start + phase * 3.5;
    const half = 9.6 - (y * y) / 80;
    return `M${-half} ${y + 1.6}Q0 ${y + 2} ${half} ${y - 1.6}`;
  });
  return [
    ...folded('M0 -28L2.6 -21L2.6 21L0 28', GOLD),
    cut('M-6 -18L6 -18Q14 0 6 18L-6 18Q-14 0 -6 -18Z', sideways(-10, 10, '#8fa8e0', PAPER, '#b8c8ec', '#5868b8')),
    line(windings.join(''), faded(INDIGO, 0.8), 0.9),
    cut(oval(0, -18.4, 8, 2.8) + oval(0, 18.4, 8, 2.8), VERMILION),
  ];
}

function fan(open: number): Figure[] {
  const angles = spread(13, -open, open);
  const pleat = (i: number): string =>
    polygon([
      polar(11, angles[i]),
      polar(i % 2 ? 37 : 39, angles[i]),
      polar(i % 2 ? 39 : 37, angles[i + 1]),
      polar(11, angles[i + 1]),
    ]);
  const pleats = (parity: number): string =>
    angles
      .slice(1)
      .map((_, i) => (i % 2 === parity ? pleat(i) : ''))
      .join('');
  const leaf = [
    line(pleats(0) + pleats(1), INK, 1.8),
    flat(pleats(0) + pleats(1), {
      radial: [0, 0, 39],
      stops: [
        [0.4, '#c08838'],
        [0.85, '#f0d08a'],
        [0.86, INDIGO],
      ],
    }),
    flat(oval(0, -25, 7.4), VERMILION),
    ...[-1, 1].flatMap((side) => pasted(cloud(PAPER, BLOSSOM, CRIMSON), polar(23, side * open * 0.58), 0.2, side * 28)),
    flat(pleats(1), '#14164630'),
    ...cord(
      angles
        .filter((_, i) => i % 2 === 0)
        .map((angle) => through([polar(-4, angle), polar(11, angle)]))
        .join(''),
      lit(WOOD),
      1,
    ),
    ...cord(both(through([polar(-5, open), polar(39, open)])), CRIMSON, 1.5),
    cut(oval(0, 0, 2.2), GOLD),
  ];
  return pasted(leaf, [0, 17]);
}

const bobbin: Figure[] = [
  cut(oval(0, 0, 8.6), shaded(PLUMAGE), { stroke: GOLD }),
  line(rosette('M-7 -4.4L7 -4.4', 7), PAPER, 0.5),
  ...cord(rosette('M0 0L0 -10.6', 4), lit(WOOD, 0.35), 2),
  cut(oval(0, 0, 3.4), GOLD),
  line(splashCross(2, 1), WOOD, 0.3),
];

export const skyEnemies: Record<string, Appearance> = {
  magpie: { color: PLUMAGE, frames: [0, 0.25, 0.7, 1].map(magpie), ticks: 3, loop: 'bounce' },
  spindle: { color: PAPER, frames: [0, 0.25, 0.5, 0.75].map(spindle), ticks: 3 },
  fan: { color: GOLD, frames: [68, 70, 73, 75].map(fan), ticks: 8, loop: 'bounce', bank: 8 },
  bobbin: { color: SKY, draw: bobbin, spin: 5 },
};
