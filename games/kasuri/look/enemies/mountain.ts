/** What the storm blows off the mountain. */
import type { Appearance, Color, Figure } from 'hantei';
import { commas } from '../motifs.ts';
import { AMBER, CRIMSON, faded, GOLD, INK, lit, PAPER, PLUM, shaded, SKY, VERMILION, WOOD } from '../palette.ts';
import { cord, cut, flat, folded, line, outwards, paired, pasted } from '../paper.ts';
import { both, moved, oval, polar, rosette, spread, star, times } from '../paths.ts';

/** Painted with a scowling actor's face. */
const kite: Figure[] = [
  ...folded('M0 -22L22 0L0 22', PAPER),
  flat(both('M0 -22L12 -10L5 -11L0 -7.5Z'), '#4870d0'),
  flat(both('M22 0L15.5 -6.5L15.5 6.5Z') + both('M0 22L6.5 15.5L0 15.5Z'), VERMILION),
  ...paired([
    flat('M1.5 1Q4 -7 13 -7Q13 3 7 4.5Z', VERMILION),
    cut('M2.6 .6Q6 -3.6 11 -2.6Q9 3 2.6 .6Z', PAPER, { width: 0.7 }),
    flat(oval(5.8, -0.4, 1.5), INK),
    flat('M1.4 -2.6Q6 -9.6 12.6 -8.4Q6 -6.4 1.4 -2.6Z', INK),
    line('M0 8.4Q4 7.6 5.6 11.4', INK, 1.5),
    line('M0 5L1.8 4.4M7.4 6.4Q9 8 8.6 10', CRIMSON, 0.9),
  ]),
];

const kiteTails = spread(5, -5, 5).map((sway) => [
  ...cord(`M0 0C${sway} 8 ${-sway - 4} 16 ${sway - 5} 26`, VERMILION, 1.4),
  ...cord(`M0 0C${-sway} 8 ${sway + 4} 16 ${5 - sway} 26`, PAPER, 1.4),
]);

/** A bull's-eye umbrella, from above. */
const umbrella: Figure[] = [
  cut(star(16, 22, 20.4), outwards([0, 0], 22, lit(PLUM, 0.25), PLUM)),
  { circle: 12.5, stroke: PAPER, width: 5 },
  flat(rosette(`M0 0L0 -22L${polar(20.4, 11.25).join(' ')}Z`, 16), '#14164648'),
  line(rosette('M0 -4L0 -22.6', 16), faded(GOLD, 0.6), 0.45),
  cut(star(8, 5, 4), CRIMSON),
  cut(oval(0, 0, 1.8), GOLD, { width: 0.6 }),
];

const vane = (color: Color, i: number): Figure[] =>
  pasted(
    [
      cut('M0 0L-8.6 -12L-2 -21.6L1 -8Z', shaded(PAPER, 0.2)),
      cut('M0 0L-2 -21.6Q12 -18 7 -6Z', color),
      flat('M.8 -2L-.6 -19.6Q4 -11 3.4 -4Z', lit(color, 0.3)),
    ],
    [0, 0],
    1,
    90 * i,
  );

const pinwheel: Figure[] = [...[VERMILION, GOLD, '#3f78c8', '#4aa884'].flatMap(vane), cut(oval(0, 0, 2.6), WOOD)];

function mask(swing: number): Figure[] {
  return [
    ...paired([
      ...cord(`M11 0Q${16 + swing} 5 ${14 + 2 * swing} 12`, VERMILION, 1),
      cut(oval(14 + 2 * swing, 13, 1.9), GOLD, { width: 0.7 }),
    ]),
    ...folded('M0 -10L4 -10.6L11.5 -19Q14 -12 12 -6Q15 3 8 9Q4 12 2.6 16L0 17.4', PAPER),
    ...paired([
      flat('M6.4 -10L11 -15.6Q12 -11 10.6 -7.4Z', VERMILION),
      flat('M2.4 3.4Q4 -3 11.4 -3.4Q9 4 2.4 3.4Z', VERMILION),
      flat('M3.2 2.6Q6 -1.4 10 -1.8Q7.6 2.4 3.2 2.6Z', INK),
      line('M11 3.6L7.6 6M9.4 6.6L6.6 8.2M0 14.6Q3 13 4.2 10', VERMILION, 0.8),
      flat(moved(oval(0, 0, 2, 1), [5, -5.4], 1, -30), GOLD),
    ]),
    flat(both('M0 -9Q3 -4 0 -1'), VERMILION),
    flat(oval(0, 14.6, 1.7, 1.3), INK),
  ];
}

/** A thunder drum, 13 in radius. */
export const drum: Figure[] = [
  cut(oval(0, 0, 13), CRIMSON),
  flat(times(12, (i) => oval(...polar(11.2, i * 30), 0.8)).join(''), GOLD),
  cut(oval(0, 0, 9.4), outwards([-2, -3], 13, '#e8d2a0', '#b8925a'), { width: 0.6 }),
  ...commas(7.6, '#241838'),
];

export const mountainEnemies: Record<string, Appearance> = {
  kite: {
    color: PAPER,
    draw: kite,
    bank: 14,
    parts: [{ frames: kiteTails, ticks: 4, loop: 'bounce', at: [0, 19], behind: true }],
  },
  umbrella: { color: lit(PLUM), draw: umbrella },
  pinwheel: { color: GOLD, draw: pinwheel },
  mask: { color: SKY, frames: [-1, -0.5, 0.5, 1].map(mask), loop: 'bounce', bank: 12 },
  drum: { color: AMBER, draw: drum, spin: 2 },
};
