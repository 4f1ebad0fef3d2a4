import type { Figure, Look, Paint, Plane } from 'hantei';

const INK = '#0b0d1f';
const downwards = (half: number, ...stops: string[]): Paint => ({ linear: [0, -half, 0, half], stops });
const haze = (radius: number, color: string): Figure => ({
  circle: radius,
  fill: { radial: [0, 0, radius], stops: [`${color}55`, `${color}22`, `${color}00`] },
});
/** The right half of a piece of armour. */
const plate = (path: string, fill: Paint): Figure => ({ path, fill, stroke: INK, width: 0.8, mirror: true });
const flame = (length: number): Figure[] => [
  {
    path: `M-2.5 0Q-3 4 0 ${length}Q3 4 2.5 0Z`,
    at: [4, 0],
    mirror: true,
    fill: '#bdf3ff',
    glow: 4,
    glowColor: '#1e90ff',
  },
];
const stars = (count: number, speed: number, star: Figure): Plane => ({
  draw: [star],
  velocity: [0, speed],
  scatter: { count, scale: [0.6, 1.2] },
});

export const look: Look = {
  kinds: {
    player: {
      color: '#5ce1ff',
      bank: 10,
      draw: [
        plate('M14-5 16-9 18-5V15L14 12Z', '#38b6ff'),
        plate('M3-6 15 5V11L3 12Z', downwards(10, '#fff', '#7f95c4')),
        { path: 'M7 2 13 7V9L7 5Z', fill: '#ff5470', mirror: true },
        plate('M0-19Q4-13 5-2L7 14H2L0 11', downwards(18, '#fff', '#e3ebff', '#6d80ad')),
        { ellipse: [2.4, 5.5], at: [0, -2], fill: downwards(5, '#c9fbff', '#0a6cff'), stroke: INK, width: 0.8 },
      ],
      parts: [{ frames: [13, 17, 11, 15].map(flame), ticks: 2, at: [0, 13], blend: 'add', behind: true }],
    },
    bolt: {
      color: '#5ce1ff',
      blend: 'add',
      draw: [
        {
          ellipse: [2, 11],
          at: [4, 0],
          mirror: true,
          fill: downwards(11, '#fff', '#39c5ff', '#1e60ff20'),
          glow: 4,
          glowColor: '#1e90ff',
        },
      ],
    },
    enemy1: {
      color: '#ffa03d',
      draw: [
        plate('M7-9 24-20 27 6 8 7Z', downwards(16, '#39305e', '#8474b8')),
        plate('M22-24 32-15V8L25 24 22 8Z', downwards(24, '#9c2140', '#ff6b4a', '#ffc46b')),
        { path: 'M12-6 19-10M12-1 19-4M27-12V6', stroke: '#ffe2a8', width: 1.2, mirror: true },
        plate('M0-17 5-22 12-10V5L5 21 3 14H0', downwards(20, '#7c1c44', '#e8485a', '#ff9a5c')),
        { circle: 7, fill: INK },
      ],
      parts: [
        {
          frames: [2, 4, 7].map((glow) => [
            { circle: 4.2, glow, fill: { radial: [0, 0, 4.2], stops: ['#fff', '#ffc933'] } },
          ]),
          loop: 'bounce',
        },
      ],
    },
    orb: { color: '#ff4d9d' },
    needle: {
      color: '#ffc933',
      draw: [
        { ellipse: [4.4, 9], fill: '#ffc933', stroke: INK, glow: 4, glowColor: '#ff9500' },
        { ellipse: [2.2, 6], fill: '#fff' },
      ],
    },
  },
  stages: [
    {
      scenery: {
        sky: ['#060818', '#0e1236', '#1a1442'],
        planes: [
          {
            frames: [[haze(170, '#3b3fd0')], [haze(130, '#9b2fa8')], [haze(150, '#0f7fa8')]],
            velocity: [0, 0.2],
            scatter: { count: 5, variants: true },
          },
          stars(90, 0.3, { circle: 0.8, fill: '#aebcff', opacity: 0.6 }),
          {
            at: [400, 130],
            velocity: [0, 0.12],
            draw: [
              {
                circle: 92,
                fill: { radial: [-45, -50, 150], stops: ['#3f78b0', '#1c3270', '#080b22'] },
                glow: 16,
                glowColor: '#3c7dff90',
              },
              ...[-52, -20, 8, 44].map((y): Figure => ({
                path: `M-99 ${y}q99 40 198 0`,
                angle: -20,
                stroke: '#080b2230',
                width: 8 + (y % 7),
                blend: 'inside',
              })),
              {
                path: 'M-91-14C-190 8-150 30 0 30S190 8 91-14',
                angle: -20,
                stroke: { linear: [-150, 0, 150, 0], stops: ['#8fb4f080', '#34488850'] },
                width: 7,
              },
            ],
          },
          stars(28, 1, { circle: 1, fill: '#dfe6ff', opacity: 0.7 }),
          stars(9, 6, { ellipse: [0.6, 20], fill: downwards(20, '#8fb4ff00', '#8fb4ff70') }),
        ],
      },
      music: {
        tempo: 144,
        voices: [
          {
            instrument: 'lead',
            steps: 2,
            echo: 0.3,
            notes: `e5:3 a4 c5:2 e5 g5 | f5:3 e5 c5:2 a4:2 | b4:3 d5 g5:2 f5 d5 | e5:6 . b4
              | e5:3 a4 c5:2 e5 a5 | c6:3 b5 a5:2 f5:2 | g5:3 a5 b5:2 d6:2 | b5:4 g#5:3 .`,
          },
          {
            instrument: 'pluck',
            volume: 0.25,
            pan: 0.5,
            notes: '(a3 e4 a4 c5)x4 (f3 c4 f4 a4)x4 (g3 d4 g4 b4)x4 (e3 b3 e4 g#4)x4',
          },
          { instrument: 'bass', steps: 2, notes: '(a1 a2)x4 (f1 f2)x4 (g1 g2)x4 (e1 e2)x4' },
          { instrument: 'drums', notes: '(k . h . s . h k . . k+h . s . h .)x3 k . h . s . h k . k s . s s t t' },
        ],
      },
    },
  ],
  theme: { background: '#04050f', accent: '#5ce1ff', danger: '#ff5470' },
};
