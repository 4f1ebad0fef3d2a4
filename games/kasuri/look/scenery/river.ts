/** Stage 1: a river of lanterns at dusk. */
import { sinDeg, type Figure, type Pair, type Scenery } from 'hantei';
import { BLADE, BLOSSOM_PATH, crests, GATE, mist, PETAL, ROOF, splashCloth } from '../motifs.ts';
import { faded } from '../palette.ts';
import { downwards, flat, halo, line, pasted } from '../paper.ts';
import { arc, both, brush, dice, moved, oval, polygon, rectangle, spread, times } from '../paths.ts';

/** Pixels after which the banks repeat. */
const REACH = 960;
const LAMP = '#c9803f';
const NIGHT = '#0b1030';

/** The x of one edge of the land. `side` is -1 for the left bank. */
function shore(side: number, y: number, inset: number): number {
  const turn = (360 * y) / REACH;
  return (
    side * (inset + 5 * sinDeg(7 * turn + inset * 9)) + 15 * sinDeg(2 * turn + 30) + 7 * sinDeg(3 * turn + side * 70)
  );
}

function land(inset: number): string {
  const bank = (side: number): string =>
    polygon([
      [side * 208, -REACH / 2],
      ...spread(161, -REACH / 2, REACH / 2).map((y): Pair => [side * Math.min(208, side * shore(side, y, inset)), y]),
      [side * 208, REACH / 2],
    ]);
  return bank(-1) + bank(1);
}

const house: Figure[] = [
  halo(34, LAMP, 0.22, [0, 6]),
  flat(rectangle(-15, -1, 30, 14), '#0c0f2c'),
  flat([-12, -3.5, 5].map((x) => rectangle(x, 2, 7, 8)).join(''), '#94603c'),
  line('M-13 6L13 6M-8.5 2L-8.5 10M0 2L0 10M8.5 2L8.5 10', '#0c0f2c', 0.6),
  flat(ROOF, downwards(-12, 0, '#39457f', '#222a5e'), { stroke: NIGHT, width: 0.8 }),
  line(
    spread(9, -10, 10)
      .map((x) => `M${x} -10L${x * 1.4} -1`)
      .join(''),
    '#151b48',
    0.6,
  ),
];

function cherry(seed: number): Figure[] {
  const roll = dice(seed);
  const crown = (count: number, y: number, radius: number): string =>
    times(count, () => oval(roll(-20, 20), y + roll(-9, 9), radius * roll(0.7, 1.1))).join('');
  const flowers = times(16, () => moved(BLOSSOM_PATH, [roll(-24, 24), roll(-22, 6)], roll(0.2, 0.34), roll(0, 72)));
  return [
    flat(oval(3, 20, 24, 7), '#080b2660'),
    line('M0 20Q3 8 -6 -2M1 12Q6 6 12 2', NIGHT, 3.4),
    flat(crown(10, -2, 12), '#35275c'),
    flat(crown(9, -9, 10), '#4b3169'),
    flat(flowers.join(''), '#7d4c82'),
  ];
}

function willow(seed: number): Figure[] {
  const roll = dice(seed);
  const strands = (count: number): string =>
    times(count, () => {
      const [x, top] = [roll(-26, 26), roll(-34, -22)];
      return `M0 -16Q${x} ${top - 12} ${x * 1.1} ${roll(0, 26)}`;
    }).join('');
  return [line('M2 26Q-4 6 0 -18', NIGHT, 4), line(strands(18), '#17384f', 2), line(strands(16), '#2a5a68', 0.9)];
}

const reeds = flat(
  [-34, -16, 0, 14, 36].map((lean, i) => moved(BLADE, [i * 2, 0], 1.4 + (i % 2) * 0.6, lean)).join(''),
  '#2a4a6c',
);
const gate = [halo(30, LAMP, 0.18, [0, -8]), flat(GATE, '#7c3046', { stroke: NIGHT, width: 0.5, scale: 1.4 })];

function bridge(): Figure[] {
  const rise = (x: number): number => (x * x) / 1500;
  const along = (y: number): string => `M-208 ${y + rise(208)}Q0 ${y - rise(208)} 208 ${y + rise(208)}`;
  const uprights = (count: number, top: number, bottom: number): string =>
    spread(count, -200, 200)
      .map((x) => `M${x} ${top + rise(x)}L${x} ${bottom + rise(x)}`)
      .join('');
  const rail = (y: number): Figure[] => [
    line(uprights(13, y - 13, y), '#5c2742', 3),
    line(along(y - 9), '#682c46', 2.2),
    line(along(y), '#4a2140', 3),
    flat(
      spread(13, -200, 200)
        .map((x) => oval(x, y - 15 + rise(x), 1.7, 2.3))
        .join(''),
      '#80603f',
    ),
  ];
  return [
    line(along(36), '#070a2470', 34),
    line(uprights(7, 16, 42), '#150f30', 6),
    line(along(0), '#2b2450', 36),
    line(uprights(58, -17, 17), '#1c1940', 0.8),
    ...rail(-16),
    ...rail(18),
  ];
}

function banks(): Figure[] {
  const props = [house, cherry(1), house, willow(2), cherry(3), gate, house, cherry(4), willow(5), house, cherry(6)];
  const roll = dice(8);
  return [
    flat(land(132), '#4a5aa018'),
    flat(land(142), '#090d2c70'),
    flat(land(147), '#263166'),
    flat(land(156), '#0d123880'),
    flat(land(160), '#171e4e'),
    ...[-1, 1].flatMap((side) => [
      line(splashCloth(2, 56, 24), '#27316a', 0.6, { at: [side * 196, 0], blend: 'inside' }),
      ...spread(17, -440, 450).flatMap((y) => pasted([reeds], [shore(side, y, 147) - 4, y], roll(0.7, 1.1))),
      ...spread(11, -430, 330).flatMap((y, i) =>
        pasted(props[(i + 4 * side + 4) % props.length], [shore(side, y, 176), y + side * 9], roll(0.95, 1.2)),
      ),
    ]),
    ...pasted(bridge(), [0, 392]),
  ];
}

/** Bundles of brush strokes that wind downstream. */
function currents(): Figure[] {
  const roll = dice(3);
  return times(9, (bundle) => {
    const [x, top, turn] = [((bundle * 97) % 250) - 125, bundle * 71 - 320, roll(0, 360)];
    const strokes = times(5, (i) =>
      brush(
        spread(36, roll(-130, -70), roll(70, 130)).map((y) => [x + i * 6 + 24 * sinDeg(turn + y * 1.7), top + y]),
        roll(1, 2.6),
      ),
    );
    return flat(strokes.join(''), bundle % 2 ? '#6f8be024' : '#8f7fd01c');
  });
}

const lantern: Figure[] = [
  halo(30, LAMP, 0.24),
  line('M-6 11L6 11M-4 15L5 15M-4 19L2 19M-1 23L2 23', faded(LAMP, 0.26), 1.6),
  flat('M-8 5L8 5L6 8L-6 8Z', '#120f2c'),
  flat(rectangle(-5, -6, 10, 11), downwards(-6, 5, '#6e4240', '#b87c46')),
  line(`${rectangle(-5, -6, 10, 11)}M1.5 -6L1.5 5`, '#2a1830', 0.8),
];

const pad = (x: number, y: number, radius: number, angle: number): Figure =>
  flat(moved(`${arc(radius, 14, 346)}L0 0Z`, [x, y], 1, angle), '#1a3a58', { stroke: '#10264a' });

const carp = flat(
  `M0 -20C7 -16 6 0 3 8Q2 14 9 22Q2 21 0 18Q-3 22 -8 22Q-1 14 -2 8C-6 -2 -6 -16 0 -20Z${both('M4 -10Q11 -8 11 -2Q6 -3 4 -6Z')}`,
  '#090d3058',
);

export const river: Scenery = {
  sky: [
    [0, '#48295a'],
    [0.2, '#2b2660'],
    [0.55, '#172258'],
    [1, '#0f1742'],
  ],
  planes: [
    {
      draw: [carp],
      velocity: [0, 0.3],
      scatter: { count: 4, scale: [0.7, 1.2], angle: [-30, 30], band: [90, 294], sway: 14 },
    },
    { draw: currents(), size: [320, 640], tile: 'y', velocity: [0, 0.5] },
    {
      frames: [
        crests([1, 2, 3, 2], 15, '#1a2560', '#40539e'),
        crests([2, 3, 4], 13, '#1a2560', '#40539e'),
        [pad(0, 0, 11, 20), pad(17, 10, 7, 150), pad(-9, 17, 6, 260)],
      ],
      opacity: 0.55,
      velocity: [0, 0.62],
      scatter: { count: 7, band: [70, 314], variants: true },
    },
    {
      draw: lantern,
      opacity: 0.62,
      velocity: [0, 0.55],
      scatter: { count: 13, scale: [0.6, 1.05], band: [78, 306], sway: 7 },
    },
    { draw: banks(), size: [416, REACH], tile: 'y', velocity: [0, 0.75] },
    {
      frames: [1, 2, 3].map((seed) => mist(260, '#a98bd0', seed)),
      opacity: 0.12,
      velocity: [0.08, 1.3],
      scatter: { count: 3, variants: true },
    },
    {
      draw: [flat(PETAL, '#b077a060', { scale: 0.55 })],
      spin: 1.5,
      velocity: [0.5, 1.7],
      scatter: { count: 12, scale: [0.7, 1.2], sway: 16 },
    },
  ],
};
