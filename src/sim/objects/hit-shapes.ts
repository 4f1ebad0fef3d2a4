/** Where an object's hit shapes lie on the field. */
import { PolygonSweep } from '../../geometry/polygon-sweep.ts';
import type { Rect } from '../../geometry/rect.ts';
import { BlankShape, Sweep, type PlacedShape } from '../../geometry/sweep.ts';
import { Heading } from '../../geometry/trig.ts';
import { WITH_LASERS, WITH_PARTS, WITH_POLYGONS } from '../base/features.ts';
import { empty, include } from '../compile/shapes.ts';
import { Extra, Family, Flag, Rare, Style } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { familyOf } from './family.ts';
import { rareCell } from './rare.ts';
import { includeTrail, placeTrail, trailOf, type Stretch } from './trails.ts';

const AnySweep = WITH_POLYGONS ? PolygonSweep : Sweep;
const touchingSweep = /* @__PURE__ */ new AnySweep(true);
const overlapSweep = /* @__PURE__ */ new AnySweep(false);

/** Far more than rounding can misplace a shape by: this many pixels, and this share of the numbers that place it. */
export const enum Slack {
  Least = 1e-3,
  Share = 1e-13,
}

/** A shared sweep that takes every shape. Keep nothing in it across a call. */
export const sweepOf = (touching: boolean): Sweep => (touching ? touchingSweep : overlapSweep);

/** Whether it is a player's ship that is away, or is carried by one. */
export function isAway(store: Store, table: Table, slot: number): boolean {
  if (!WITH_PARTS || !(table.flags[slot] & Flag.Carried)) return store.playerOf(table, slot)?.present === false;
  const { players, heap } = store;
  for (let i = 0; i < players.length; i++) {
    if (players[i].awayUntil === 0) continue;
    for (let above = familyOf(store, table, slot); above !== 0; above = heap.cells[above + Family.Parent] | 0)
      if (heap.cells[above + Family.Id] === players[i].shipId) return true;
  }
  return false;
}

/** A laser that is still a warning, a ship that is away, and what has a scale of 0 have no hit shapes. */
export function isHarmless(store: Store, table: Table, slot: number): boolean {
  const { warning } = store.kindOf(table, slot);
  if (WITH_LASERS && warning !== 0 && store.birthTick - table.born[slot] < warning) return true;
  if (table.flags[slot] & Flag.Resized && measured.size(store, table, slot).scale === 0) return true;
  return isAway(store, table, slot);
}

/** A reused list of one object's shapes at one moment. */
export class ShapeList {
  /** The pose to place them in. */
  x = 0;
  y = 0;
  angle = 0;
  /** After `size`: its scale, how far a laser reaches, and how far the shapes reach from the sprite's centre. */
  scale = NaN;
  beam = NaN;
  radius = NaN;
  /** After `size`: how far a laser would reach if nothing stopped it. */
  uncut = NaN;
  /** If it is set, only these pieces of a trail are placed. */
  stretch: Stretch | undefined = undefined;
  length = 0;
  /** The first ones move with the object. The rest are its trail, which stays where it was laid. */
  moving = 0;
  readonly items: PlacedShape[] = [];
  private readonly heading = new Heading();

  /** Takes the pose that the object has now. */
  pose(store: Store, table: Table, slot: number): this {
    const extra = table.extra[slot];
    const facing = store.kindOf(table, slot).turns ? table.direction[slot] : 0;
    this.x = table.x[slot];
    this.y = table.y[slot];
    this.angle = facing + (extra === 0 ? 0 : store.heap.cells[extra + Extra.Rotation]);
    if (WITH_PARTS && table.flags[slot] & Flag.Carried)
      this.angle += store.heap.cells[familyOf(store, table, slot) + Family.Rotation];
    return this;
  }

  size(store: Store, table: Table, slot: number): this {
    const { outline, laserLength } = store.kindOf(table, slot);
    this.scale = 1;
    this.beam = this.uncut = laserLength;
    this.radius = outline.radius;
    if (!(table.flags[slot] & Flag.Resized)) return this;
    const { cells } = store.heap;
    const style = rareCell(store, table, slot, Rare.Style);
    // Bounded, since the scales of nested parts multiply.
    this.scale = Math.min(1e9, cells[style + Style.Scale] * cells[style + Style.ParentScale]);
    this.radius *= this.scale;
    if (!WITH_LASERS || laserLength < 0) return this;
    if (cells[style + Style.Length] >= 0) this.beam = this.uncut = cells[style + Style.Length];
    if (cells[style + Style.Reach] >= 0) this.beam = Math.min(this.beam, cells[style + Style.Reach]);
    this.radius = this.beam + outline.cornerRadius * this.scale;
    return this;
  }

  place(store: Store, table: Table, slot: number): this {
    this.placeMoving(store, table, slot);
    if (WITH_LASERS && store.kindOf(table, slot).trailTicks !== 0)
      placeTrail(this, store.heap.cells, trailOf(store, table, slot));
    return this;
  }

  /** Sets a rectangle to the bounds of all the object's shapes in this pose. Only those that move are placed. */
  measure(store: Store, table: Table, slot: number, bounds: Rect): Rect {
    this.placeMoving(store, table, slot);
    empty(bounds);
    for (let i = 0; i < this.length; i++) include(bounds, this.items[i]);
    if (WITH_LASERS && store.kindOf(table, slot).trailTicks !== 0)
      includeTrail(bounds, this, store.heap.cells, trailOf(store, table, slot));
    return bounds;
  }

  add(): PlacedShape {
    if (this.length === this.items.length) this.items.push(new BlankShape());
    return this.items[this.length++];
  }

  private placeMoving(store: Store, table: Table, slot: number): void {
    const { outline } = store.kindOf(table, slot);
    const side = table.flags[slot] & Flag.Mirrored ? -1 : 1;
    let sin = 0;
    let cos = 1;
    if (this.angle !== 0 && !outline.round) {
      this.heading.direction = this.angle;
      this.heading.toVector();
      sin = this.heading.x;
      cos = -this.heading.y;
    }
    this.length = 0;
    for (let i = 0; i < outline.shapes.length; i++) {
      const shape = outline.shapes[i];
      const out = this.add();
      out.x = this.x + (side * outline.centreX + (side * shape.x * cos - shape.y * sin));
      out.y = this.y + (outline.centreY + (side * shape.x * sin + shape.y * cos));
      out.ux = side * shape.ux * cos - shape.uy * sin;
      out.uy = side * shape.ux * sin + shape.uy * cos;
      out.vx = side * shape.vx * cos - shape.vy * sin;
      out.vy = side * shape.vx * sin + shape.vy * cos;
      out.radius = shape.radius;
      if (out.corners !== shape.corners) out.corners = shape.corners;
    }
    if (table.flags[slot] & Flag.Resized) this.resize(store, table, slot);
    this.moving = this.length;
  }

  /** Scales the placed shapes about the sprite's centre, or gives a laser its width and length. */
  private resize(store: Store, table: Table, slot: number): void {
    const { outline } = store.kindOf(table, slot);
    const { scale, beam, heading } = this.size(store, table, slot);
    const x = this.x + (table.flags[slot] & Flag.Mirrored ? -outline.centreX : outline.centreX);
    const y = this.y + outline.centreY;
    for (let i = 0; i < this.length; i++) {
      const out = this.items[i];
      out.x = x + (out.x - x) * scale;
      out.y = y + (out.y - y) * scale;
      out.ux *= scale;
      out.uy *= scale;
      out.vx *= scale;
      out.vy *= scale;
      out.radius *= scale;
    }
    if (!WITH_LASERS || beam < 0 || !outline.solid) return;
    const out = this.items[0];
    heading.direction = this.angle;
    heading.toVector();
    out.vx = 0 - (beam / 2) * heading.x;
    out.vy = 0 - (beam / 2) * heading.y;
    out.x = x - out.vx;
    out.y = y - out.vy;
  }
}

const measured = /* @__PURE__ */ new ShapeList();

/** Sets a rectangle to the box around the object's hit shapes as they lie now. */
export function measureHitBox(store: Store, table: Table, slot: number, bounds: Rect): Rect {
  const { outline, shapesTurn } = store.kindOf(table, slot);
  if (shapesTurn || table.extra[slot] !== 0)
    return measured.pose(store, table, slot).measure(store, table, slot, bounds);
  bounds.left = table.x[slot] + outline.bounds.left;
  bounds.top = table.y[slot] + outline.bounds.top;
  bounds.right = table.x[slot] + outline.bounds.right;
  bounds.bottom = table.y[slot] + outline.bounds.bottom;
  return bounds;
}
