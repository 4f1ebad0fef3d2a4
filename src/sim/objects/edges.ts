/** What happens at the edge of the field: bouncing and wrapping. */
import { Rect } from '../../geometry/rect.ts';
import { WITH_PARTS } from '../base/features.ts';
import { Edge } from '../compile/kind.ts';
import { Extra, Flag, Rare, Reserved } from '../store/layout.ts';
import { Bend } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Point } from './carriers.ts';
import { notePlace, placeParts } from './carry.ts';
import { measureHitBox } from './hit-shapes.ts';
import { breakTrail } from './tracking.ts';
import { Arrival } from './path.ts';
import { ensureRare, rareCell } from './rare.ts';

/** An object that would bounce more often than this in one tick stops for the rest of it. */
export const MOST_BOUNCES = 16;

const box = /* @__PURE__ */ new Rect();

/** How often the object has bounced, if its kind `countsBounces`. */
export function bouncesOf(store: Store, table: Table, slot: number): number {
  return rareCell(store, table, slot, Rare.Bounces);
}

export function countBounce(store: Store, table: Table, slot: number): void {
  if (!store.kindOf(table, slot).countsBounces) return;
  const rare = ensureRare(store, table, slot);
  store.heap.cells[rare + Rare.Bounces]++;
}

/** Reflects the object's path from that place wherever its hit box meets a side that bounces it, and notes the bends. */
export function bounce(store: Store, table: Table, slot: number, from: Point): void {
  const { bends } = store.movers;
  measureHitBox(store, table, slot, box);
  const { width, height } = store.rules;
  if (box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height) return;
  const left = table.x[slot] - box.left;
  const right = table.x[slot] - box.right + width;
  const top = table.y[slot] - box.top;
  const bottom = table.y[slot] - box.bottom + height;
  const { sides, mostBounces, countsBounces } = store.kindOf(table, slot);
  const extra = table.extra[slot];
  const remaining = countsBounces ? mostBounces - bouncesOf(store, table, slot) : MOST_BOUNCES;
  let { x, y } = from;
  let dx = table.x[slot] - x;
  let dy = table.y[slot] - y;
  let time = 0;
  for (let count = 0; count < MOST_BOUNCES; count++) {
    const passesX = count >= remaining || sides[dx < 0 ? 0 : 2] !== Edge.Bounce;
    const passesY = count >= remaining || sides[dy < 0 ? 1 : 3] !== Edge.Bounce;
    const untilX = passesX || dx === 0 || left > right ? 1 : Math.max(0, ((dx < 0 ? left : right) - x) / dx);
    const untilY = passesY || dy === 0 || top > bottom ? 1 : Math.max(0, ((dy < 0 ? top : bottom) - y) / dy);
    const until = Math.min(untilX, untilY);
    if (time + until >= 1) {
      if (count === 0) return;
      x += dx * (1 - time);
      y += dy * (1 - time);
      break;
    }
    time += until;
    x += dx * until;
    y += dy * until;
    const row = bends.add(Bend.Size);
    bends.cells[row + Bend.Time] = time;
    bends.cells[row + Bend.X] = x;
    bends.cells[row + Bend.Y] = y;
    countBounce(store, table, slot);
    table.redirect(slot);
    if (untilX <= untilY) {
      dx = -dx;
      table.vx[slot] = 0 - table.vx[slot];
      table.direction[slot] = 360 - table.direction[slot];
      if (extra > Reserved.Blank) store.heap.cells[extra + Extra.DriftX] *= -1;
    } else {
      dy = -dy;
      table.vy[slot] = 0 - table.vy[slot];
      table.direction[slot] = (table.direction[slot] > 180 ? 540 : 180) - table.direction[slot];
      if (extra > Reserved.Blank) store.heap.cells[extra + Extra.DriftY] *= -1;
    }
  }
  table.x[slot] = x;
  table.y[slot] = y;
}

/**
 * Brings a position that has left the field by a side that wraps it in at the other. It is a jump, and comes after the
 * contacts are listed.
 */
export function wrap(store: Store, table: Table, slot: number): void {
  const { width, height } = store.rules;
  const x = table.x[slot];
  const y = table.y[slot];
  if (x >= 0 && x < width && y >= 0 && y < height) return;
  const { sides } = store.kindOf(table, slot);
  const acrossBy = sides[x < 0 ? 0 : 2] === Edge.Wrap ? width * Math.floor(x / width) : 0;
  const downBy = sides[y < 0 ? 1 : 3] === Edge.Wrap ? height * Math.floor(y / height) : 0;
  if (acrossBy === 0 && downBy === 0) return;
  const carries = WITH_PARTS && (table.flags[slot] & Flag.Carries) !== 0;
  if (carries) notePlace(store, table, slot, Arrival.BeforeJump);
  table.x[slot] = x - acrossBy;
  table.y[slot] = y - downBy;
  const extra = table.tracked.length > 0 || table.flags[slot] & Flag.Steered ? table.extra[slot] : 0;
  if (extra <= Reserved.Blank) return;
  // So that it is not drawn crossing the field.
  store.heap.cells[extra + Extra.StartX] -= acrossBy;
  store.heap.cells[extra + Extra.StartY] -= downBy;
  breakTrail(store, table, slot);
  if (!carries) return;
  notePlace(store, table, slot, Arrival.Jumped);
  placeParts(store, table, slot, true);
}
