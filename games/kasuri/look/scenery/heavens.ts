/** Stage 3: above the clouds, along the River of Heaven. */
import { sinDeg, type Figure, type Pair, type Plane, type Scenery } from 'hantei';
import { cloud, SPARKLE, splashCross } from '../motifs.ts';
import { flat, halo, line, outwards, pasted } from '../paper.ts';
import { brush, dice, moved, oval, spread, through, times } from '../paths.ts';

const REACH = 768;
const meander = (y: number): number => 80 * sinDeg((360 * y) / REACH);

/** The Milky Way, as gold and silver dust sprinkled on lacquer. */
function starRiver(): Figure[] {
  const roll = dice(11);
  const dust = (count: number, width: number, radius: number): string =>
    times(count, () => {
      const y = roll(-REACH / 2, REACH / 2);
      const size = radius * roll(0.5, 1);
      return `M${meander(y) + roll(-width, width) + roll(-width, width)} ${y}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`;
    }).join('');
  const streams = times(26, () => {
    const [top, x] = [roll(-REACH / 2, REACH / 2), roll(-62, 62)];
    return brush(
      spread(24, top - 110, top + 110).map((y) => [meander(y) + x, y]),
      roll(0.8, 2.4),
    );
  });
  return [
    ...times(12, (i) => halo(125, i % 3 ? '#4f55c8' : '#8a4fb8', 0.2, [meander(i * 64), i * 64 - (i < 6 ? 0 : REACH)])),
    flat(streams.join(''), '#9aa4f020'),
    flat(dust(700, 46, 0.9), '#aab4f070'),
    flat(dust(160, 60, 1.3), '#d8b87870'),
    flat(dust(260, 190, 0.9), '#8f9ce060'),
  ];
}

function constellation(seed: number): Figure[] {
  const roll = dice(seed);
  const stars = times(6, (i): Pair => [i * 19 - 48 + roll(-9, 9), roll(-28, 28)]);
  return [
    line(through(stars), '#b99c6040', 0.7),
    flat(stars.map((at) => moved(SPARKLE, at, roll(0.25, 0.5))).join(''), '#c4a86c90'),
  ];
}

export function moon(radius: number, light: string, dark: string): Figure[] {
  const seas =
    oval(-0.3, -0.25, 0.3, 0.22) +
    oval(0.05, -0.42, 0.2, 0.15) +
    oval(-0.42, 0.15, 0.17, 0.24) +
    oval(0.36, 0.05, 0.15);
  return [
    halo(radius * 1.9, light, 0.55),
    { circle: radius, fill: outwards([radius * 0.3, -radius * 0.3], radius * 1.5, light, dark) },
    flat(moved(seas, [0, 0], radius), dark, { opacity: 0.3 }),
  ];
}

/** Clouds heaped along one edge of the field. */
export function cloudBank(x: number, speed: number, scale: number, colors: Parameters<typeof cloud>): Plane {
  const roll = dice(x + scale * 10);
  const puff = cloud(...colors);
  const count = Math.round(13 / scale);
  return {
    draw: times(count, (i) => pasted(puff, [roll(-24, 24), (i * 512) / count - 256], scale * roll(0.85, 1.2))).flat(),
    size: [200, 512],
    tile: 'y',
    at: [x, x],
    velocity: [0, speed],
  };
}

export const twinkles: Plane = {
  frames: [0.3, 0.4, 0.55, 0.7].map((opacity) => [line(splashCross(3.4, 1), '#8f9ce0', 0.45, { opacity })]),
  ticks: 14,
  loop: 'bounce',
  velocity: [0, 0.4],
  scatter: { count: 22, scale: [0.6, 1.3] },
};

export const heavens: Scenery = {
  sky: ['#060620', '#0e0d34', '#1b1448'],
  planes: [
    { draw: starRiver(), size: [416, REACH], tile: 'y', velocity: [0, 0.22] },
    { draw: moon(58, '#565a94', '#2c2e66'), at: [286, 70], velocity: [0, 0.07] },
    {
      frames: [1, 2, 3, 4].map(constellation),
      velocity: [0, 0.32],
      scatter: { count: 4, angle: [-70, 70], variants: true },
    },
    twinkles,
    ...[6, 378].map((x) => cloudBank(x, 0.8, 0.85, ['#292664', '#15143e', '#3f3c84'])),
    {
      draw: cloud('#35307a', '#1a1748', '#544c9c'),
      opacity: 0.5,
      velocity: [0.1, 1.2],
      scatter: { count: 3, scale: [0.7, 1.2] },
    },
    ...[-22, 406].map((x) => cloudBank(x, 1.7, 1.3, ['#3d3178', '#1a1546', '#6a5690'])),
  ],
};
