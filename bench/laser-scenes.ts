/** The scenes of the laser workloads. Each is played through the public API, by this version and by the release. */
import { Button, Random, type Definition, type Kind, type Program, type World } from 'hantei';
import { game } from './hantei.ts';
import type { Engine } from './release.ts';
import { FIELD, makeScene } from './scene.ts';

export interface LaserScene {
  readonly name: string;
  start(engine: Engine): World;
}

/** The ship crosses the field and comes back. */
export const inputAt = (tick: number): number => (tick & 128 ? Button.left : Button.right);

function gameWith(kinds: Record<string, Kind>): Definition {
  const base = game('wrap');
  return { ...base, kinds: { ...base.kinds, ...kinds } };
}

const forever = (run: Program): Program => [{ op: 'repeat', run }];

/** The ways to turn, at about that many degrees a tick. */
const TURNS = {
  steady: (rate: number): Program => [{ op: 'change', property: 'turnRate', to: rate }],
  eased: (rate: number): Program =>
    forever([
      { op: 'change', property: 'direction', to: ['+', 'direction', rate * 90], over: 90, ease: 'in-out' },
      { op: 'wait', ticks: 90 },
    ]),
  weaving: (rate: number): Program =>
    forever(
      [rate, -rate].flatMap((turn): Program => [
        { op: 'change', property: 'direction', to: ['+', 'direction', turn * 40], over: 40 },
        { op: 'wait', ticks: 40 },
      ]),
    ),
};

/** Enemies' shots of two kinds that turn opposite ways, from random places in the top `depth` of the field. */
function scattered(name: string, n: number, kind: Kind, turn: keyof typeof TURNS, rate: number, depth = 1): LaserScene {
  const turning = (by: number): Kind => ({ faction: 'enemy-shot', ...kind, run: TURNS[turn](by) });
  const definition = gameWith({ left: turning(-rate), right: turning(rate) });
  const start = (engine: Engine): World => {
    const world = new engine.World(definition);
    const random = new Random(1);
    for (let i = 0; i < n; i++) {
      const [x, y, direction] = [FIELD, FIELD * depth, 360].map((most) => random.next() * most);
      world.spawn(i % 2 === 0 ? 'left' : 'right', x, y, { direction });
    }
    return world;
  };
  return { name, start };
}

/** Enemies that each carry a ring of lasers, which give a warning, sweep round and are fired anew. */
function lighthouses(n: number): LaserScene {
  const ring: Program = [
    { op: 'fire', kind: 'ray', ways: 8, direction: ['*', 'random', 360], speed: 0, attached: true },
    { op: 'wait', ticks: 150 },
  ];
  const definition = gameWith({
    ray: {
      faction: 'enemy-shot',
      laser: { length: 400, width: 10, warning: 30, duration: 120 },
      run: TURNS.eased(0.5),
    },
    tower: { faction: 'enemy', size: [32, 32], edge: 'bounce', run: forever(ring) },
  });
  const start = (engine: Engine): World => {
    const world = new engine.World(definition);
    const { x, y, vx } = makeScene(0, 0, n / 8).enemies;
    x.forEach((_, i) => world.spawn('tower', x[i], y[i] / 2, { vx: vx[i], vy: 0 }));
    return world;
  };
  return { name: 'attached', start };
}

export function turningScenes(n: number): LaserScene[] {
  const laser = (length: number): Kind => ({ laser: { length, width: 6 }, speed: 0 });
  return [
    scattered('short, far, slow', n, laser(100), 'steady', 0.5, 0.5),
    scattered('short, near, fast', n, laser(100), 'eased', 3),
    scattered('short, flying', n, { ...laser(60), speed: 2, edge: 'wrap' }, 'steady', 1),
    scattered('middling', n, laser(250), 'weaving', 1),
    scattered('long, slow', n, laser(600), 'eased', 0.3, 0.5),
    scattered('long, fast', n, laser(600), 'steady', 3),
    lighthouses(n),
  ];
}

export function curvedScenes(n: number): LaserScene[] {
  const trail = (speed: number, edge: Kind['edge']): Kind => ({ trail: { ticks: 64, width: 6 }, speed, edge });
  return [
    scattered('circling', n, trail(2, 'keep'), 'steady', 2),
    scattered('weaving', n, trail(3, 'bounce'), 'weaving', 2),
    scattered('fast', n, trail(6, 'wrap'), 'eased', 1),
  ];
}

/** One laser of the player's in the middle of `n` drifting enemies. */
export function sweepingScenes(n: number): LaserScene[] {
  const sweeping = (name: string, length: number, rate: number): LaserScene => {
    const ray: Kind = { faction: 'player-shot', laser: { length, width: 8 }, speed: 0, run: TURNS.steady(rate) };
    const start = (engine: Engine): World => {
      const world = new engine.World(gameWith({ ray }));
      const { x, y, vx, vy } = makeScene(0, 0, n).enemies;
      x.forEach((_, i) => world.spawn('enemy', x[i], y[i], { vx: vx[i], vy: vy[i] }));
      world.spawn('ray', FIELD / 2, FIELD / 2);
      return world;
    };
    return { name, start };
  };
  return [sweeping('slow', 500, 1), sweeping('middling', 400, 3), sweeping('fast', 500, 6)];
}
