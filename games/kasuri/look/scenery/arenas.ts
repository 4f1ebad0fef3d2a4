/** Where the bosses are fought. A mid-boss only dims its stage; a boss has a place of its own. */
import { sinDeg, type Color, type Figure, type Pair, type Plane, type Scenery } from 'hantei';
import { BLADE, cloud, crests, MAPLE, mist, SPARKLE, splashCloth } from '../motifs.ts';
import { faded, GOLD } from '../palette.ts';
import { downwards, flat, halo, line, outwards, pasted } from '../paper.ts';
import { brush, dice, moved, oval, polar, rectangle, rosette, spread, times } from '../paths.ts';
import { cloudBank, twinkles } from './heavens.ts';
import { rain } from './mountain.ts';

const ABOVE: Pair = [192, 130];

/** A great crest that turns slowly behind a mid-boss. */
function crestOf(emblem: string, color: Color): Scenery {
  const draw: Figure[] = [
    line(oval(0, 0, 168) + oval(0, 0, 163) + oval(0, 0, 112), color, 1.2),
    flat(rosette(moved(emblem, [0, -138], 1.8), 16), color),
    line(rosette('M0 -60L0 -108', 48), outwards([0, 0], 108, faded(color, 0), faded(color, 0), color), 1),
  ];
  return { sky: ['#05061c90', '#05061c30'], planes: [{ draw, at: ABOVE, spin: 0.12, opacity: 0.17 }] };
}

export const lanternCrest = crestOf('M0 -11C2 -4 8 -2 6 5Q0 12 -6 5C-8 -1 -2 -3 0 -11Z', '#f09a50');
export const tenguCrest = crestOf(MAPLE, '#e07858');
export const rabbitCrest = crestOf(SPARKLE, GOLD);

function falls(seed: number, count: number, width: number, color: Color, speed: number): Plane {
  const roll = dice(seed);
  const streams = times(count, () => {
    const [x, y, half] = [roll(-170, 170), roll(-256, 256), roll(60, 170)];
    return brush(
      spread(12, y - half, y + half).map((down) => [x + 2 * sinDeg(down + x), down]),
      width * roll(0.4, 1),
    );
  });
  return { draw: [flat(streams.join(''), color)], size: [360, 512], tile: 'y', velocity: [0, speed] };
}

function cliff(side: number): Plane {
  const roll = dice(side + 20);
  const ledges = times(9, (i) => {
    const [reach, y] = [roll(30, 62), i * 57 - 256];
    const rock = `M0 ${y - 14}L${side * reach * 0.7} ${y - 8}L${side * reach} ${y + 6}L${side * reach * 0.84} ${y + 40}L${side * reach * 0.5} ${y + 78}L0 ${y + 84}Z`;
    const tuft = [-50, -20, 8, 40].map((lean) => moved(BLADE, [side * reach * 0.62, y - 6], roll(1.2, 2), lean));
    return [
      flat(rock, downwards(y - 10, y + 70, '#232a62', '#0b0f30'), { stroke: '#080a24' }),
      line(
        `M${side * reach * 0.7} ${y - 5}L${side * reach * 0.6} ${y + 20}L${side * reach * 0.35} ${y + 44}`,
        '#0b0f30',
        1.2,
      ),
      flat(tuft.join(''), '#24506a'),
    ];
  });
  return { draw: ledges.flat(), size: [130, 513], tile: 'y', at: [192 - side * 202, side * 40], velocity: [0, 1] };
}

export const waterfall: Scenery = {
  sky: ['#172258', '#101844', '#0a0f32'],
  planes: [
    falls(1, 40, 16, '#0a103860', 2),
    falls(2, 60, 3.5, '#6f88d828', 3.6),
    cliff(1),
    cliff(-1),
    {
      frames: [1, 2].map((seed) => mist(280, '#9ab4f0', seed)),
      opacity: 0.1,
      velocity: [0, -0.5],
      scatter: { count: 3, variants: true },
    },
    {
      draw: crests([5, 6, 5, 6, 5, 6], 22, '#0f1644', '#27366f'),
      size: [44, 80],
      tile: 'x',
      at: [0, 492],
      velocity: [0.25, 0],
    },
  ],
};

function vortex(arms: number, width: number, color: Color): Figure {
  const arm = brush(
    spread(40, 0, 1).map((t) => polar(50 + 390 * t * t + 40 * t, 250 * t)),
    width,
  );
  return flat(rosette(arm, arms), color);
}

const STORM = ['#2a2f52', '#11142c', '#454c78'] as const;

export const storm: Scenery = {
  sky: ['#2a2c5c', '#1a2044', '#10283a'],
  planes: [
    {
      draw: [halo(190, '#7078c0', 0.3), vortex(5, 44, '#07081c70'), vortex(15, 3, '#7f8cd024')],
      at: ABOVE,
      spin: -0.3,
    },
    ...[-4, 388].map((x) => cloudBank(x, x < 0 ? 1.6 : -1.6, 1.15, [...STORM])),
    rain(22, 12),
  ],
};

const warpThreads = (color: Color): Plane => ({
  draw: [
    line(
      spread(33, -192, 192)
        .map((x) => `M${x * 0.3} -266L${x * 1.25} 266`)
        .join(''),
      downwards(-266, 266, faded(color, 0.06), faded(color, 0.24)),
      0.7,
    ),
  ],
});

/** The cloth on the loom, which grows towards the crane. */
const cloth: Plane = {
  draw: [
    line(splashCloth(7, 4, 56), '#7f94e826', 1.2),
    line(
      spread(20, -76, 76)
        .map((y) => `M-200 ${y}L200 ${y}`)
        .join(''),
      '#7f94e80c',
      1,
    ),
  ],
  size: [400, 160],
  tile: 'y',
  velocity: [0, 0.5],
};

const NIGHT_CLOUD = ['#3d3178', '#1a1546', '#6a5690'] as const;
const DAWN_CLOUD = ['#7a4670', '#3a2454', '#a86a70'] as const;

function seaOfClouds(colors: readonly [Color, Color, Color]): Plane[] {
  return [1, 1.5].map((scale, row) => ({
    draw: [
      ...times(4, (i) => pasted(cloud(...colors), [(i - 1.5) * 70 * scale, (i % 2) * 9], scale)).flat(),
      flat(rectangle(-140 * scale, 16, 280 * scale, 40), colors[1]),
    ],
    size: [280 * scale, 100],
    tile: 'x',
    at: [0, 478 + row * 28],
    velocity: [0.15 + row * 0.2, 0],
  }));
}

export const loom: Scenery = {
  sky: ['#0a0828', '#16104a', '#2a1650'],
  planes: [
    { draw: [halo(230, '#6a54d0', 0.3)], at: ABOVE },
    cloth,
    warpThreads(GOLD),
    twinkles,
    ...seaOfClouds(NIGHT_CLOUD),
  ],
};

export const daybreak: Scenery = {
  sky: ['#14184c', '#282264', '#4a2862', '#743c50'],
  planes: [
    {
      draw: [
        ...spread(6, 330, 105).map((circle): Figure => ({ circle, fill: '#f0a8600d' })),
        { circle: 72, fill: downwards(-72, 20, '#98683f', '#8a4648') },
      ],
      at: [192, 474],
    },
    warpThreads('#f0b890'),
    {
      frames: [7, 8, 9].map((seed) => mist(280, '#e890a0', seed)),
      opacity: 0.16,
      velocity: [0.25, 0],
      scatter: { count: 5, band: [200, 450], variants: true },
    },
    ...seaOfClouds(DAWN_CLOUD),
  ],
};
