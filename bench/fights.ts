import { Button, World, type Game } from 'hantei';
import kasuri from '../dist/games/kasuri/index.js';

/** Kasuri, with bosses whose phases never end. */
export const endless: Game = {
  ...kasuri,
  kinds: Object.fromEntries(
    Object.entries(kasuri.kinds).map(([name, kind]) => {
      const phases = kind.phases?.map(({ timeout, ...phase }) => ({ ...phase, life: 1e15 }));
      return [name, { ...kind, phases }];
    }),
  ),
};

/** A world for each boss attack on hard, with the ship invincible and at full power. */
export function fights(): World[] {
  const phases = Object.values(endless.kinds).flatMap((kind) => kind.phases?.map(({ name }) => name) ?? []);
  return phases.map((phase) => new World(endless, { phase, difficulty: 'hard', power: 1e6, invincible: true }));
}

/** One tick in which the ship sweeps from side to side, firing and grazing. */
export function stepSideToSide(world: World): void {
  world.step(Button.fire | (world.tick & 64 ? Button.left : Button.right));
}
