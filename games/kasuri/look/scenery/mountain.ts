/** Stage 2: a mountain of bamboo and maples in a storm. */
import { sinDeg, type Figure, type Pair, type Plane, type Scenery } from 'hantei';
import { BLADE, GATE, MAPLE, mist, ROOF } from '../motifs.ts';
import { faded } from '../palette.ts';
import { downwards, flat, line, pasted, sideways } from '../paper.ts';
import { both, brush, dice, moved, polygon, rectangle, spread, through, times } from '../paths.ts';

const FOG = '#21404e';
const ROCK = '#0a1a26';
const CEDAR = both('M0 -22L3 -14L1.6 -14L5 -7L3 -7L7 0L1 0L1 4L0 4');

const pagoda: Figure[] = [
  line('M0 -58L0 -40M-2 -53L2 -53M-2.5 -50L2.5 -50', ROCK, 1.2),
  ...times(4, (storey) => {
    const wall = [flat(rectangle(-9, 0, 18, 8), '#4a2733'), flat(rectangle(-2.5, 1.5, 5, 5), '#8c6238')];
    return pasted([...wall, flat(ROOF, ROCK)], [0, -4 - storey * 10.5], 0.95 - storey * 0.11);
  }).flat(),
];

const gates = times(5, (i) => flat(GATE, '#5e2c38', { at: [22 * sinDeg(i * 55), i * 13 + 12], scale: 0.5 + i * 0.1 }));

const waterfall: Figure[] = spread(6, -7, 7).map((x, i) =>
  line(`M${x * 0.6} ${8 + (i % 3) * 3}Q${x} 30 ${x * 1.3} 110`, downwards(8, 110, '#5c8f9c90', '#5c8f9c00'), 1.6),
);

/** A peak as a print shows it: dark at the ridge, and wiped away into mist at the foot. */
function peak(seed: number, width: number, crown: readonly Figure[]): Figure[] {
  const roll = dice(seed);
  const [swell, crag] = [roll(0, 360), roll(0, 360)];
  const height = (x: number): number => {
    const part = Math.abs(x) / width;
    return 125 * part * (0.35 + 0.65 * part) + 9 * sinDeg(swell + x * 3.1) + 3.5 * sinDeg(crag + x * 9.7);
  };
  const ridge = spread(60, -width, width).map((x): Pair => [x, height(x)]);
  const onSlope = (depth: number): Pair => {
    const x = roll(-0.62, 0.62) * width;
    return [x, height(x) + roll(2, depth)];
  };
  const gullies = times(12, () => {
    const [x, y] = onSlope(16);
    return brush(
      spread(8, 0, roll(24, 50)).map((d) => [x + (d * x) / width + 2 * sinDeg(d * 12), y + d]),
      2,
    );
  });
  const trees = times(30, () => moved(CEDAR, onSlope(8), roll(0.4, 0.8)));
  const maples = (count: number): string =>
    times(count, () => moved(MAPLE, onSlope(44), roll(0.4, 0.75), roll(-40, 40))).join('');
  return [
    flat(polygon([...ridge, [0, 140]]), downwards(0, 125, '#0b1f2c', '#102a36f0', faded(FOG, 0.6), faded(FOG, 0))),
    line(through(ridge), downwards(0, 100, '#3d6a70', '#3d6a7000'), 1),
    flat(gullies.join(''), '#32596255'),
    flat(trees.join(''), downwards(0, 110, ROCK, faded(ROCK, 0.3))),
    flat(maples(30), '#5c283c90'),
    flat(maples(12), '#6a403488'),
    ...pasted(crown, [0, height(0) + 3]),
  ];
}

function range(): Figure[] {
  const peaks: [x: number, width: number, crown: Figure[]][] = [
    [-95, 130, []],
    [85, 120, pagoda],
    [-40, 150, waterfall],
    [130, 125, []],
    [-85, 135, gates],
    [40, 150, []],
    [-110, 115, []],
    [100, 130, waterfall],
    [-55, 140, pagoda],
    [120, 120, []],
    [15, 140, gates],
  ];
  return peaks.flatMap(([x, width, crown], i) => pasted(peak(i + 1, width, crown), [x, i * 80 - 440]));
}

/** Bare crags, far off in the rain. */
function farRange(): Figure[] {
  const roll = dice(2);
  return times(14, (i) => {
    const [x, y, crag] = [((i * 157) % 380) - 190, i * 44 - 308, roll(0, 360)];
    const ridge = spread(31, -90, 90).map((d): Pair => [
      x + d,
      y + (d * d) / 130 + Math.abs(d) / 3 + 5 * sinDeg(crag + d * 8),
    ]);
    return flat(polygon(ridge), downwards(y, y + 80, '#14303c', faded(FOG, 0)));
  });
}

/** A grove at one edge of the field; `side` is the way that it faces. */
function bamboo(side: number, stalks: readonly number[], width: number, dark: string, light: string): Figure[] {
  const roll = dice(width + side);
  const joints = (x: number): number[] => times(8, (i) => i * 64 - 256 + ((x * 37 + 640) % 64));
  const culms = stalks.flatMap((x) => [
    flat(
      rectangle(side * x - width / 2, -256, width, 512),
      sideways(side * x - width / 2, side * x + width / 2, light, dark, dark),
    ),
  ]);
  const rings = stalks.flatMap((x) =>
    joints(x).map((y) => `M${side * x - width * 0.55} ${y}Q${side * x} ${y + 2.5} ${side * x + width * 0.55} ${y}`),
  );
  const sprays = times(10, (i) => {
    const at: Pair = [side * (stalks[i % stalks.length] + roll(4, 16)), i * 51 - 230];
    const heading = side * roll(95, 135);
    return [-42, -14, 12, 40].map((turn) => moved(BLADE, at, (width / 3.2) * roll(0.8, 1.2), heading + turn)).join('');
  });
  return [
    ...culms,
    line(rings.join(''), '#06121a', 1.6),
    line(moved(rings.join(''), [0, -1.6]), light, 0.8),
    flat(sprays.join(''), light, { stroke: dark, width: 0.7 }),
  ];
}

function grove(side: number, speed: number, draw: Figure[]): Plane {
  return { draw, size: [100, 512], tile: 'y', at: [192 - side * 192, side * 90], velocity: [0, speed] };
}

function bough(side: number): Plane {
  const roll = dice(side + 5);
  const leaves = (count: number): string =>
    times(count, () => {
      const out = roll(0, 78);
      return moved(
        MAPLE,
        [side * out, out * 0.25 + roll(-24, 24) * (1.2 - out / 110)],
        roll(0.7, 1.15),
        roll(130, 230),
      );
    }).join('');
  const leafy = (count: number, color: string): Figure => flat(leaves(count), color, { stroke: '#1c1020', width: 0.5 });
  const edge = 192 - side * 198;
  return {
    draw: [
      line(`M0 -8Q${side * 30} 12 ${side * 72} 16`, '#0a0f1a', 3.5),
      leafy(16, '#3f1c30'),
      leafy(12, '#5e2434'),
      leafy(6, '#763632'),
    ],
    velocity: [0, 1.7 + side * 0.13],
    scatter: { count: 1, band: [edge, edge], sway: 4 },
  };
}

export function rain(count: number, speed: number): Plane {
  const roll = dice(count);
  const streaks = times(5, () => moved('M0 0L-17 85', [roll(-26, 26), roll(-70, -15)]));
  return {
    draw: [line(streaks.join(''), downwards(-70, 70, '#a8d0e000', '#a8d0e038', '#a8d0e008'), 0.7)],
    velocity: [-speed / 5, speed],
    scatter: { count, scale: [0.7, 1.2] },
  };
}

export const mountain: Scenery = {
  sky: ['#264058', '#1d3a4a', '#16283f'],
  planes: [
    { draw: farRange(), size: [416, 616], tile: 'y', velocity: [0, 0.22] },
    { draw: range(), size: [416, 880], tile: 'y', velocity: [0, 0.45] },
    {
      frames: [4, 5, 6].map((seed) => mist(300, '#7fb0b4', seed)),
      opacity: 0.13,
      velocity: [-0.3, 0.7],
      scatter: { count: 4, variants: true },
    },
    ...[1, -1].map((side) => grove(side, 0.95, bamboo(side, [13, 31, 46], 6, '#0f2a30', '#1a423f'))),
    ...[1, -1].map((side) => grove(side, 1.4, bamboo(side, [2, 22], 11, '#0c2426', '#22523f'))),
    bough(1),
    bough(-1),
    rain(14, 9),
    {
      draw: [flat(MAPLE, '#8a3a3a80', { scale: 0.6 })],
      spin: 4,
      velocity: [-1.3, 2.4],
      scatter: { count: 8, scale: [0.7, 1.2], sway: 20 },
    },
  ],
};
