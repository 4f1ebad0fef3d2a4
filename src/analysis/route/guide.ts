/** Plans ahead: works out, backwards from a later tick, where the ship must be at each tick to get that far. */
import type { Input } from '../../sim/definition/input.ts';
import type { Course } from '../course.ts';
import type { Hazard } from '../hazards/lookout.ts';
import { Scout } from '../hazards/scout.ts';
import type { Intervals } from '../reach/intervals.ts';
import type { Window } from '../reach/proof.ts';
import { Reach } from '../reach/reach.ts';
import { isPause, type Work } from '../work.ts';
import { shipOf, type Point } from './steering.ts';

/** A bound on memory. Past it the guide covers fewer ticks. */
const MOST_CELLS = 12_000_000;
/** Pixels to spare beyond which one place is as good as another. */
const AMPLE = 32;
/** The slowest of these shares of the ship's speed that gets through is planned for. The rest makes up for errors. */
const PACES = [0.85, 0.95, 0.975, 0.99, 1];

export interface GuideOptions extends Window {
  readonly fineness: number;
  /** It looks no further ahead once it has seen this many. */
  readonly hazards: number;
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
  /** The tick up to which it knows of any hazard. */
  readonly end: number;
  private readonly reach: Reach;
  /** By the number of ticks done. Where there is none, any place will do. */
  private readonly wanted = new Map<number, readonly Intervals[]>();

  private constructor(reach: Reach, end: number) {
    this.end = end;
    this.reach = reach;
  }

  static *plan(course: Course, options: GuideOptions): Work<Guide> {
    const { from, to, fineness, hopeful, inputs } = options;
    const scout = new Scout(course);
    const { world } = scout;
    const forecast: Hazard[][] = [];
    let start = shipOf(world.sim);
    for (let count = 0; world.tick < to && count < options.hazards && (hopeful || scout.useful);) {
      const input = inputs[world.tick] ?? 0;
      if (world.tick === from) start = shipOf(world.sim);
      if (world.tick < from) scout.step(input);
      else {
        const hazards = scout.look(input).filter((hazard) => hopeful || scout.isCertain(hazard));
        forecast.push(hazards);
        count += hazards.length;
      }
      if (isPause(world.tick)) yield;
    }

    while (forecast.at(-1)?.length === 0) forecast.pop();

    const transposed = comeSideways(forecast);
    for (let i = 0; ; i++) {
      const guide = new Guide(new Reach(course, { fineness, transposed, pace: PACES[i] }), from + forecast.length);
      const last = i === PACES.length - 1;
      const through = yield* guide.workBack(forecast, last);
      if (last || (through && guide.slack(from, start) > 0)) return guide;
    }
  }

  /** Says whether any place leads through all of the forecast. If none does and it `persists`, it aims to get far. */
  private *workBack(forecast: readonly (readonly Hazard[])[], persists: boolean): Work<boolean> {
    const { reach, wanted } = this;
    const everywhere = reach.bands;
    for (let i = forecast.length - 1, cells = 0; i >= 0 && cells < MOST_CELLS; i--) {
      reach.backward(forecast[i]);
      if (reach.empty) {
        if (!persists) return false;
        reach.bands = everywhere;
        wanted.clear();
      }
      wanted.set(this.end - forecast.length + i, reach.bands);
      for (const band of reach.bands) cells += band === everywhere[0] || band.length === 0 ? 1 : 4 + band.length;
      yield;
    }
    return true;
  }

  /** The pixels that a place has to spare at a tick; less than 0 if it is not wanted. */
  slack(tick: number, { x, y }: Point): number {
    const bands = this.wanted.get(tick);
    return bands === undefined ? AMPLE : this.reach.depth(bands, x, y, AMPLE);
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
