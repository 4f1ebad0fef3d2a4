import type { World } from '../../sim/world.ts';

/** A pattern instruction, an exact contact test or a new shot costs about as much as moving this many objects. */
const INSTRUCTION_WORK = 10;

/** Measures what a run has cost, in units of one object moved for one tick. Call the result once after each tick. */
export function workMeter(world: World): () => number {
  const { ships, playerShots, enemyShots, items } = world.layers;
  let moved = 0;
  return () => {
    moved += ships.slots + playerShots.slots + enemyShots.slots + items.slots;
    return moved + INSTRUCTION_WORK * (world.sim.workDone + world.fired);
  };
}
