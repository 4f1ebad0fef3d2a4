/** The worlds that the drawing benchmarks draw: bullets that drift and wrap. */
import { World, type Appearance, type Figure, type Game, type Kind } from 'hantei';

export const SIDE = 512;
export const SPRITE = 8;

type Sort = readonly [Appearance, Partial<Kind>?, params?: Record<string, number>];

function scatter(n: number, sorts: readonly Sort[]): World {
  const shot = { faction: 'enemy-shot', size: [SPRITE, SPRITE], edge: 'wrap' } as const;
  const game: Game = {
    field: [SIDE, SIDE],
    kinds: Object.fromEntries(sorts.map(([, kind], i) => [`shot${i}`, { ...shot, ...kind }])),
    look: { kinds: Object.fromEntries(sorts.map(([look], i) => [`shot${i}`, look])), stages: [{ scenery: {} }] },
  };
  const world = new World(game);
  const draw = (most: number): number => world.random() * most;
  for (let i = 0; i < n; i++) {
    const sort = Math.floor(draw(sorts.length));
    world.spawn(`shot${sort}`, draw(SIDE), draw(SIDE), { vx: draw(4) - 2, vy: draw(4) - 2, ...sorts[sort][2] });
  }
  world.step();
  return world;
}

/** A sprite of squares, by side and colour. It is opaque and not plain, so that a picture of any number has detail. */
export const SQUARES = [
  [SPRITE - 2, '#ccc'],
  [SPRITE - 4, '#333'],
] as const;

export const still = (n: number): World =>
  scatter(n, [[{ draw: SQUARES.map(([side, fill]) => ({ box: [side, side], fill })) }]]);

const dart = (fill: string): Figure[] => [{ path: 'M0 -3L3 3L0 1L-3 3Z', fill }];
const frames = ['#f44', '#4f4', '#44f'].map(dart);
const MIXED: readonly Sort[] = [
  [{ draw: dart('#888') }],
  [{ frames, ticks: 3 }],
  [{ frames, ticks: 7, loop: 'bounce', spin: 5.5 }],
  [{ frames }, { turns: true }],
  [{ draw: dart('#123'), blend: 'add', turns: true }],
  [{ draw: dart('#fff'), spin: -9 }, {}, { 'style.tint': 0xff8020 }],
];

/** Still, animated, spinning, turning, additive and tinted bullets, in a random order. */
export const mixed = (n: number): World => scatter(n, MIXED);

/** The same, and all of them curve. */
export function curving(n: number): World {
  const run = [{ op: 'change', property: 'turnRate', to: 1.5 }] as const;
  return scatter(
    n,
    MIXED.map(([look, kind, params]) => [look, { ...kind, run }, params]),
  );
}
