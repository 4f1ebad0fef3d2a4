/** The title: a crane crosses the moon, over a mountain and a sea of wave crests. */
import type { Plane, Scenery } from 'hantei';
import { cloud, crests, mist } from '../motifs.ts';
import { mix } from '../palette.ts';
import { downwards, flat } from '../paper.ts';
import { moon, twinkles } from './heavens.ts';

const peak = [
  flat(
    'M-230 110Q-80 70 -24 0L-12 3L-2 -1L10 3L22 0Q80 70 230 110Z',
    downwards(0, 110, '#2c3a80', '#1c2560', '#33306c'),
  ),
  flat(
    'M-24 0L-12 3L-2 -1L10 3L22 0Q36 17 54 31L36 25L38 39L22 26L16 42L5 27L-6 44L-13 26L-30 40L-30 24L-55 31Q-37 17 -24 0Z',
    downwards(0, 44, '#9aa4d8', '#5866ac'),
  ),
];

function swell(row: number): Plane {
  const radius = 13 + row * 4;
  return {
    draw: crests([3, 4, 3, 4], radius, mix('#222c70', '#0c1238', row / 4), mix('#4c60b0', '#2c3e88', row / 4)),
    size: [2 * radius, 100],
    tile: 'x',
    at: [0, 410 + row * (18 + row * 2.2)],
    velocity: [row % 2 ? 0.12 : -0.12, 0],
  };
}

export const titleScenery: Scenery = {
  sky: ['#080a28', '#151c54', '#33286a', '#6a3a68', '#151c54'],
  planes: [
    { ...twinkles, velocity: [0.03, 0] },
    { draw: moon(70, '#e8d8a8', '#b89868'), at: [290, 80] },
    { draw: peak, at: [130, 296] },
    {
      frames: [1, 2].map((seed) => mist(260, '#b894c8', seed)),
      opacity: 0.2,
      velocity: [0.12, 0],
      scatter: { count: 3, band: [340, 390], variants: true },
    },
    {
      draw: cloud('#4a4490', '#1f1c58', '#7a6cb0'),
      velocity: [-0.1, 0],
      scatter: { count: 3, band: [40, 180], scale: [0.8, 1.3] },
    },
    ...[0, 1, 2, 3, 4].map(swell),
  ],
};
