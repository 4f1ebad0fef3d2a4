/** The steps that call patterns, and that start and end threads. */
import { HanteiError } from '../base/errors.ts';
import type { Block } from '../compile/code.ts';
import { Time } from '../definition/time.ts';
import { bookmarkOf, endBranches, endThread, findThread, firstTask, startChild, stopThread } from '../objects/tasks.ts';
import { BookmarkInt, Frame, Reserved, TaskInt, Thread, ThreadInt } from '../store/layout.ts';
import type { Cursor } from './cursor.ts';

export function pause({ store, thread }: Cursor, pc: number, ticks: number): void {
  store.heap.ints[thread * 2 + ThreadInt.Pc] = pc;
  store.heap.ints[thread * 2 + TaskInt.Wake] =
    ticks < Time.Never - store.run.tick ? store.run.tick + ticks : Time.Never;
}

/** Makes a new frame the running one. With `returnPc` 0 it takes the place of the one that was. */
export function enterFrame(cursor: Cursor, callee: number, returnPc: number): void {
  const { store, thread, frame } = cursor;
  const { cells, ints } = store.heap;
  cells[callee + Frame.Caller] = returnPc === 0 ? cells[frame + Frame.Caller] : frame;
  cells[callee + Frame.ReturnPc] = returnPc === 0 ? cells[frame + Frame.ReturnPc] : returnPc;
  ints[thread * 2 + ThreadInt.Frame] = cursor.frame = callee;
  if (returnPc === 0) {
    if (frame !== Reserved.Blank) store.heap.free(frame);
  } else if (++ints[thread * 2 + ThreadInt.Depth] > store.rules.limits.depth) {
    throw new HanteiError(
      `calls are nested more than the limit of ${store.rules.limits.depth} deep (limits.depth); does a recursion never end?`,
    );
  }
}

/** Frees the running frame, which must have a caller, and returns the pc at which that goes on. */
export function leaveFrame(cursor: Cursor): number {
  const { store, thread, frame } = cursor;
  const { cells, ints } = store.heap;
  const pc = cells[frame + Frame.ReturnPc] | 0;
  ints[thread * 2 + ThreadInt.Frame] = cursor.frame = cells[frame + Frame.Caller] | 0;
  ints[thread * 2 + ThreadInt.Depth]--;
  store.heap.free(frame);
  return pc;
}

/** Enters a pattern with the arguments on the stack. */
export function callPattern(cursor: Cursor, block: Block, returnPc: number): void {
  const { store, stack } = cursor;
  const callee = store.heap.allocate(Frame.Locals + block.locals);
  const { cells } = store.heap;
  for (let i = 0; i < block.given; i++) cells[callee + Frame.Locals + i] = stack[i];
  store.workLeft -= block.locals;
  enterFrame(cursor, callee, returnPc);
}

/** Ends the running thread, and wakes the one that was waiting for it. */
export function finishThread(cursor: Cursor): void {
  const { store } = cursor;
  const { ints } = store.heap;
  const first = firstTask(store, cursor.table, cursor.slot);
  const parent = ints[cursor.thread * 2 + ThreadInt.Parent];
  // It runs, so it has no branches left.
  endThread(store, first, cursor.thread);
  if (parent === 0 || --ints[parent * 2 + ThreadInt.Awaited] > 0) return;
  endBranches(store, first, parent);
  ints[parent * 2 + TaskInt.Wake] = store.run.tick;
  cursor.rewound = true;
}

/** Starts a thread on the running object, with a copy of the running thread's variables. It goes after the task `after`. */
export function forkThread({ store, table, slot, thread }: Cursor, block: Block, after: number): number {
  const child = startChild(store, table, slot, block, thread, after);
  const { cells, ints } = store.heap;
  ints[child * 2 + TaskInt.Wake] = store.run.tick;
  cells[child + Thread.LastDirection] = cells[thread + Thread.LastDirection];
  cells[child + Thread.LastSpeed] = cells[thread + Thread.LastSpeed];
  const end = Thread.Variables + store.rules.code.threadVariables.names.length - 1;
  for (let i = Thread.Variables; i < end; i++) cells[child + i] = cells[thread + i];
  // A loop that starts threads and never pauses must run out of work long before it has filled the heap.
  const bookmark = after === 0 ? bookmarkOf(store, table, slot) : 0;
  store.spend(end + block.given + (bookmark === 0 ? 0 : ints[bookmark * 2 + BookmarkInt.Added]));
  return child;
}

export function startBranches(cursor: Cursor, firstBlock: number, count: number): void {
  const { store, thread } = cursor;
  for (let i = 0, after = thread; i < count; i++) {
    after = forkThread(cursor, store.rules.code.blocks[firstBlock + i], after);
    store.heap.ints[after * 2 + ThreadInt.Parent] = thread;
  }
}

export function stopNamed({ store, table, slot }: Cursor, name: number): void {
  for (let found = findThread(store, table, slot, name); found !== 0; found = findThread(store, table, slot, name)) {
    stopThread(store, firstTask(store, table, slot), found);
  }
}
