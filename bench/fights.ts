import { Button, World, type Game } from 'hantei';
import kasuri from '../dist/games/kasuri/index.js';
import type { Engine } from './release.ts';

/** The game, with bosses whose phases never end. */
export function withEndlessPhases(game: Game): Game {
  const kinds = Object.entries(game.kinds).map(([name, kind]) => {
    const phases = kind.phases?.map(({ timeout, ...phase }) => ({ ...phase, life: 1e15 }));
    return [name, { ...kind, phases }] as const;
  });
  return { ...game, kinds: Object.fromEntries(kinds) };
}

export const endless = withEndlessPhases(kasuri);

/** A world for each boss attack on hard, with the ship invincible and at full power. */
export function fights(game = endless, engine: Engine = { World }): World[] {
  const phases = Object.values(game.kinds).flatMap((kind) => kind.phases?.map(({ name }) => name) ?? []);
  return phases.map((phase) => new engine.World(game, { phase, difficulty: 'hard', power: 1e6, invincible: true }));
}

/** One tick in which the ship sweeps from side to side, firing and grazing. */
export function stepSideToSide(world: World): void {
  world.step(Button.fire | (world.tick & 64 ? Button.left : Button.right));
}
