/** Gives objects their turns. One that only flies straight on or waits is passed over, a block of slots at a time. */
import { WITH_CHANGES, WITH_LASERS, WITH_SCRIPTS } from '../base/features.ts';
import type { Block } from '../compile/code.ts';
import { Time } from '../definition/time.ts';
import { Cell, Int } from '../kernel/cells.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { actAs } from '../objects/actor.ts';
import { freeExtraIfBlank } from '../objects/blocks.ts';
import { applyRates, parentOf } from '../objects/motion.ts';
import { remove } from '../objects/remove.ts';
import { listTargets } from '../objects/targets.ts';
import { endAllTasks, pruneTasks, startReaction } from '../objects/tasks.ts';
import { isAttached, listTracked, trackTurn } from '../objects/tracking.ts';
import { extendTrail } from '../objects/trails.ts';
import { located } from '../store/faults.ts';
import { Flag, TaskByte, TaskInt, TaskType, ThreadByte, Work } from '../store/layout.ts';
import { slotOf, type Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { advanceChange } from './changes.ts';
import type { Cursor } from './cursor.ts';
import { runThread } from './interpreter.ts';
import { pcWithSource } from './scripts/calls.ts';

function pointAt(cursor: Cursor, table: Table, slot: number, dying: boolean): void {
  cursor.table = table;
  cursor.slot = slot;
  cursor.side = table.flags[slot] & Flag.Mirrored ? -1 : 1;
  cursor.dying = dying;
}

function actInTask({ store, table, slot }: Cursor, task: number): void {
  const { bytes } = store.heap;
  if (bytes[task * 8 + TaskByte.Type] === TaskType.Thread)
    actAs(store, table, slot, bytes[task * 8 + ThreadByte.Cause]);
}

/** The error, with the line of the step in progress. */
function atStep(cursor: Cursor, error: unknown): unknown {
  const { store, table, slot } = cursor;
  const { sites, siteAt } = store.rules.code;
  const pc = WITH_SCRIPTS && sites[siteAt[cursor.pc]].script ? pcWithSource(cursor) : cursor.pc;
  return located(store, error, sites[siteAt[pc]].source, store.kindOf(table, slot).name || undefined);
}

/** Runs the object's tasks that are due, and returns the tick at which the next is. */
function runTasks(cursor: Cursor, table: Table, slot: number, dying: boolean): number {
  const { store } = cursor;
  const { heap } = store;
  const { tick } = store.run;
  pointAt(cursor, table, slot, dying);
  try {
    for (let task = table.tasks[slot]; task !== 0;) {
      const type = heap.bytes[task * 8 + TaskByte.Type];
      cursor.rewound = false;
      if (type !== TaskType.Ended) store.workLeft--;
      if (type !== TaskType.Ended && heap.ints[task * 2 + TaskInt.Wake] <= tick) {
        if (store.hasTwo) actInTask(cursor, task);
        if (type === TaskType.Thread) runThread(cursor, task);
        else if (WITH_CHANGES) advanceChange(store, table, slot, task);
        if (cursor.stopped) break;
      }
      if (cursor.rewound) pruneTasks(store, table, slot);
      task = cursor.rewound ? table.tasks[slot] : heap.ints[task * 2 + TaskInt.Next];
    }
  } catch (error) {
    throw atStep(cursor, error);
  }
  return pruneTasks(store, table, slot);
}

/** Runs an object's newest thread and its branches, out of turn, up to their first pauses. Its other threads wait for their turn. */
export function runAtOnce(cursor: Cursor, table: Table, slot: number, thread: number): void {
  const { heap, run } = cursor.store;
  pointAt(cursor, table, slot, false);
  heap.ints[thread * 2 + TaskInt.Wake] = run.tick;
  try {
    for (let task = thread; task !== 0 && !cursor.stopped;) {
      cursor.rewound = false;
      cursor.store.spend(1);
      if (cursor.store.hasTwo) actInTask(cursor, task);
      if (heap.bytes[task * 8 + TaskByte.Type] === TaskType.Thread && heap.ints[task * 2 + TaskInt.Wake] <= run.tick)
        runThread(cursor, task);
      task = cursor.rewound ? thread : heap.ints[task * 2 + TaskInt.Next];
    }
  } catch (error) {
    throw atStep(cursor, error);
  }
  if (table.flags[slot] & Flag.Lingering) remove(cursor.store, table, slot);
}

/** Ends all that the object was doing, and runs one last program up to its first pause. */
export function runLast(cursor: Cursor, table: Table, slot: number, program: Block | undefined, other: number): void {
  const { store } = cursor;
  endAllTasks(store, table, slot);
  if (program === undefined) return;
  const thread = startReaction(store, table, slot, program, other);
  store.heap.ints[thread * 2 + TaskInt.Wake] = store.run.tick;
  runTasks(cursor, table, slot, true);
  endAllTasks(store, table, slot);
}

function needsEveryTick(store: Store, table: Table, slot: number): boolean {
  return store.kindOf(table, slot).everyTick || (table.flags[slot] & (Flag.EveryTick | Flag.Entering)) !== 0;
}

function layTrail(store: Store, table: Table, slot: number): void {
  const { trailTicks } = store.kindOf(table, slot);
  if (trailTicks !== 0 && WITH_LASERS) extendTrail(store, table, slot, trailTicks);
}

/** The id of the parent of a laser, if it has one that is alive; or else 0. */
function liveParent(store: Store, table: Table, slot: number): number {
  const parent = store.kindOf(table, slot).isLaser ? parentOf(store, table, slot) : -1;
  return parent < 0 ? 0 : store.tableOf(parent).id[slotOf(parent)];
}

/** With `begun`, the kernel has done what comes before the tasks. */
function takeTurn(cursor: Cursor, table: Table, slot: number, begun: boolean): void {
  const { store } = cursor;
  const { tick } = store.run;
  const kind = store.kindOf(table, slot);
  if (!begun && needsEveryTick(store, table, slot)) {
    const orphaned = isAttached(store, table, slot) && parentOf(store, table, slot) < 0;
    if (orphaned || tick - table.born[slot] >= kind.expiry) return remove(store, table, slot);
    trackTurn(store, table, slot);
    layTrail(store, table, slot);
    if (table.flags[slot] & Flag.EveryTick && !applyRates(store, table, slot)) table.flags[slot] &= ~Flag.EveryTick;
  }
  store.workLeft -= Work.Turn;
  table.wake[slot] = Time.Never;
  const wake = table.tasks[slot] === 0 ? Time.Never : runTasks(cursor, table, slot, false);
  if (table.flags[slot] & Flag.Lingering) return remove(store, table, slot);
  table.wake[slot] = Math.max(wake, tick + 1);
  if (kind.behaviour !== undefined && !isSpent(table, slot)) {
    if (store.hasTwo) actAs(store, table, slot, 0);
    cursor.hooks.behaviour(kind, table, slot);
  }
  if (needsEveryTick(store, table, slot)) table.wake[slot] = tick + 1;
  else if (wake === Time.Never) freeExtraIfBlank(store, table, slot);
}

/** The next slot that needs a turn. The kernel may take those of others on the way. */
function nextTurn(store: Store, kernel: Kernel, table: Table, from: number): number {
  // Lasers that are fired together lie side by side.
  if (WITH_LASERS) kernel.cells[Cell.Parent] = from === 0 ? 0 : liveParent(store, table, from - 1);
  const { ints } = kernel;
  // So do shots that home. The first of them has had its turn here, and the kernel can take those of the rest.
  if (WITH_CHANGES && ints[Int.WantsTargets] !== 0 && from > 0) listTargets(store, table, from - 1, kernel);
  else ints[Int.Targets] = -1;
  ints[Int.ToTrack] = ints[Int.Begun] = ints[Int.WantsTargets] = 0;
  const slot = kernel.nextTurn(store, table, from);
  for (let i = 0; i < ints[Int.ToTrack]; i++) {
    listTracked(table, kernel.atEdge[i]);
    layTrail(store, table, kernel.atEdge[i]);
  }
  return slot;
}

/** Runs the patterns and behaviours that are due: table by table, and the oldest object first. */
export function runTurns(cursor: Cursor, kernel: Kernel): void {
  const { store } = cursor;
  for (let group = 0; group < store.tables.length; group++) {
    const table = store.tables[group];
    if (table.envelope.wake > store.run.tick) continue;
    table.envelope.wake = Time.Never;
    for (let slot = 0; (slot = nextTurn(store, kernel, table, slot)) < table.slots; slot++) {
      if (isSpent(table, slot)) continue;
      takeTurn(cursor, table, slot, kernel.ints[Int.Begun] !== 0);
      table.wakeBy(slot, table.wake[slot]);
    }
  }
}
