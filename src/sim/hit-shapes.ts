/** Where an object's hit shapes lie on the field. */
import type { Rect } from '../geometry/rect.ts';
import { BlankShape, type PlacedShape } from '../geometry/sweep.ts';
import { Heading } from '../geometry/trig.ts';
import { Group } from './rules/kind.ts';
import { empty, include } from './rules/shapes.ts';
import type { Sim } from './sim.ts';
import { Extra, Flag, Part } from './store/layout.ts';
import type { Table } from './store/table.ts';

export function isShip(sim: Sim, table: Table, slot: number): boolean {
  return slot === 0 && table.index === Group.Ships && sim.player.alive !== 0;
}

/** A laser that is still a warning, or a ship that is away, has no hit shapes. */
export function isHarmless(sim: Sim, table: Table, slot: number): boolean {
  const { warning } = sim.kinds[table.kind[slot]];
  if (warning !== 0) return sim.birthTick - table.born[slot] < warning;
  return sim.player.awayUntil !== 0 && isShip(sim, table, slot);
}

/** The block that holds the object's trail, or 0. */
export function trailOf(sim: Sim, table: Table, slot: number): number {
  const parts = sim.partsOf(table, slot);
  return parts === 0 ? 0 : sim.heap.cells[parts + Part.Trail] | 0;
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
  pose(sim: Sim, table: Table, slot: number): this {
    const extra = table.extra[slot];
    const facing = sim.kinds[table.kind[slot]].turns ? table.direction[slot] : 0;
    this.x = table.x[slot];
    this.y = table.y[slot];
    this.angle = facing + (extra === 0 ? 0 : sim.heap.cells[extra + Extra.Rotation]);
    return this;
  }

  place(sim: Sim, table: Table, slot: number): this {
    const { outline, trailTicks } = sim.kinds[table.kind[slot]];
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
    if (trailTicks !== 0) this.placeTrail(sim, trailOf(sim, table, slot));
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

  private placeTrail(sim: Sim, trail: number): void {
    const cells = sim.heap.cells;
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

/** Sets `sim.bounds` to the box around the object's hit shapes as they lie now. */
export function measureHitBox(sim: Sim, table: Table, slot: number): Rect {
  const { outline, swings } = sim.kinds[table.kind[slot]];
  const { bounds } = sim;
  if (swings || table.extra[slot] !== 0)
    return sim.shapes.pose(sim, table, slot).place(sim, table, slot).measure(bounds);
  bounds.left = table.x[slot] + outline.bounds.left;
  bounds.top = table.y[slot] + outline.bounds.top;
  bounds.right = table.x[slot] + outline.bounds.right;
  bounds.bottom = table.y[slot] + outline.bounds.bottom;
  return bounds;
}
