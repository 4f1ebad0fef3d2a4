/** Making, ending and freeing the threads and timed changes of an object. */
import type { Block } from '../compile/code.ts';
import { Time } from '../definition/time.ts';
import {
  BookmarkInt,
  Change,
  ChangeByte,
  ChangeInt,
  Flag,
  Frame,
  Reserved,
  TaskByte,
  TaskInt,
  TaskType,
  Thread,
  ThreadByte,
  ThreadInt,
} from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { otherOf, releaseParty, setOther } from './parties.ts';
import { wakeSoon } from './tracking.ts';

/** A bookmark has this as its property. */
const BOOKMARK = 255;
const LONG_LIST = 16;

/** Puts a task into an object's list after another, or with 0 at its head. */
export function insertTask({ heap: { ints } }: Store, table: Table, slot: number, task: number, after: number): void {
  ints[task * 2 + TaskInt.Next] = after === 0 ? table.tasks[slot] : ints[after * 2 + TaskInt.Next];
  if (after === 0) table.tasks[slot] = task;
  else ints[after * 2 + TaskInt.Next] = task;
}

/** The bookmark of the object's list, or 0. */
export function bookmarkOf({ heap }: Store, table: Table, slot: number): number {
  const first = table.tasks[slot];
  return first !== 0 && heap.bytes[first * 8 + ChangeByte.Property] === BOOKMARK ? first : 0;
}

/** The first task but for a bookmark, which must add nothing to the count of work. */
export function firstTask(store: Store, table: Table, slot: number): number {
  const bookmark = bookmarkOf(store, table, slot);
  return bookmark === 0 ? table.tasks[slot] : store.heap.ints[bookmark * 2 + TaskInt.Next];
}

function lastTask(store: Store, table: Table, slot: number): number {
  const { heap } = store;
  let bookmark = bookmarkOf(store, table, slot);
  let last = bookmark === 0 ? table.tasks[slot] : heap.ints[bookmark * 2 + BookmarkInt.Last];
  let length = 0;
  for (let task = last; task !== 0; task = heap.ints[task * 2 + TaskInt.Next], length++) last = task;
  if (bookmark === 0 && length < LONG_LIST) return last;
  if (bookmark === 0) {
    bookmark = heap.allocateTask(Reserved.Changes, Change.Size);
    heap.bytes[bookmark * 8 + ChangeByte.Property] = BOOKMARK;
    heap.ints[bookmark * 2 + BookmarkInt.Ended] = bookmark;
    insertTask(store, table, slot, bookmark, 0);
  }
  heap.ints[bookmark * 2 + BookmarkInt.Added]++;
  return (heap.ints[bookmark * 2 + BookmarkInt.Last] = last);
}

/**
 * Starts a thread on an object, with the block's first locals copied from the frame `from` (if not 0). It goes after the
 * task `after`, or if that is 0 at the end of the list.
 */
export function startThread(store: Store, table: Table, slot: number, block: Block, from = 0, after = 0): number {
  const { heap } = store;
  const last = after || lastTask(store, table, slot);
  const thread = heap.allocateTask(
    Reserved.Threads,
    Thread.Variables + store.rules.code.threadVariables.names.length - 1,
  );
  const frame = block.locals === 0 ? Reserved.Blank : heap.allocate(Frame.Locals + block.locals);
  const { cells, ints, bytes } = heap;
  insertTask(store, table, slot, thread, last);
  table.extra[slot] ||= Reserved.Blank;
  bytes[thread * 8 + TaskByte.Type] = TaskType.Thread;
  ints[thread * 2 + TaskInt.Wake] = Math.max(store.run.tick, table.born[slot] + 1);
  ints[thread * 2 + ThreadInt.Pc] = block.entry;
  ints[thread * 2 + ThreadInt.Frame] = frame;
  const direction = table.direction[slot];
  cells[thread + Thread.LastDirection] = table.flags[slot] & Flag.Mirrored ? 360 - direction : direction;
  cells[thread + Thread.LastSpeed] = table.speed[slot];
  if (from !== 0) for (let i = Frame.Locals; i < Frame.Locals + block.given; i++) cells[frame + i] = cells[from + i];
  wakeSoon(store, table, slot);
  return thread;
}

/** Starts a thread that can read a party as its `other`. */
export function startReaction(store: Store, table: Table, slot: number, block: Block, other: number): number {
  const thread = startThread(store, table, slot, block);
  setOther(store, thread, other);
  store.heap.bytes[thread * 8 + ThreadByte.Cause] = store.cause;
  return thread;
}

/** Starts a thread that sees what the thread `from` does: a copy of its first locals, its `other` and its player. */
export function startChild(store: Store, table: Table, slot: number, block: Block, from: number, after = 0): number {
  const thread = startThread(store, table, slot, block, store.heap.ints[from * 2 + ThreadInt.Frame], after);
  if (store.heap.ints[from * 2 + ThreadInt.Other] !== 0) setOther(store, thread, otherOf(store, from));
  store.heap.bytes[thread * 8 + ThreadByte.Cause] = store.cause;
  return thread;
}

function freeThread(store: Store, thread: number): void {
  store.heap.freeChain(store.heap.ints[thread * 2 + ThreadInt.Frame]);
  releaseParty(store, otherOf(store, thread));
}

/** Ends a thread alone. Its changes, which are all before it in the list, run on. */
export function endThread(store: Store, first: number, thread: number): void {
  const { ints, bytes } = store.heap;
  bytes[thread * 8 + TaskByte.Type] = TaskType.Ended;
  freeThread(store, thread);
  if (bytes[thread * 8 + ThreadByte.HasChanges] === 0) return;
  for (let other = first; other !== thread; other = ints[other * 2 + TaskInt.Next]) {
    store.spend(1);
    if (bytes[other * 8 + TaskByte.Type] > TaskType.Thread && ints[other * 2 + ChangeInt.Owner] === thread)
      ints[other * 2 + ChangeInt.Owner] = 0;
  }
}

/** Ends a thread and its branches. */
export function stopThread(store: Store, first: number, thread: number): void {
  endThread(store, first, thread);
  endBranches(store, first, thread);
}

/** Ends the threads that descend from `parent` through `parallel`. A branch always comes after its parent in the list. */
export function endBranches(store: Store, first: number, parent: number): void {
  const { ints, bytes } = store.heap;
  for (let task = ints[parent * 2 + TaskInt.Next]; task !== 0; task = ints[task * 2 + TaskInt.Next]) {
    store.spend(1);
    if (bytes[task * 8 + TaskByte.Type] !== TaskType.Thread) continue;
    const above = ints[task * 2 + ThreadInt.Parent];
    if (above !== parent && (above === 0 || bytes[above * 8 + TaskByte.Type] !== TaskType.Ended)) continue;
    endThread(store, first, task);
  }
}

/** The object's first thread with this name, or 0. */
export function findThread(store: Store, table: Table, slot: number, name: number): number {
  const { ints, bytes } = store.heap;
  for (let task = firstTask(store, table, slot); task !== 0; task = ints[task * 2 + TaskInt.Next]) {
    store.spend(1);
    if (bytes[task * 8 + TaskByte.Type] === TaskType.Thread && ints[task * 2 + ThreadInt.Name] === name) return task;
  }
  return 0;
}

/** Ends the object's timed changes. */
export function endChanges(store: Store, table: Table, slot: number): void {
  const { ints, bytes } = store.heap;
  for (let task = firstTask(store, table, slot); task !== 0; task = ints[task * 2 + TaskInt.Next]) {
    store.spend(1);
    if (bytes[task * 8 + TaskByte.Type] > TaskType.Thread) bytes[task * 8 + TaskByte.Type] = TaskType.Ended;
  }
}

export function endAllTasks(store: Store, table: Table, slot: number): void {
  const { ints, bytes } = store.heap;
  const bookmark = bookmarkOf(store, table, slot);
  let task = bookmark === 0 ? table.tasks[slot] : ints[bookmark * 2 + BookmarkInt.Ended];
  for (let previous = task; task !== 0; previous = task, task = ints[task * 2 + TaskInt.Next]) {
    if (bytes[task * 8 + TaskByte.Type] === TaskType.Thread) freeThread(store, task);
    bytes[task * 8 + TaskByte.Type] = TaskType.Ended;
    // One short of the last, which `tell` may bring back.
    if (bookmark !== 0) ints[bookmark * 2 + BookmarkInt.Ended] = previous;
  }
}

/** Frees the object's ended tasks, and returns the earliest tick at which another is due. */
export function pruneTasks({ heap }: Store, table: Table, slot: number): number {
  const { ints, bytes } = heap;
  let wake: number = Time.Never;
  for (let kept = 0, task = table.tasks[slot]; task !== 0;) {
    const next = ints[task * 2 + TaskInt.Next];
    if (bytes[task * 8 + TaskByte.Type] === TaskType.Ended) {
      if (kept === 0) table.tasks[slot] = next;
      else ints[kept * 2 + TaskInt.Next] = next;
      heap.freeTask(task);
    } else {
      wake = Math.min(wake, ints[task * 2 + TaskInt.Wake]);
      kept = task;
    }
    task = next;
  }
  return wake;
}
