/** Things to pick up. They are flat and matt, with a pale rim, where bullets glow inside a dark one. */
import type { Appearance, Color, Figure } from 'hantei';
import { paperCrane } from './crane.ts';
import { BLOSSOM_PATH, SPARKLE } from './motifs.ts';
import { CRIMSON, GOLD, INDIGO, JADE, PAPER, shaded, VERMILION } from './palette.ts';
import { flat, line, pasted, sideways } from './paper.ts';
import { both, moved, oval, rectangle, warp } from './paths.ts';

const BRONZE = '#c09a48';

/** A shrine's charm: a brocade bag with a knot. */
function charm(color: Color, emblem: readonly Figure[]): Figure[] {
  const bag = both('M0 -9L5 -9L9 -4.5L9 11L0 11');
  return [
    line('M0 -9C-8 -17 -1 -16 0 -9C1 -16 8 -17 0 -9', PAPER, 1.1),
    flat(bag, sideways(-9, 9, color, shaded(color, 0.3)), { stroke: GOLD, width: 1.3 }),
    ...pasted(emblem, [0, 2]),
  ];
}

/** The character for strength, on a wooden tag. */
const tag: Figure[] = [
  flat(both('M0 -7.5L6.5 -4.5L6.5 6.5L0 6.5'), sideways(-6, 6, '#b8583a', '#8f3c30'), {
    stroke: '#dcb98a',
    width: 0.9,
  }),
  line('M-3.4 -1.6L3.2 -1.6Q3.2 3 2.2 4L1 3.4M-.2 -4.2Q0 2 -3.4 4.2', PAPER, 1.2),
];

/** An oval coin, turned to show `part` of its width. */
function koban(part: number): Figure[] {
  const narrow = (path: string): string => warp(path, ([x, y]) => [x * part, y]);
  return [
    flat(narrow(oval(0, 0, 4.6, 6.8)), shaded(BRONZE, 0.3 * (1 - part)), { stroke: '#e0c888', width: 0.7 }),
    line(narrow('M-2.4 -4L2.4 -4M-3.4 -2L3.4 -2M-3.4 2L3.4 2M-2.4 4L2.4 4'), '#7a5a2c', 0.6),
    flat(narrow(rectangle(-1.1, -1.1, 2.2, 2.2)), '#6a4a24'),
  ];
}

const beckoning = (color: Color): Appearance['parts'] => [
  { draw: [flat(moved(SPARKLE, [0, 0], 2.3), color, { copies: 3, opacity: 0.22 })], spin: 1.5, behind: true },
];

export const items: Record<string, Appearance> = {
  power: { color: VERMILION, draw: tag },
  'big-power': { color: VERMILION, draw: tag, scale: 1.6, parts: beckoning(GOLD) },
  coin: { color: GOLD, frames: [1, 0.9, 0.6, 0.25].map(koban), ticks: 5, loop: 'bounce', opacity: 0.85 },
  'spare-bomb': {
    color: JADE,
    draw: charm(INDIGO, [flat(BLOSSOM_PATH, PAPER, { scale: 0.68 })]),
    parts: beckoning(PAPER),
  },
  'spare-life': {
    color: PAPER,
    draw: charm(CRIMSON, pasted(paperCrane(0), [0, 0], 0.38)),
    scale: 1.1,
    parts: beckoning(PAPER),
  },
};
