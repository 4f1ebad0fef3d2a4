/** A curved laser's trail: laying it, and where its pieces lie. */
import type { Zone } from '../../geometry/gap.ts';
import type { Rect } from '../../geometry/rect.ts';
import type { PlacedShape } from '../../geometry/sweep.ts';
import { Rare, Trail } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Point } from './carriers.ts';
import { ensureRare, rareCell } from './rare.ts';

/**
 * The cells for a trail's points. The heap rounds a block of over 64 cells up to a power of two, and with up to a quarter
 * to spare from that, the points need seldom be moved.
 */
function roomFor(ticks: number): number {
  const needed = Trail.Points + ticks * 2;
  const block = needed <= 64 ? needed : 1 << (32 - Math.clz32(needed - 1));
  return Math.min(block - Trail.Points, (ticks + (ticks >> 2)) * 2);
}

export const pointsIn = (cells: Float64Array, trail: number): number => cells[trail + Trail.Count] | 0;
export const newestPoint = (cells: Float64Array, trail: number): number => trail + (cells[trail + Trail.Newest] | 0);

/** The block that holds the object's trail, or 0. */
export function trailOf(store: Store, table: Table, slot: number): number {
  return rareCell(store, table, slot, Rare.Trail);
}

export function addTrail(store: Store, table: Table, slot: number, ticks: number): void {
  const rare = ensureRare(store, table, slot);
  const trail = store.heap.allocate(Trail.Points + roomFor(ticks));
  store.heap.cells[rare + Rare.Trail] = trail;
}

function growBox(cells: Float64Array, trail: number, point: number): void {
  if (cells[point] < cells[trail + Trail.Left]) cells[trail + Trail.Left] = cells[point];
  if (cells[point] > cells[trail + Trail.Right]) cells[trail + Trail.Right] = cells[point];
  if (cells[point + 1] < cells[trail + Trail.Top]) cells[trail + Trail.Top] = cells[point + 1];
  if (cells[point + 1] > cells[trail + Trail.Bottom]) cells[trail + Trail.Bottom] = cells[point + 1];
}

/** Moves that many of the newest points to the end of their room, and fits the box to them. */
function repack(cells: Float64Array, trail: number, kept: number, ticks: number): void {
  const from = newestPoint(cells, trail);
  const to = trail + Trail.Points + roomFor(ticks) - kept * 2;
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let i = kept * 2 - 2; i >= 0; i -= 2) {
    const x = cells[from + i];
    const y = cells[from + i + 1];
    cells[to + i] = x;
    cells[to + i + 1] = y;
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  cells[trail + Trail.Newest] = to - trail;
  cells[trail + Trail.Left] = left;
  cells[trail + Trail.Top] = top;
  cells[trail + Trail.Right] = right;
  cells[trail + Trail.Bottom] = bottom;
}

/** Adds the place where a curved laser stands to its trail, which holds that of each of the last `ticks`. */
export function extendTrail(store: Store, table: Table, slot: number, ticks: number): void {
  const trail = trailOf(store, table, slot);
  const { cells } = store.heap;
  const kept = Math.min(ticks - 1, pointsIn(cells, trail));
  if (kept === 0 || cells[trail + Trail.Newest] === Trail.Points) repack(cells, trail, kept, ticks);
  const point = newestPoint(cells, trail) - 2;
  cells[trail + Trail.Count] = kept + 1;
  cells[trail + Trail.Newest] = point - trail;
  cells[point] = table.x[slot];
  cells[point + 1] = table.y[slot];
  growBox(cells, trail, point);
  store.workLeft -= ticks;
}

/**
 * Sets a rectangle to hold at least all of a curved laser. `head` holds the path of the sprite's centre, which is at
 * `centre` from the object's position, and its radius is the trail's.
 */
export function coverTrail(cells: Float64Array, trail: number, head: Zone, centre: Point, bounds: Rect): void {
  let left = head.x - head.halfWidth;
  let top = head.y - head.halfHeight;
  let right = head.x + head.halfWidth;
  let bottom = head.y + head.halfHeight;
  if (cells[trail + Trail.Count] !== 0) {
    left = Math.min(left, cells[trail + Trail.Left] + centre.x);
    top = Math.min(top, cells[trail + Trail.Top] + centre.y);
    right = Math.max(right, cells[trail + Trail.Right] + centre.x);
    bottom = Math.max(bottom, cells[trail + Trail.Bottom] + centre.y);
  }
  bounds.left = left - head.radius;
  bounds.top = top - head.radius;
  bounds.right = right + head.radius;
  bounds.bottom = bottom + head.radius;
}

/** Some of a trail's pieces. Piece 0 leads from the head to the newest point, and each later one to the next point. */
export class Stretch {
  first = 0;
  /** One more than the last. */
  end = 0;

  /**
   * Sets it to the pieces that may meet a zone, and says whether there are any or the head may. `head` and `centre`
   * are as for `coverTrail`.
   */
  takeNear(cells: Float64Array, trail: number, head: Zone, centre: Point, zone: Zone): boolean {
    const points = newestPoint(cells, trail);
    const end = points + pointsIn(cells, trail) * 2;
    const across = zone.halfWidth + zone.radius + head.radius;
    const down = zone.halfHeight + zone.radius + head.radius;
    const left = zone.x - centre.x - across;
    const top = zone.y - centre.y - down;
    const right = zone.x - centre.x + across;
    const bottom = zone.y - centre.y + down;
    // A bit for each side of the zone that a point lies beyond. A piece misses it if both its ends have the same bit.
    let last =
      +(head.x - centre.x + head.halfWidth < left) |
      (+(head.x - centre.x - head.halfWidth > right) << 1) |
      (+(head.y - centre.y + head.halfHeight < top) << 2) |
      (+(head.y - centre.y - head.halfHeight > bottom) << 3);
    const isHeadNear = last === 0;
    this.first = this.end = 0;
    for (let at = points; at < end; at += 2) {
      const x = cells[at];
      const y = cells[at + 1];
      const sides = +(x < left) | (+(x > right) << 1) | (+(y < top) << 2) | (+(y > bottom) << 3);
      if ((sides & last) === 0) {
        if (this.end === 0) this.first = (at - points) >> 1;
        this.end = ((at - points) >> 1) + 1;
      }
      // Most of the points that follow lie beyond the same side, which takes one comparison to see.
      if (sides & 4) while (at + 2 < end && cells[at + 3] < top) at += 2;
      else if (sides & 8) while (at + 2 < end && cells[at + 3] > bottom) at += 2;
      else if (sides & 1) while (at + 2 < end && cells[at + 2] < left) at += 2;
      else if (sides & 2) while (at + 2 < end && cells[at + 2] > right) at += 2;
      last =
        +(cells[at] < left) |
        (+(cells[at] > right) << 1) |
        (+(cells[at + 1] < top) << 2) |
        (+(cells[at + 1] > bottom) << 3);
    }
    return isHeadNear || this.end > 0;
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
  const end = stretch === undefined ? pointsIn(cells, trail) : stretch.end;
  const points = newestPoint(cells, trail);
  let x = first === 0 ? list.x : cells[points + first * 2 - 2];
  let y = first === 0 ? list.y : cells[points + first * 2 - 1];
  for (let i = first; i < end; i++) {
    const out = list.add();
    out.ux = (cells[points + i * 2] - x) / 2;
    out.uy = (cells[points + i * 2 + 1] - y) / 2;
    out.x = x + out.ux + (head.x - list.x);
    out.y = y + out.uy + (head.y - list.y);
    out.vx = out.vy = 0;
    out.radius = head.radius;
    out.corners = undefined;
    x = cells[points + i * 2];
    y = cells[points + i * 2 + 1];
  }
}

/** Grows a rectangle to hold the pieces that `placeTrail` would add, to the last bit, in a fraction of the time. */
export function includeTrail(bounds: Rect, list: TrailShapes, cells: Float64Array, trail: number): void {
  const head = list.items[0];
  const { radius } = head;
  const offsetX = head.x - list.x;
  const offsetY = head.y - list.y;
  let { x, y } = list;
  let { left, top, right, bottom } = bounds;
  for (let at = newestPoint(cells, trail), end = at + pointsIn(cells, trail) * 2; at < end; at += 2) {
    const ux = (cells[at] - x) * 0.5;
    const uy = (cells[at + 1] - y) * 0.5;
    const middleX = x + ux + offsetX;
    const middleY = y + uy + offsetY;
    const halfWidth = Math.abs(ux) + radius;
    const halfHeight = Math.abs(uy) + radius;
    if (middleX - halfWidth < left) left = middleX - halfWidth;
    if (middleX + halfWidth > right) right = middleX + halfWidth;
    if (middleY - halfHeight < top) top = middleY - halfHeight;
    if (middleY + halfHeight > bottom) bottom = middleY + halfHeight;
    x = cells[at];
    y = cells[at + 1];
  }
  bounds.left = left;
  bounds.top = top;
  bounds.right = right;
  bounds.bottom = bottom;
}
