import type { Look, Plane } from 'hantei';

const INK = '#1d0f24';
const TRIM = '#ffb36b';

/** A row of dunes, `depth` pixels high at the foot of the field. */
const dunes = (width: number, depth: number, fill: string, pace: number): Plane => ({
  draw: [
    {
      path: `M${-width / 2} ${-depth / 3}q${width / 4} ${-depth / 3} ${width / 2} 0t${width / 2} 0v${depth}h${-width}Z`,
      fill,
    },
  ],
  size: [width, depth],
  at: [0, 360 - depth / 2],
  tile: 'x',
  velocity: [-pace, 0],
});

export const look: Look = {
  kinds: {
    plane: {
      color: '#fff3d6',
      draw: [
        { path: 'M-21-10H-16L-10-3H10Q20-2 21 2Q4 7-19 2Z', fill: '#fff3d6', stroke: INK },
        { path: 'M1-3Q6-9 11-3Z', fill: '#3df0ff', stroke: INK },
        { path: 'M8 2-4 10H-10L-4 2Z', fill: '#e5484d', stroke: INK },
      ],
    },
    tracer: { blend: 'add', draw: [{ ellipse: [9, 1.5], fill: '#ffe9a8', glow: 4 }] },
    bomb: { turns: true, draw: [{ ellipse: [3, 5], fill: '#fff3d6', stroke: INK }] },
    glider: {
      color: TRIM,
      draw: [
        { path: 'M-15 0 15-9 8 0 15 9Z', fill: INK, stroke: TRIM },
        { circle: 2, at: [-2, 0], fill: '#3df0ff', glow: 4 },
      ],
    },
    mortar: {
      color: TRIM,
      draw: [
        { box: [8, 22], at: [-4, -3], angle: -25, fill: INK, stroke: TRIM },
        { path: 'M-18 13a18 15 0 0 1 36 0Z', fill: INK, stroke: TRIM },
      ],
    },
    spire: {
      draw: [
        {
          path: 'M-35 95-16 50-19-10-11-50-15-84-2-95 13-86 11-40 19 0 16 56 35 95Z',
          fill: '#2b142e',
          stroke: '#e0785c',
        },
      ],
    },
    dreadnought: {
      color: TRIM,
      draw: [
        { path: 'M40 0 70-42H84L74 0 84 42H70Z', fill: '#4a2248', stroke: TRIM },
        { path: 'M-40 20-32 42H18L30 20Z', fill: INK, stroke: TRIM },
        { ellipse: [76, 30], fill: { linear: [0, -30, 0, 30], stops: ['#8a4468', INK] }, stroke: TRIM },
        ...[12, 24].map((radius) => ({ ellipse: [76, radius] as const, stroke: `${TRIM}50` })),
        { path: 'M-26 35H14', stroke: '#ffe9a8', width: 3, glow: 5 },
        { circle: 7, at: [-70, 0], fill: '#3df0ff', glow: 10 },
      ],
    },
  },
  stages: [
    {
      name: 'The Canyon',
      scenery: {
        sky: ['#241a4a', '#6b2f63', '#c9545a', '#f09a5a'],
        planes: [
          { draw: [{ circle: 46, fill: '#ffc97a', glow: 30 }], at: [400, 235] },
          {
            draw: [{ ellipse: [70, 3], fill: '#ffb98a30' }],
            velocity: [-0.4, 0],
            scatter: { count: 9, band: [20, 200], scale: [0.5, 1.5] },
          },
          dunes(520, 150, '#9c4258', 0.4),
          dunes(380, 90, '#672c4e', 1),
          dunes(260, 30, '#2b142e', 2),
        ],
      },
    },
  ],
  bosses: { dreadnought: { name: 'Dreadnought' } },
  theme: { background: '#140a1a', accent: TRIM },
};
