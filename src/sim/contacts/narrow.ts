import { Gap } from '../../geometry/gap.ts';
import type { Sweep } from '../../geometry/sweep.ts';
import { WITH_LASERS } from '../base/features.ts';
import type { KindRules } from '../compile/kind.ts';
import { sweepOf } from '../objects/hit-shapes.ts';
import type { Store } from '../store/store.ts';
import type { RowList } from '../store/lists.ts';
import { Mover } from '../store/rows.ts';
import { LaserReach } from './laser-reach.ts';
import { Span, Stepper } from './stepper.ts';

const MOST_STEPS = 2048;

/** What stands in for the first object's hit shapes. */
export const enum Probe {
  None,
  /** The circle in which shots graze the ship. */
  Graze,
  /** The ship's sprite, which collects items. */
  Sprite,
}

/** The exact test of two movers. */
export class NarrowPhase {
  /** That of the ship which the next `Probe.Graze` is for. */
  grazeRadius = NaN;
  /** After a test that succeeded: the moment of the tick at which they met. */
  time = 0;
  private readonly store: Store;
  private readonly sweep: Sweep;
  private readonly bends: RowList;
  private readonly reach: LaserReach | undefined;
  private readonly a: Stepper;
  private readonly b: Stepper;
  private readonly span = new Span();
  private readonly gap = new Gap();
  /** After a step: the two were at least this far apart at its start. */
  private room = NaN;
  /** After `findClearTime`: they can't meet until this moment. */
  private clear = NaN;

  constructor(store: Store) {
    this.store = store;
    this.sweep = sweepOf(store.rules.touching);
    this.bends = store.movers.bends;
    this.a = new Stepper(store);
    this.b = new Stepper(store);
    if (WITH_LASERS) this.reach = new LaserReach(store);
  }

  meet(as: Float64Array, a: number, bs: Float64Array, b: number, probe: Probe): boolean {
    if (as[a + Mover.Plain] !== 1 || bs[b + Mover.Plain] !== 1) return this.meetInSteps(as, a, bs, b, probe);
    const { store, sweep } = this;
    const first = store.kinds[as[a + Mover.Kind] | 0].outline;
    const second = store.kinds[bs[b + Mover.Kind] | 0].outline;
    let offsetX = first.shapeX;
    let offsetY = first.shapeY;
    let halfWidth = first.halfWidth;
    let halfHeight = first.halfHeight;
    let radius = first.cornerRadius;
    if (probe !== Probe.None) {
      offsetX = first.centreX;
      offsetY = first.centreY;
      halfWidth = probe === Probe.Sprite ? first.sprite.width / 2 : 0;
      halfHeight = probe === Probe.Sprite ? first.sprite.height / 2 : 0;
      radius = probe === Probe.Graze ? this.grazeRadius : 0;
    }
    const x = second.shapeX - offsetX;
    const y = second.shapeY - offsetY;
    const x0 = bs[b + Mover.X0] - as[a + Mover.X0] + x;
    const y0 = bs[b + Mover.Y0] - as[a + Mover.Y0] + y;
    halfWidth += second.halfWidth;
    halfHeight += second.halfHeight;
    this.time = 0;
    // Already inside one another, as whatever outlives a contact still is in the next tick.
    if ((+(Math.abs(x0) < halfWidth) & +(Math.abs(y0) < halfHeight)) !== 0) return true;
    sweep.halfWidth = halfWidth;
    sweep.halfHeight = halfHeight;
    sweep.radius = radius + second.cornerRadius;
    sweep.x0 = x0;
    sweep.y0 = y0;
    sweep.x1 = bs[b + Mover.X1] - as[a + Mover.X1] + x;
    sweep.y1 = bs[b + Mover.Y1] - as[a + Mover.Y1] + y;
    if (!sweep.upright()) return false;
    this.time = sweep.time;
    return true;
  }

  /**
   * Cuts the tick at each bounce and each step of a turn, and sweeps every piece in a straight line. Pieces in which the two
   * are too far apart to meet are passed over.
   */
  private meetInSteps(as: Float64Array, rowA: number, bs: Float64Array, rowB: number, probe: Probe): boolean {
    const { store, a, b, span, bends } = this;
    if (WITH_LASERS && this.lasersPassBy(as, rowA, bs, rowB, probe)) {
      this.spend(1);
      return false;
    }
    a.begin(store, as, rowA);
    b.begin(store, bs, rowB);
    if (probe !== Probe.None) {
      a.centreX = a.kind.outline.centreX;
      a.radius = this.reachOf(probe, a.kind);
    }
    const turning = a.steps + b.steps;
    const steps = turning === 0 ? 1 : Math.min(MOST_STEPS, turning + 1);
    span.to = 0;
    for (let step = 1; span.to < 1;) {
      span.from = span.to;
      a.findLeg(span, bends);
      b.findLeg(span, bends);
      span.to = Math.min(step / steps, a.t1, b.t1);
      if (span.to === step / steps) step++;
      a.place(store, span);
      b.place(store, span);
      if (probe !== Probe.None) this.substitute(probe);
      if (this.meetInStep()) return true;
      if (step >= steps || !(this.room > 0)) continue;
      this.findClearTime();
      const cleared = Math.floor(this.clear * steps - (this.clear < 1 ? 1e-9 : 0));
      if (cleared < step) continue;
      span.to = cleared / steps;
      step = cleared + 1;
    }
    return false;
  }

  /** Works out how long the two need to close the `room` between them, at the most that they move and turn by. */
  private findClearTime(): void {
    const { a, b, span } = this;
    const moved = (Math.abs(b.dx - a.dx) + Math.abs(b.dy - a.dy) + (a.slack + b.slack) / 100) / (span.to - span.from);
    const x = b.shapes.x + b.centreX - (a.shapes.x + a.centreX);
    const y = b.shapes.y + b.kind.outline.centreY - (a.shapes.y + a.kind.outline.centreY);
    // Seen from a shape that turns, the other moves by that angle times its distance, which may be less than the tip does.
    const apart = Math.sqrt(x * x + y * y) + moved;
    const swingA = Math.abs(a.turn) * Math.min(a.radius, apart + b.radius);
    const swingB = Math.abs(b.turn) * Math.min(b.radius, apart + a.radius);
    this.clear = Math.min(a.t1, b.t1, span.from + this.room / (moved + (swingA + swingB) / 57));
  }

  private reachOf(probe: Probe, { sprite }: KindRules): number {
    return probe === Probe.Graze ? this.grazeRadius : (sprite.width + sprite.height) / 2;
  }

  /** Whether one of the two is a laser that is nowhere near the other. */
  private lasersPassBy(as: Float64Array, a: number, bs: Float64Array, b: number, probe: Probe): boolean {
    const reach = this.reach as LaserReach;
    const first = this.store.kinds[as[a + Mover.Kind] | 0];
    const second = this.store.kinds[bs[b + Mover.Kind] | 0];
    if (first.isLaser && probe === Probe.None) {
      reach.cover(bs, b);
      if (reach.passesBy(as, a, first, this.a.shapes)) return true;
    }
    if (!second.isLaser) return false;
    if (probe === Probe.None) reach.cover(as, a);
    else {
      reach.coverCentre(as, a);
      reach.other.radius += this.reachOf(probe, first);
    }
    return reach.passesBy(bs, b, second, this.b.shapes);
  }

  /** Counts that many pairs of shapes as work. */
  private spend(pairs: number): void {
    this.store.workLeft -= 8 * pairs;
    if (this.store.workLeft < 0) this.store.failOnWork(CROWDED);
  }

  private substitute(probe: Probe): void {
    const { shapes, kind } = this.a;
    const { sprite, centreX, centreY } = kind.outline;
    const shape = shapes.items[0];
    shapes.length = shapes.moving = 1;
    shape.x = shapes.x + centreX;
    shape.y = shapes.y + centreY;
    shape.corners = undefined;
    shape.uy = shape.vx = 0;
    shape.ux = probe === Probe.Sprite ? sprite.width / 2 : 0;
    shape.vy = probe === Probe.Sprite ? sprite.height / 2 : 0;
    shape.radius = probe === Probe.Graze ? this.grazeRadius : 0;
  }

  private meetInStep(): boolean {
    const { a, b, sweep, span, gap } = this;
    const slack = a.slack + b.slack;
    // A trail stays where it is while its head moves, so `findClearTime` does not hold for one.
    let room = WITH_LASERS && a.kind.trailTicks + b.kind.trailTicks !== 0 ? -Infinity : Infinity;
    let first = 2;
    this.spend(a.shapes.length * b.shapes.length);
    for (let i = 0; i < a.shapes.length; i++) {
      const p = a.shapes.items[i];
      const spread = Math.abs(p.ux) + Math.abs(p.uy) + Math.abs(p.vx) + Math.abs(p.vy) + p.radius + 1e-3;
      for (let j = 0; j < b.shapes.length; j++) {
        const q = b.shapes.items[j];
        sweep.x0 = q.x - p.x;
        sweep.y0 = q.y - p.y;
        sweep.x1 = sweep.x0 + ((j < b.shapes.moving ? b.dx : 0) - (i < a.shapes.moving ? a.dx : 0));
        sweep.y1 = sweep.y0 + ((j < b.shapes.moving ? b.dy : 0) - (i < a.shapes.moving ? a.dy : 0));
        const reach = spread + Math.abs(q.ux) + Math.abs(q.uy) + Math.abs(q.vx) + Math.abs(q.vy) + q.radius;
        // Most pieces of a long shape are far away, which this finds at a fraction of the exact test's cost.
        const isFar =
          Math.abs(sweep.x0 + sweep.x1) - Math.abs(sweep.x0 - sweep.x1) > 2 * reach ||
          Math.abs(sweep.y0 + sweep.y1) - Math.abs(sweep.y0 - sweep.y1) > 2 * reach;
        if (isFar && (Math.abs(sweep.x0) - reach > room || Math.abs(sweep.y0) - reach > room)) continue;
        gap.x = sweep.x0;
        gap.y = sweep.y0;
        gap.measure(p, q);
        if (gap.width < room) room = gap.width;
        if (isFar || gap.width - slack > Math.abs(sweep.x1 - sweep.x0) + Math.abs(sweep.y1 - sweep.y0)) continue;
        if (sweep.shapes(p, q) && sweep.time < first) first = sweep.time;
      }
    }
    this.room = room - slack;
    this.time = span.from + (span.to - span.from) * first;
    return first <= 1;
  }
}

export const CROWDED = 'do a great many objects lie on one another?';
