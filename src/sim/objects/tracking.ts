/** Taking an object out of the kernel's hands for a tick. */
import { WITH_LASERS, WITH_PARTS } from '../base/features.ts';
import { Extra, Family, Flag } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { familyOf } from './family.ts';
import { trailOf } from './hit-shapes.ts';

/**
 * Notes where the object begins this tick. Call it before moving or turning one in any way but by its velocity: a tracked
 * object is swept from that start on its own, and not by the kernel.
 */
export function track(store: Store, table: Table, slot: number): void {
  table.touch(slot);
  if (!store.beforeMove || slot >= table.moving) return;
  const extra = store.ensureExtra(table, slot);
  const { cells } = store.heap;
  if (cells[extra + Extra.Tracked] === store.run.tick + 1) return;
  cells[extra + Extra.Tracked] = store.run.tick + 1;
  cells[extra + Extra.StartX] = table.x[slot];
  cells[extra + Extra.StartY] = table.y[slot];
  const facing = store.kindOf(table, slot).turns ? table.direction[slot] : 0;
  cells[extra + Extra.StartAngle] = facing + cells[extra + Extra.Rotation];
  if (WITH_PARTS && table.flags[slot] & Flag.Carried)
    cells[extra + Extra.StartAngle] += cells[familyOf(store, table, slot) + Family.Rotation];
  table.tracked.push(slot);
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
  if (trail !== 0) store.heap.cells[trail] = 0;
}
