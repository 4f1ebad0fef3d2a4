/** A curved laser's trail: a block of the number of points, their x and y from the newest on, and a box around them. */
import type { Zone } from '../../geometry/gap.ts';
import type { Rect } from '../../geometry/rect.ts';
import type { PlacedShape } from '../../geometry/sweep.ts';
import { Rare } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { ensureRare, rareCell } from './rare.ts';

/** The box's cells, which follow the room for the points. It may be too large, and no result depends on it. */
const enum Box {
  Left,
  Top,
  Right,
  Bottom,
  Size,
  /** It grows with each new point, and lets go of the old ones once in this many ticks. */
  Renewal = 16,
}

/** The block that holds the object's trail, or 0. */
export function trailOf(store: Store, table: Table, slot: number): number {
  return rareCell(store, table, slot, Rare.Trail);
}

export function addTrail(store: Store, table: Table, slot: number, ticks: number): void {
  const rare = ensureRare(store, table, slot);
  const trail = store.heap.allocate(1 + ticks * 2 + Box.Size);
  store.heap.cells[rare + Rare.Trail] = trail;
}

/** Adds the place where a curved laser stands to its trail, which holds that of each of the last `ticks`. */
export function extendTrail(store: Store, table: Table, slot: number, ticks: number): void {
  const trail = trailOf(store, table, slot);
  const { cells } = store.heap;
  const box = trail + 1 + ticks * 2;
  const count = Math.min(ticks, (cells[trail] | 0) + 1);
  cells[trail] = count;
  cells.copyWithin(trail + 3, trail + 1, trail + count * 2 - 1);
  cells[trail + 1] = table.x[slot];
  cells[trail + 2] = table.y[slot];
  store.workLeft -= ticks;
  const renews = count === 1 || (store.run.tick - table.born[slot]) % Box.Renewal === 0;
  let left = renews ? Infinity : cells[box + Box.Left];
  let top = renews ? Infinity : cells[box + Box.Top];
  let right = renews ? -Infinity : cells[box + Box.Right];
  let bottom = renews ? -Infinity : cells[box + Box.Bottom];
  for (let at = trail + 1, end = at + (renews ? count * 2 : 2); at < end; at += 2) {
    if (cells[at] < left) left = cells[at];
    if (cells[at] > right) right = cells[at];
    if (cells[at + 1] < top) top = cells[at + 1];
    if (cells[at + 1] > bottom) bottom = cells[at + 1];
  }
  cells[box + Box.Left] = left;
  cells[box + Box.Top] = top;
  cells[box + Box.Right] = right;
  cells[box + Box.Bottom] = bottom;
}

/** Grows a rectangle to hold at least the points of a trail of that many ticks. */
export function coverTrail(cells: Float64Array, trail: number, ticks: number, bounds: Rect): void {
  if (cells[trail] === 0) return;
  const box = trail + 1 + ticks * 2;
  if (cells[box + Box.Left] < bounds.left) bounds.left = cells[box + Box.Left];
  if (cells[box + Box.Top] < bounds.top) bounds.top = cells[box + Box.Top];
  if (cells[box + Box.Right] > bounds.right) bounds.right = cells[box + Box.Right];
  if (cells[box + Box.Bottom] > bounds.bottom) bounds.bottom = cells[box + Box.Bottom];
}

/** Some of a trail's pieces. Piece 0 leads from the head to the newest point, and each later one to the next point. */
export class Stretch {
  first = 0;
  /** One more than the last. */
  end = 0;

  /**
   * Sets it to the pieces that may meet a zone, and says whether there are any or the head may. `head` holds the head's
   * path, and its radius is the trail's.
   */
  takeNear(cells: Float64Array, trail: number, head: Zone, zone: Zone): boolean {
    const count = cells[trail] | 0;
    const across = zone.halfWidth + zone.radius + head.radius;
    const down = zone.halfHeight + zone.radius + head.radius;
    const left = zone.x - across;
    const top = zone.y - down;
    const right = zone.x + across;
    const bottom = zone.y + down;
    // A bit for each side of the zone that a point lies beyond. A piece misses it if both its ends have the same bit.
    let last =
      +(head.x + head.halfWidth < left) |
      (+(head.x - head.halfWidth > right) << 1) |
      (+(head.y + head.halfHeight < top) << 2) |
      (+(head.y - head.halfHeight > bottom) << 3);
    const isHeadNear = last === 0;
    let first = -1;
    let end = 0;
    for (let i = 0; i < count; i++) {
      const x = cells[trail + 1 + i * 2];
      const y = cells[trail + 2 + i * 2];
      const sides = +(x < left) | (+(x > right) << 1) | (+(y < top) << 2) | (+(y > bottom) << 3);
      if ((sides & last) === 0) {
        if (first < 0) first = i;
        end = i + 1;
      }
      last = sides;
    }
    this.first = Math.max(0, first);
    this.end = end;
    return isHeadNear || end > 0;
  }
}

/** What a trail needs of a `ShapeList`. */
interface TrailShapes {
  readonly x: number;
  readonly y: number;
  readonly items: readonly PlacedShape[];
  readonly stretch: Stretch | undefined;
  add(): PlacedShape;
}

/** Adds the pieces of a trail to a list that holds its head: those of the list's `stretch`, or else all. */
export function placeTrail(list: TrailShapes, cells: Float64Array, trail: number): void {
  const { stretch } = list;
  const head = list.items[0];
  const first = stretch === undefined ? 0 : stretch.first;
  const end = stretch === undefined ? cells[trail] | 0 : stretch.end;
  let x = first === 0 ? list.x : cells[trail + first * 2 - 1];
  let y = first === 0 ? list.y : cells[trail + first * 2];
  for (let i = first; i < end; i++) {
    const out = list.add();
    out.ux = (cells[trail + 1 + i * 2] - x) / 2;
    out.uy = (cells[trail + 2 + i * 2] - y) / 2;
    out.x = x + out.ux + (head.x - list.x);
    out.y = y + out.uy + (head.y - list.y);
    out.vx = out.vy = 0;
    out.radius = head.radius;
    out.corners = undefined;
    x = cells[trail + 1 + i * 2];
    y = cells[trail + 2 + i * 2];
  }
}

/** Grows a rectangle to hold the pieces that `placeTrail` would add, to the last bit, in a fraction of the time. */
export function includeTrail(bounds: Rect, list: TrailShapes, cells: Float64Array, trail: number): void {
  const head = list.items[0];
  for (let axis = 0; axis < 2; axis++) {
    let from = axis === 0 ? list.x : list.y;
    const offset = (axis === 0 ? head.x : head.y) - from;
    const { radius } = head;
    let least = axis === 0 ? bounds.left : bounds.top;
    let most = axis === 0 ? bounds.right : bounds.bottom;
    for (let at = trail + 1 + axis, end = at + (cells[trail] | 0) * 2; at < end; at += 2) {
      const half = (cells[at] - from) * 0.5;
      const middle = from + half + offset;
      const reach = Math.abs(half) + radius;
      if (middle - reach < least) least = middle - reach;
      if (middle + reach > most) most = middle + reach;
      from = cells[at];
    }
    if (axis === 0) {
      bounds.left = least;
      bounds.right = most;
    } else {
      bounds.top = least;
      bounds.bottom = most;
    }
  }
}
