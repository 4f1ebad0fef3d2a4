import type { SeekableRun } from './seekable-run.ts';

/** Ticks between the points of a path. */
const STRIDE = 3;
/** Ticks before and after the present. Shots get short paths, or a dense pattern would be a tangle. */
const SHOT_REACH = [12, 45];
const SHIP_REACH = [120, 120];
const MOST_PATHS = 4000;

/** Where an object has been and will be. */
export interface Path {
  readonly type: 'shot' | 'enemy' | 'player' | 'chosen';
  /** Tick count, x and y of each point. */
  readonly points: number[];
}

/** The paths of the ships and enemies' shots that are alive now, or of the chosen object alone. */
export function tracePaths(run: SeekableRun, chosen: number | undefined, everything: boolean): Path[] {
  const { layers, tick: now, player } = run.world;
  const paths = new Map<number, Path>();
  if (chosen !== undefined) paths.set(chosen, { type: 'chosen', points: [] });
  for (const layer of everything ? [layers.ships, layers.enemyShots] : []) {
    for (let slot = 0; slot < layer.slots && paths.size < MOST_PATHS; slot++) {
      const id = layer.id[slot];
      const type = id === player?.id ? 'player' : layer === layers.ships ? 'enemy' : 'shot';
      if (!Number.isNaN(layer.x[slot]) && !paths.has(id)) paths.set(id, { type, points: [] });
    }
  }

  const first = now - Math.floor(Math.min(now, SHIP_REACH[0]) / STRIDE) * STRIDE;
  const ticks = Array.from({ length: (now + SHIP_REACH[1] - first) / STRIDE + 1 }, (_, i) => first + i * STRIDE);
  run.visitTicks(ticks, ({ tick }) => {
    const shots = tick >= now - SHOT_REACH[0] && tick <= now + SHOT_REACH[1];
    for (const layer of [layers.ships, layers.enemyShots, layers.playerShots, layers.items]) {
      const { id, x, y, slots } = layer;
      const whole = layer === layers.ships || (layer === layers.enemyShots && shots);
      for (let slot = 0; slot < slots; slot++) {
        if ((whole || id[slot] === chosen) && !Number.isNaN(x[slot]))
          paths.get(id[slot])?.points.push(tick, x[slot], y[slot]);
      }
    }
  });
  return [...paths.values()];
}
