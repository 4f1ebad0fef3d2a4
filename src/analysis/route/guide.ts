/** Plans ahead: works out, backwards from a later tick, where the ship must be at each tick to get that far. */
import type { Input } from '../../sim/input.ts';
import type { Course } from '../course.ts';
import type { Hazard } from '../hazards/lookout.ts';
import { Scout } from '../hazards/scout.ts';
import type { Intervals } from '../reach/intervals.ts';
import type { Window } from '../reach/proof.ts';
import { Reach } from '../reach/reach.ts';
import { isPause, type Work } from '../work.ts';
import type { Point } from './steering.ts';

/** Bounds on memory. Past them the guide covers fewer ticks. */
const MOST_HAZARDS = 400_000;
const MOST_CELLS = 12_000_000;

export interface GuideOptions extends Window {
  readonly fineness: number;
  /** Also avoid what these inputs brought about, such as aimed shots, though other inputs may not. */
  readonly hopeful: boolean;
  readonly inputs: readonly Input[];
}

/** Gaps in a wall that comes from the side lie along a column. */
function comeSideways(forecast: readonly (readonly Hazard[])[]): boolean {
  let balance = 0;
  for (const hazards of forecast) {
    for (const { x0, y0, x1, y1, body } of hazards) {
      balance += Math.abs(x1 - x0) * body.halfHeight - Math.abs(y1 - y0) * body.halfWidth;
    }
  }
  return balance > 0;
}

export class Guide {
  private readonly reach: Reach;
  /** By the number of ticks done. Where there is none, any place will do. */
  private readonly wanted = new Map<number, readonly Intervals[]>();

  private constructor(reach: Reach) {
    this.reach = reach;
  }

  static *plan(course: Course, { from, to, fineness, hopeful, inputs }: GuideOptions): Work<Guide> {
    const scout = new Scout(course);
    const { world } = scout;
    const forecast: Hazard[][] = [];
    for (let count = 0; world.tick < to && count < MOST_HAZARDS && (hopeful || scout.useful);) {
      const input = inputs[world.tick] ?? 0;
      if (world.tick < from) scout.step(input);
      else {
        const hazards = scout.look(input).filter((hazard) => hopeful || scout.isCertain(hazard));
        forecast.push(hazards);
        count += hazards.length;
      }
      if (isPause(world.tick)) yield;
    }

    const reach = new Reach(course, { fineness, transposed: comeSideways(forecast) });
    const guide = new Guide(reach);
    const everywhere = reach.bands;
    for (let i = forecast.length - 1, cells = 0; i >= 0 && cells < MOST_CELLS; i--) {
      reach.backward(forecast[i]);
      if (reach.empty) {
        // Nothing gets past this tick, as far as the forecast goes: aim to get that far.
        reach.bands = everywhere;
        guide.wanted.clear();
      }
      guide.wanted.set(from + i, reach.bands);
      for (const band of reach.bands) cells += band === everywhere[0] ? 1 : 4 + band.length;
      yield;
    }
    return guide;
  }

  allows(tick: number, { x, y }: Point): boolean {
    const bands = this.wanted.get(tick);
    return bands === undefined || this.reach.holds(bands, x, y);
  }

  /** The middles of the wanted intervals within `distance` of a place along its band: where narrow gaps are. */
  middles(tick: number, { x, y }: Point, distance: number): Point[] {
    const { reach } = this;
    const bands = this.wanted.get(tick);
    const band = bands === undefined ? [] : reach.through(bands, x, y);
    const found: Point[] = [];
    for (let i = 0; i < band.length; i += 2) {
      const middle = (band[i] + band[i + 1]) / 2;
      if (Math.abs(middle - (reach.transposed ? y : x)) > distance) continue;
      found.push(reach.transposed ? { x, y: middle } : { x: middle, y });
    }
    return found;
  }
}
