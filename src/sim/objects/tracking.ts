/** Taking an object out of the kernel's hands for a tick. */
import { WITH_LASERS, WITH_PARTS } from '../base/features.ts';
import type { KindRules } from '../compile/kind.ts';
import { Extra, Family, Flag, Rare, Trail } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { familyOf } from './family.ts';
import { trailOf } from './trails.ts';

/** Notes where the object begins this tick, and says whether that had not been done. */
function noteStart(store: Store, table: Table, slot: number): boolean {
  const extra = store.ensureExtra(table, slot);
  const { cells } = store.heap;
  if (cells[extra + Extra.Tracked] === store.run.tick + 1) return false;
  cells[extra + Extra.Tracked] = store.run.tick + 1;
  cells[extra + Extra.StartX] = table.x[slot];
  cells[extra + Extra.StartY] = table.y[slot];
  const facing = store.kindOf(table, slot).turns ? table.direction[slot] : 0;
  cells[extra + Extra.StartAngle] = facing + cells[extra + Extra.Rotation];
  if (WITH_PARTS && table.flags[slot] & Flag.Carried)
    cells[extra + Extra.StartAngle] += cells[familyOf(store, table, slot) + Family.Rotation];
  return true;
}

/**
 * Call it before moving or turning an object in any way but by its velocity. A tracked object is swept on its own, from
 * where it began the tick, and not by the kernel.
 */
export function track(store: Store, table: Table, slot: number): void {
  table.touch(slot);
  if (!store.beforeMove || slot >= table.moving) return;
  if (noteStart(store, table, slot) || table.flags[slot] & Flag.Steered) listTracked(table, slot);
}

/** Finishes tracking an object whose start is noted. */
export function listTracked(table: Table, slot: number): void {
  table.flags[slot] = (table.flags[slot] & ~Flag.Steered) | Flag.WasTracked;
  table.tracked.push(slot);
}

/**
 * `track` for an object that is only to turn. Most shots then still move by their velocity and stay within their table's
 * envelope. So they are left out of its list, and the kernel finds the few that come near anything.
 */
export function trackTurn(store: Store, table: Table, slot: number): void {
  if (!store.kindOf(table, slot).steers || table.flags[slot] & Flag.Unsteerable || isAttached(store, table, slot))
    return track(store, table, slot);
  table.touch(slot);
  if (store.beforeMove && slot < table.moving && noteStart(store, table, slot)) table.flags[slot] |= Flag.Steered;
}

/** Makes the table's envelope hold for an object of this kind at any angle. */
export function allowRotation({ envelope }: Table, { turnedReach, turnedSlack }: KindRules): void {
  if (turnedReach > envelope.reach) envelope.reach = turnedReach;
  if (turnedSlack < envelope.slackX) envelope.slackX = turnedSlack;
  if (turnedSlack < envelope.slackY) envelope.slackY = turnedSlack;
}

export function isAttached(store: Store, table: Table, slot: number): boolean {
  const rare = store.rareOf(table, slot);
  return rare !== 0 && store.heap.cells[rare + Rare.Parent] !== 0;
}

export function isTracked(store: Store, table: Table, slot: number): boolean {
  const extra = table.extra[slot];
  return extra !== 0 && store.heap.cells[extra + Extra.Tracked] === store.run.tick + 1;
}

/** Gives the object a turn as soon as it can have one. */
export function wakeSoon(store: Store, table: Table, slot: number): void {
  table.wakeBy(slot, Math.max(store.run.tick, table.born[slot] + 1));
}

/** Forgets the path that the object took to where it stands. */
export function breakTrail(store: Store, table: Table, slot: number): void {
  const trail = WITH_LASERS ? trailOf(store, table, slot) : 0;
  if (trail !== 0) store.heap.cells[trail + Trail.Count] = 0;
}
