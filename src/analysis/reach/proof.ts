/** Proves that no inputs get the ship through, by showing that even too large a set of its places becomes empty. */
import type { Course } from '../course.ts';
import { Scout } from '../hazards/scout.ts';
import { shipOf } from '../route/steering.ts';
import { isPause, type Work } from '../work.ts';
import { Reach, type Grain } from './reach.ts';

/** The ticks to look at, the last not included. Before them the ship may go anywhere. */
export interface Window {
  readonly from: number;
  readonly to: number;
}

/** Returns a tick by the end of which every run has had a hit, if it finds one. */
export function* prove(course: Course, { from, to }: Window, grain: Grain): Work<number | undefined> {
  const scout = new Scout(course);
  const { world } = scout;
  const reach = new Reach(course, grain);
  const start = shipOf(world.sim);
  if (from === 0) reach.narrowTo(start.x, start.y);
  while (world.tick < from && scout.useful) {
    scout.step(0);
    if (isPause(world.tick)) yield;
  }
  while (world.tick < to && scout.useful) {
    reach.forward(scout.look(0).filter((hazard) => scout.isCertain(hazard)));
    if (reach.empty) return world.tick - 1;
    yield;
  }
  return undefined;
}
