// Nothing here changes how the game plays. A sprite is figures around (0, 0), or an `image` file.
import type { Appearance, Figure, Look } from 'hantei';

/** A glowing bell with swaying arms. */
function jellyfish(color: string, scale: number): Appearance {
  const arms = (sway: number): Figure[] =>
    [3, 8, 13].map((x) => ({
      path: `M${x} 5q${sway} 7 0 13t0 ${18 - x}`,
      stroke: `${color}b0`,
      width: 1.2,
      mirror: true,
      scale,
    }));
  const bell = 'M0-18C12-18 19-8 19 3Q15 9 10 5Q5 10 0 6';
  return {
    color,
    frames: [-5, -2, 2, 5].map(arms),
    loop: 'bounce',
    draw: [
      {
        path: bell,
        fill: { radial: [0, -6, 22], stops: [`${color}e0`, '#2a1f6b'] },
        stroke: color,
        glow: 8,
        mirror: true,
        scale,
      },
      { path: 'M0-3C2-13 11-7 0-3C11-3 5 5 0-3', fill: '#ffffffb0', mirror: true, scale },
    ],
  };
}

export const look: Look = {
  kinds: {
    ship: {
      color: '#7df9e1',
      bank: 12,
      draw: [
        { path: 'M0-10Q9-4 15 9Q7 6 3 12H0', fill: '#1fb8b0', stroke: '#7df9e1', glow: 4, mirror: true },
        { path: 'M0-17Q7-4 3 10L0 17', fill: '#f0fffc', mirror: true },
        { ellipse: [2, 4.5], at: [0, -3], fill: '#0b4a6e' },
      ],
    },
    dart: { blend: 'add', draw: [{ ellipse: [2, 8], fill: '#7df9e1', glow: 4 }] },
    pearl: { draw: [{ circle: 6, fill: { radial: [-2, -2, 8], stops: ['#fff', '#7fe0b0'] }, glow: 6 }] },
    minnow: {
      color: '#ff9357',
      turns: true,
      draw: [
        { path: 'M0 5 7 16 0 13M4-4 13 4 4 3', fill: '#ffd0a1', mirror: true },
        { path: 'M0-15Q12-6 0 10', fill: '#ff9357', glow: 4, mirror: true },
        { circle: 1.4, at: [3, -8], fill: '#301020', mirror: true },
      ],
    },
    jelly: jellyfish('#8fb8ff', 1),
    queen: jellyfish('#d49bff', 2.2),
  },
  stages: [
    {
      name: 'The Reef',
      scenery: {
        sky: ['#0a4662', '#07264a', '#050d26'],
        planes: [
          {
            draw: [
              {
                path: 'M-14-260H14L60 260H-60Z',
                fill: { linear: [0, -260, 0, 260], stops: ['#9ff0ff20', '#9ff0ff00'] },
              },
            ],
            velocity: [0.1, 0],
            scatter: { count: 6, band: [180, 230], angle: [8, 16] },
          },
          { draw: [{ circle: 1, fill: '#9fdcff80' }], velocity: [0, 0.5], scatter: { count: 70, sway: 6 } },
          {
            draw: [{ circle: 5, stroke: '#9fdcff38' }],
            velocity: [0, 1.4],
            scatter: { count: 14, scale: [0.5, 1.6], sway: 10 },
          },
        ],
      },
      music: {
        tempo: 116,
        voices: [
          {
            instrument: 'bell',
            steps: 2,
            echo: 0.4,
            notes: 'a4:3 d5 f5:2 e5:2 | d5:3 f5 bb4:4 | c5:3 f5 a5:2 g5:2 | e5:6 . .',
          },
          { instrument: 'bass', steps: 2, notes: '(d2 d3)x4 (bb1 bb2)x4 (f2 f3)x4 (c2 c3)x4' },
          { instrument: 'drums', notes: 'k . h . s . h h' },
        ],
      },
    },
  ],
  bosses: { queen: { name: 'The Moon Queen' } },
  phases: { ripples: 'Ripples', whirlpool: 'Whirlpool' },
  theme: { background: '#030918', accent: '#7df9e1' },
};
