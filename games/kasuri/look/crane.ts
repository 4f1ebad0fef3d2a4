/** The paper crane, its chicks, and what they shoot. */
import type { Appearance, Color, Figure, Sprite } from 'hantei';
import { splashCross } from './motifs.ts';
import { faded, GOLD, INDIGO, INK, PAPER, shaded, SKY, VERMILION, WHITE } from './palette.ts';
import { cut, downwards, flat, folded, halo, line, paired } from './paper.ts';
import { arc, both, moved, rosette, spread, through, warp } from './paths.ts';

/** Seen from above. `lift` runs from 0, with the wings spread, to 1, with them raised. */
export function paperCrane(lift: number, paper: Color = PAPER, tips: Color = INDIGO): Figure[] {
  const beat = (path: string): string => warp(path, ([x, y]) => [x * (1 - 0.24 * lift), y + x * (0.26 * lift - 0.1)]);
  const wing = 'M1 -5L9 -8.5L21 1L8.5 6L1 6Z';
  return [
    ...folded('M0 3L3 5L0 19', paper),
    ...paired([
      cut(beat(wing), WHITE, { width: 1.7 }),
      flat(beat(wing), paper),
      flat(beat('M1 -5L9 -8.5L21 1L3 -.5Z'), WHITE),
      flat(beat('M1 6L8.5 6L21 1L3 -.5Z'), shaded(paper, 0.14 + 0.12 * lift)),
      flat(beat('M14.4 -4.2L21 1L13 4.2L15 .4Z'), tips),
      line(beat(moved(splashCross(2.5, 2), [9.4, -2.4], 1, 12)), tips, 0.4),
    ]),
    ...folded('M0 -16L1.2 -15L2.6 -4L0 -2', paper),
    ...folded('M0 -21.5L2.2 -15.5L0 -13', VERMILION),
    ...folded('M0 -6L4.4 0L0 7.5', paper),
  ];
}

const wingbeat = (paper?: Color, tips?: Color): Sprite => ({
  frames: [0, 0.08, 0.3, 0.6, 0.88, 1].map((lift) => paperCrane(lift, paper, tips)),
  ticks: 4,
  loop: 'bounce',
});

/** Two threads that trail from under the wings. */
const threads = spread(5, -3, 3).map((sway) => [
  line(`M6 0C${6 + sway} 10 ${5 - sway} 18 ${6 + sway} 32`, downwards(0, 32, faded(SKY, 0.8), faded(SKY, 0)), 1.1, {
    mirror: true,
  }),
]);

const gleam = (color: Color, length: number): Figure['fill'] =>
  downwards(-length, length, WHITE, color, faded(color, 0.15));

export const craneAndShots: Record<string, Appearance> = {
  crane: {
    ...wingbeat(),
    color: PAPER,
    bank: 16,
    parts: [
      { draw: [halo(30, SKY, 0.3)], behind: true },
      { frames: threads, ticks: 4, loop: 'bounce', at: [0, 4], behind: true },
      {
        draw: [
          line(rosette(through(arc(23, -32, 32)), 4), faded(SKY, 0.55), 0.8),
          flat(rosette('M0 -26L2 -23L0 -20L-2 -23Z', 4), faded(PAPER, 0.6), { angle: 45 }),
        ],
        spin: -1.5,
        focused: true,
        behind: true,
      },
    ],
  },
  chick: { ...wingbeat('#a9cdf0'), scale: 0.42, ticks: 3, color: SKY, layer: 39 },
  feather: {
    color: SKY,
    opacity: 0.5,
    draw: [{ path: both('M0 -11Q5 -4 3.4 3L2 2L2.2 6L0 11'), fill: gleam(SKY, 11) }, line('M0 -8L0 10', INDIGO, 0.5)],
  },
  quill: { color: PAPER, opacity: 0.5, draw: [{ path: both('M0 -17L3 -8L1 17L0 17'), fill: gleam('#b7b0f0', 17) }] },
  swallow: {
    color: SKY,
    opacity: 0.55,
    draw: [{ path: both('M0 -7L1.6 -3Q6 -3 8.5 3L1.6 1L3 9L0 4'), fill: gleam('#8fd8d8', 12) }],
  },
  flock: { ...wingbeat(PAPER, GOLD), ticks: 2, scale: 0.8, opacity: 0.8, color: PAPER },
};

export const hitPoint: Sprite = {
  draw: [
    { circle: 4.4, fill: INK },
    { circle: 3.5, fill: VERMILION },
    { circle: 2.1, fill: WHITE },
  ],
};
