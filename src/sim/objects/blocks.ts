/** Making and freeing the heap blocks that hang from an object. */
import { Extra, Family, Flag, Rare, Reserved } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { isTracked } from './tracking.ts';
import { endAllTasks, pruneTasks } from './tasks.ts';

/** The block of the object's variables, made now from its kind's if it has none. */
export function ensureVariables(store: Store, table: Table, slot: number): number {
  const { heap } = store;
  const extra = store.ensureExtra(table, slot);
  if (heap.cells[extra + Extra.Variables] === 0) {
    const first = store.kindOf(table, slot).variables;
    const variables = heap.allocate(first.length);
    for (let i = 0; i < first.length; i++) heap.cells[variables + i] = first[i];
    heap.cells[extra + Extra.Variables] = variables;
  }
  return heap.cells[extra + Extra.Variables] | 0;
}

/** Frees the object's tasks and all its blocks. */
export function freeExtra(store: Store, table: Table, slot: number): void {
  const { heap } = store;
  const { cells } = heap;
  const extra = table.extra[slot];
  const rare = cells[extra + Extra.Rare] | 0;
  endAllTasks(store, table, slot);
  pruneTasks(store, table, slot);
  if (cells[extra + Extra.Variables] !== 0) heap.free(cells[extra + Extra.Variables] | 0);
  if (rare !== 0) {
    if (cells[rare + Rare.Trail] !== 0) heap.free(cells[rare + Rare.Trail] | 0);
    heap.freeChain(cells[rare + Rare.Pierced] | 0);
    if (cells[rare + Rare.Style] !== 0) heap.free(cells[rare + Rare.Style] | 0);
    if (cells[rare + Rare.Grip] !== 0) heap.free(cells[rare + Rare.Grip] | 0);
    const family = cells[rare + Rare.Family] | 0;
    if (family !== 0 && cells[family + Family.Route] !== 0) heap.free(cells[family + Family.Route] | 0);
    if (family !== 0) heap.free(family);
    heap.free(rare);
  }
  if (extra !== Reserved.Blank) heap.free(extra);
  table.extra[slot] = 0;
}

/** Frees the Extra block of an object that has gone back to flying straight on. */
export function freeExtraIfBlank(store: Store, table: Table, slot: number): void {
  const extra = table.extra[slot];
  const { cells } = store.heap;
  if (extra === 0 || table.tasks[slot] !== 0 || table.flags[slot] & Flag.Mirrored) return;
  if (extra !== Reserved.Blank) {
    if (isTracked(store, table, slot) || cells[extra + Extra.Variables] + cells[extra + Extra.Rare] !== 0) return;
    for (let cell = Extra.Rotation; cell < Extra.Size; cell++) if (cells[extra + cell] !== 0) return;
    store.heap.free(extra);
  }
  table.extra[slot] = 0;
  table.flags[slot] &= ~(Flag.WasTracked | Flag.Steered);
}
