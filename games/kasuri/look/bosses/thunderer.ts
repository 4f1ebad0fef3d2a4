/** Raijin, who beats thunder out of a ring of drums. */
import type { Appearance, Figure } from 'hantei';
import { drum } from '../enemies/mountain.ts';
import { cloud } from '../motifs.ts';
import { AMBER, CRIMSON, faded, GOLD, INK, JADE, lit, PAPER, shaded, VERMILION, WHITE } from '../palette.ts';
import { cord, cut, downwards, flat, halo, joined, line, outwards, paired, pasted, wheeled } from '../paper.ts';
import { both, flip, moved, oval, rosette, spread, times } from '../paths.ts';

const SKIN = '#6f9fd0';
const SINEW = shaded(SKIN, 0.5);
const flesh = downwards(-30, 36, lit(SKIN, 0.35), SKIN, shaded(SKIN, 0.3));

const drumRing: Figure[] = [
  { circle: 54, fill: outwards([0, 0], 54, '#7a4c90', '#4a2c70', '#221a4c'), stroke: INK, width: 4 },
  line(rosette('M0 -22Q22 -24 26 -46', 16), faded(GOLD, 0.25), 0.8),
  { circle: 54, stroke: GOLD, width: 2.2 },
  ...wheeled([cut('M0 -57L5 -62L2 -63L7 -71L-3 -63L0 -62L-3 -57Z', GOLD, { angle: 22.5, width: 0.6 })], 8),
  ...wheeled(pasted(drum, [0, -54], 0.74), 8),
];

const scarf = (billow: number): Figure[] => {
  const path = both(
    `M0 -36C26 ${-48 - billow} 40 -26 30 -4C24 12 ${44 + billow} 12 46 ${22 + billow}Q48 ${32 + billow} ${58 - billow} 30`,
  );
  return [...cord(path, JADE, 4.4), line(path, lit(JADE, 0.45), 1)];
};

/** Raised by `angle` about the shoulder, with a drumstick in the fist. */
const arm = (angle: number): Figure[] =>
  pasted(
    [
      ...cord('M20 -3L31 -27', CRIMSON, 2),
      cut(oval(31.6, -28.4, 3.4) + oval(19.4, -1.4, 2.6), GOLD),
      cut('M-3 -7Q6 -11 12 -3Q16 -7 20 -14L27 -10Q25 3 15 8Q4 9 -3 6Z', flesh, { width: 1.1 }),
      line('M12 -3Q13 0 12 2M2 2Q6 4 9 3', SINEW, 0.8),
      ...cord('M19 -11L26 -7', GOLD, 2),
      cut(oval(24.4, -14.6, 5), lit(SKIN, 0.25)),
      line('M23 -18L28 -16M22 -15.4L28 -13', SINEW, 0.7),
    ],
    [19, -6],
    1,
    angle,
  );

const drumming = (angle: number): Figure[] => [
  ...arm(angle),
  ...arm(4 - angle).map((figure): Figure => {
    const { at: [x, y] = [0, 0], angle: turn = 0 } = figure;
    return { ...figure, ...('path' in figure && { path: flip(figure.path) }), at: [-x, y], angle: -turn };
  }),
];

const torso: Figure[] = [
  ...paired([cut('M6 18Q24 10 30 20Q31 28 22 36L27 41L13 41Q14 33 18 27L6 31Z', flesh, { width: 1.1 })]),
  ...joined(both('M0 -16L16 -14Q25 -10 20 1Q15 7 17 18L0 24'), flesh),
  line(both('M0 2Q8 7 16 0M0 -4L0 11M3 10Q7 9 10 11'), SINEW, 0.9),
  ...joined(both('M0 18L18 15L23 24L15 28L11 26L7 35L0 37'), downwards(16, 36, GOLD, AMBER)),
  flat(both('M19 18L11 22L21 21ZM13 20L5 26L12 24.6ZM8 29L0 31L7 32ZM5 22L0 25L0 23Z'), INK),
  ...cord('M-18 15Q0 22 18 15', VERMILION, 2.6),
  cut(oval(0, 18.6, 3.4), GOLD),
];

const mane = (flare: number): Figure[] =>
  [-105, 105, -80, 80, -54, 54, -27, 27, 0].map((angle, i) =>
    cut(
      moved(
        `M-7 0Q-10 -16 ${(i % 3) * 2 + flare - 4} -22Q${flare} -26 ${2 * flare} -31Q10 -18 7 0Z`,
        [0, 0],
        1 - Math.abs(angle) / 420,
        angle,
      ),
      outwards([0, 0], 31, CRIMSON, CRIMSON, VERMILION, GOLD),
    ),
  );

const face: Figure[] = [
  ...paired([
    cut('M5 -11Q12 -15 11 -25Q19 -15 11 -7Z', downwards(-25, -8, WHITE, GOLD)),
    cut('M12 -3L20 -7Q19 3 12 5Z', SKIN),
    { circle: 2.4, at: [16, 6], stroke: GOLD, width: 1 },
  ]),
  cut(
    'M0 -13C13 -13 14 -4 14 4Q14 17 0 18Q-14 17 -14 4C-14 -4 -13 -13 0 -13Z',
    outwards([-3, -4], 22, lit(SKIN, 0.5), SKIN),
    { width: 1.1 },
  ),
  cut('M-10 6Q0 9 10 6Q9 15 0 15Q-9 15 -10 6Z', '#4a0f28'),
  flat(oval(0, 13, 4, 1.8), VERMILION),
  flat('M-9 6.8Q0 9.4 9 6.8L8.4 9Q0 11 -8.4 9Z', WHITE),
  ...paired([
    cut('M5 14L8 5.4L8.8 12Z', WHITE, { width: 0.5 }),
    cut(oval(6.2, -2, 4, 3.6), PAPER),
    flat(oval(5.6, -1.4, 2.3), GOLD),
    flat(oval(5.6, -1.4, 1.3), INK),
    cut('M.8 -3Q3 -9 9 -9L14 -12L12.6 -7.6L14.6 -7Q8 -6.4 .8 -3Z', VERMILION, { width: 0.6 }),
    line('M0 5.4Q5 5.4 3 1.6M9 3Q12 4 12 7', SINEW, 0.9),
  ]),
];

const STORM = ['#8088b4', '#2c3060', '#10122e'] as const;

const stormCloud = (drift: number): Figure[] => [
  ...pasted(cloud(...STORM), [-25 - drift, 0], 0.62),
  ...pasted(cloud(...STORM), [26 + drift, 1], 0.6),
  ...pasted(cloud(...STORM), [0, 7 + drift / 2], 0.66),
];

export const thunderer: Appearance = {
  color: GOLD,
  bank: 6,
  draw: torso,
  parts: [
    { draw: [halo(104, '#b0b8ff', 0.3)], at: [0, -8], behind: true },
    { draw: drumRing, spin: 0.4, at: [0, -8], behind: true },
    { frames: spread(4, -3, 3).map(scarf), ticks: 8, loop: 'bounce', behind: true },
    { frames: [-16, -13, -4, 8, 17, 20].map(drumming), ticks: 3, loop: 'bounce', behind: true },
    { frames: times(4, (i) => [...mane(i * 1.4 - 2), ...face]), ticks: 5, loop: 'bounce', at: [0, -22] },
    { frames: spread(4, -1.5, 1.5).map(stormCloud), ticks: 11, loop: 'bounce', at: [0, 43] },
  ],
};
