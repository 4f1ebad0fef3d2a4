/** Where an object's hit shapes lie on the field. */
import type { Rect } from '../../geometry/rect.ts';
import { BlankShape, type PlacedShape } from '../../geometry/sweep.ts';
import { Heading } from '../../geometry/trig.ts';
import { empty, include } from '../compile/shapes.ts';
import { Extra, Flag, Rare } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';

/** A laser that is still a warning, or a ship that is away, has no hit shapes. */
export function isHarmless(store: Store, table: Table, slot: number): boolean {
  const { warning } = store.kindOf(table, slot);
  if (warning !== 0) return store.birthTick - table.born[slot] < warning;
  return store.playerOf(table, slot)?.present === false;
}

/** The block that holds the object's trail, or 0. */
export function trailOf(store: Store, table: Table, slot: number): number {
  const rare = store.rareOf(table, slot);
  return rare === 0 ? 0 : store.heap.cells[rare + Rare.Trail] | 0;
}

/** A reused list of one object's shapes at one moment. */
export class ShapeList {
  /** The pose to place them in. */
  x = 0;
  y = 0;
  angle = 0;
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
    return this;
  }

  place(store: Store, table: Table, slot: number): this {
    const { outline, trailTicks } = store.kindOf(table, slot);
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
    }
    this.moving = this.length;
    if (trailTicks !== 0) this.placeTrail(store, trailOf(store, table, slot));
    return this;
  }

  /** Sets a rectangle to the bounds of all the shapes. */
  measure(bounds: Rect): Rect {
    empty(bounds);
    for (let i = 0; i < this.length; i++) include(bounds, this.items[i]);
    return bounds;
  }

  add(): PlacedShape {
    if (this.length === this.items.length) this.items.push(new BlankShape());
    return this.items[this.length++];
  }

  private placeTrail(store: Store, trail: number): void {
    const cells = store.heap.cells;
    const head = this.items[0];
    let x = this.x;
    let y = this.y;
    for (let i = 0; trail !== 0 && i < cells[trail]; i++) {
      const out = this.add();
      out.ux = (cells[trail + 1 + i * 2] - x) / 2;
      out.uy = (cells[trail + 2 + i * 2] - y) / 2;
      out.x = x + out.ux + (head.x - this.x);
      out.y = y + out.uy + (head.y - this.y);
      out.vx = out.vy = 0;
      out.radius = head.radius;
      x = cells[trail + 1 + i * 2];
      y = cells[trail + 2 + i * 2];
    }
  }
}

const measured = /* @__PURE__ */ new ShapeList();

/** Sets a rectangle to the box around the object's hit shapes as they lie now. */
export function measureHitBox(store: Store, table: Table, slot: number, bounds: Rect): Rect {
  const { outline, shapesTurn } = store.kindOf(table, slot);
  if (shapesTurn || table.extra[slot] !== 0)
    return measured.pose(store, table, slot).place(store, table, slot).measure(bounds);
  bounds.left = table.x[slot] + outline.bounds.left;
  bounds.top = table.y[slot] + outline.bounds.top;
  bounds.right = table.x[slot] + outline.bounds.right;
  bounds.bottom = table.y[slot] + outline.bounds.bottom;
  return bounds;
}
