/** Finds the places where a ship that stands there from the first tick, pressing nothing, is never hit. */
import { Mover } from '../sim/store/rows.ts';
import { NarrowPhase, Probe } from '../sim/contacts/narrow.ts';
import type { Pair } from '../sim/definition/game.ts';
import { Side } from '../sim/compile/kind.ts';
import type { Snapshot } from '../sim/store/snapshot.ts';
import { wasHit, type Course } from './course.ts';
import { forEachMover, harms } from './hazards/lookout.ts';
import { Scout } from './hazards/scout.ts';
import { isPause, type Claim, type Work } from './work.ts';
import { isHuge } from './world-size.ts';

const SPACING = 8;
/** Samples along each side. A larger field is sampled only around the ship's first place. */
const MOST_SAMPLES = 1024;
/** A prime above any count of samples, so that its multiples visit them all, scattered. */
const SCATTER = 2_654_435_761;

/** Places where a player who stands still is never hit. */
export interface SafeSpots {
  /** The ship's positions, row by row. Each was confirmed by simulation. */
  readonly spots: readonly Pair[];
  /** How many places were tried to the end. */
  readonly tried: number;
  /** How many there are to try. If `tried` is less, the budget ran out and there may be more spots. */
  readonly places: number;
}

/** Both ends, and the multiples of the spacing between them. */
function samples(least: number, most: number): number[] {
  const found = [least];
  for (let at = (Math.floor(least / SPACING) + 1) * SPACING; at < most; at += SPACING) found.push(at);
  return most > least ? [...found, most] : found;
}

function around(all: number[], middle: number): number[] {
  const first = Math.min(all.length - MOST_SAMPLES, Math.floor((middle - all[0]) / SPACING) - MOST_SAMPLES / 2);
  return all.slice(Math.max(0, first)).slice(0, MOST_SAMPLES);
}

/** An index from which on the samples may be at least `value`. */
const firstFrom = (all: readonly number[], value: number): number =>
  Math.max(0, Math.floor((value - all[0]) / SPACING));

export function mergeSafeSpots(parts: readonly SafeSpots[]): SafeSpots {
  return {
    spots: parts.flatMap(({ spots }) => spots).sort((a, b) => a[1] - b[1] || a[0] - b[0]),
    tried: parts.reduce((sum, { tried }) => sum + tried, 0),
    places: parts[0]?.places ?? 1,
  };
}

export class SpotSearch {
  private readonly course: Course;
  private readonly xs: readonly number[];
  private readonly ys: readonly number[];
  private readonly places: number;
  /** By place, row by row: 0 once the shared run has hit it. */
  private readonly open: Uint8Array;
  private readonly spots: Pair[] = [];
  private tried = 0;

  constructor(course: Course) {
    const { area, player } = course;
    const [xs, ys] = [samples(area.left, area.right), samples(area.top, area.bottom)];
    this.course = course;
    this.places = xs.length * ys.length;
    this.xs = around(xs, player.x);
    this.ys = around(ys, player.y);
    this.open = new Uint8Array(this.xs.length * this.ys.length).fill(1);
  }

  get result(): SafeSpots {
    return { spots: this.spots, tried: this.tried, places: this.places };
  }

  *run(claim: Claim): Work {
    const { course, open, xs, ys } = this;
    const scout = new Scout(course);
    const start = yield* this.runTogether(scout);
    const { world } = scout;
    // The edges come first, and all in scattered order, so that a list cut short is still a fair one.
    for (let turn = claim(); turn < 2 * open.length; turn = claim()) {
      const place = (turn * SCATTER) % open.length;
      const [column, row] = [place % xs.length, Math.floor(place / xs.length)];
      const atEdge = column === 0 || row === 0 || column === xs.length - 1 || row === ys.length - 1;
      if (atEdge !== turn < open.length) continue;
      if (open[place] === 1 && start !== undefined) {
        world.restore(start);
        world.invincible = false;
        world.player?.teleport(xs[column], ys[row]);
        while (!wasHit(world) && !course.isOver(world)) {
          if (isPause(world.tick)) yield;
          world.step();
        }
      }
      this.tried++;
      if (open[place] === 1 && (start === undefined || !wasHit(world))) this.spots.push([xs[column], ys[row]]);
    }
  }

  /**
   * One run stands for all places while nothing depends on the ship, each hazard being put to the simulation's own test
   * against a ship at each place. Returns the state from which they must go on one by one, unless it got to the end.
   */
  private *runTogether(scout: Scout): Work<Snapshot | undefined> {
    const { world } = scout;
    const narrow = new NarrowPhase(world.sim);
    let snapshot = world.snapshot();
    while (!this.course.isOver(world)) {
      const struck: number[] = [];
      if (scout.independent) scout.step(0, () => this.strike(scout, narrow, struck));
      if (!scout.independent || scout.hurt.size > 0) return snapshot;
      for (const place of struck) this.open[place] = 0;
      if (!isPause(world.tick)) continue;
      if (!isHuge(world)) snapshot = world.snapshot(snapshot);
      yield;
    }
    return undefined;
  }

  private strike({ world: { sim } }: Scout, narrow: NarrowPhase, struck: number[]): void {
    const [shipRow] = sim.movers.shipRows;
    if (shipRow < 0) return;
    const { xs, ys, open } = this;
    const ship = sim.movers.bySide[Side.Player].cells.slice(shipRow, shipRow + Mover.Size);
    const [left, right] = [Mover.Left, Mover.Right].map((side) => ship[side] - ship[Mover.X1]);
    const [top, bottom] = [Mover.Top, Mover.Bottom].map((side) => ship[side] - ship[Mover.Y1]);
    const { workLeft } = sim;
    forEachMover(sim, (kind, cells, row) => {
      if (!harms(kind, this.course.player.kind)) return;
      const firstColumn = firstFrom(xs, cells[row + Mover.Left] - right);
      for (let j = firstFrom(ys, cells[row + Mover.Top] - bottom); ys[j] + top <= cells[row + Mover.Bottom]; j++) {
        for (let i = firstColumn; xs[i] + left <= cells[row + Mover.Right]; i++) {
          if (open[j * xs.length + i] === 0) continue;
          ship[Mover.X0] = ship[Mover.X1] = xs[i];
          ship[Mover.Y0] = ship[Mover.Y1] = ys[j];
          if (narrow.meet(ship, 0, cells, row, Probe.None)) struck.push(j * xs.length + i);
          // These tests are not the game's work, and must not count against its limit.
          sim.workLeft = workLeft;
        }
      }
    });
  }
}
