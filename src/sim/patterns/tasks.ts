/** Making, ending and freeing the threads and timed changes of an object. */
import { rouse } from '../motion.ts';
import type { Sim } from '../sim.ts';
import { Change, Extra, Flag, Frame, Task, TaskType, Thread, Time } from '../store/layout.ts';
import type { Table } from '../store/table.ts';
import type { Block } from './code.ts';

/** Passed for a property, it means every one. */
export const ALL_PROPERTIES = -1;

export function firstTask(sim: Sim, table: Table, slot: number): number {
  const extra = table.extra[slot];
  return extra === 0 ? 0 : sim.heap.cells[extra + Extra.Tasks] | 0;
}

/**
 * Starts a thread on an object, with the block's first locals copied from the frame `from` (if not 0). It goes after the
 * task `after`, or if that is 0 at the end of the list.
 */
export function startThread(sim: Sim, table: Table, slot: number, block: Block, from: number, after: number): number {
  // The head of the list is the first cell of the Extra block, as the link is the first cell of a task.
  let link = after || sim.extraOf(table, slot);
  const thread = sim.heap.allocate(Thread.Variables + sim.rules.code.threadVariables.names.length - 1);
  const frame = sim.heap.allocate(Frame.Locals + block.locals);
  const cells = sim.heap.cells;
  if (after === 0) for (; cells[link] !== 0; link = cells[link] | 0) sim.spend(1);
  cells[thread + Task.Next] = cells[link];
  cells[link] = thread;
  cells[thread + Task.Type] = TaskType.Thread;
  cells[thread + Task.Wake] = Math.max(sim.run.tick, table.born[slot] + 1);
  cells[thread + Thread.Pc] = block.entry;
  cells[thread + Thread.Frame] = frame;
  const direction = table.direction[slot];
  cells[thread + Thread.LastDirection] = table.flags[slot] & Flag.Mirrored ? 360 - direction : direction;
  cells[thread + Thread.LastSpeed] = table.speed[slot];
  if (from !== 0) for (let i = Frame.Locals; i < Frame.Locals + block.given; i++) cells[frame + i] = cells[from + i];
  rouse(sim, table, slot);
  return thread;
}

/** Starts a thread on the running object that takes over the running thread's memory. */
export function forkThread(sim: Sim, block: Block, after: number): number {
  const { table, slot, thread, frame } = sim.cursor;
  const child = startThread(sim, table, slot, block, frame, after);
  const cells = sim.heap.cells;
  cells[child + Task.Wake] = sim.run.tick;
  cells[child + Thread.LastDirection] = cells[thread + Thread.LastDirection];
  cells[child + Thread.LastSpeed] = cells[thread + Thread.LastSpeed];
  const end = Thread.Variables + sim.rules.code.threadVariables.names.length - 1;
  for (let i = Thread.Variables; i < end; i++) cells[child + i] = cells[thread + i];
  sim.spend(end + block.given);
  return child;
}

/** Ends a thread alone. Its changes, which are all before it in the list, run on. */
function endThread(sim: Sim, first: number, thread: number): void {
  const cells = sim.heap.cells;
  cells[thread + Task.Type] = TaskType.Ended;
  sim.heap.freeChain(cells[thread + Thread.Frame] | 0);
  for (let other = first; other !== thread; other = cells[other + Task.Next] | 0) {
    sim.spend(1);
    if (cells[other + Task.Type] > TaskType.Thread && cells[other + Change.Owner] === thread)
      cells[other + Change.Owner] = 0;
  }
}

/** Ends a thread and its branches. */
export function stopThread(sim: Sim, first: number, thread: number): void {
  endThread(sim, first, thread);
  endBranches(sim, first, thread);
}

/** Ends the threads that descend from `parent` through `parallel`. A branch always comes after its parent in the list. */
export function endBranches(sim: Sim, first: number, parent: number): void {
  const cells = sim.heap.cells;
  for (let task = cells[parent + Task.Next] | 0; task !== 0; task = cells[task + Task.Next] | 0) {
    sim.spend(1);
    if (cells[task + Task.Type] !== TaskType.Thread) continue;
    const above = cells[task + Thread.Parent] | 0;
    if (above !== parent && (above === 0 || cells[above + Task.Type] !== TaskType.Ended)) continue;
    endThread(sim, first, task);
  }
}

/** The object's first thread with this name, or 0. */
export function findThread(sim: Sim, table: Table, slot: number, name: number): number {
  const cells = sim.heap.cells;
  for (let task = firstTask(sim, table, slot); task !== 0; task = cells[task + Task.Next] | 0) {
    sim.spend(1);
    if (cells[task + Task.Type] === TaskType.Thread && cells[task + Thread.Name] === name) return task;
  }
  return 0;
}

/** Ends the object's timed changes of a property. */
export function endChanges(sim: Sim, table: Table, slot: number, property: number): void {
  const cells = sim.heap.cells;
  for (let task = firstTask(sim, table, slot); task !== 0; task = cells[task + Task.Next] | 0) {
    sim.spend(1);
    if (cells[task + Task.Type] <= TaskType.Thread) continue;
    if (property === ALL_PROPERTIES || cells[task + Change.Property] === property)
      cells[task + Task.Type] = TaskType.Ended;
  }
}

export function endAllTasks(sim: Sim, table: Table, slot: number): void {
  const cells = sim.heap.cells;
  for (let task = firstTask(sim, table, slot); task !== 0; task = cells[task + Task.Next] | 0) {
    if (cells[task + Task.Type] === TaskType.Thread) sim.heap.freeChain(cells[task + Thread.Frame] | 0);
    cells[task + Task.Type] = TaskType.Ended;
  }
}

/** Frees the ended tasks in an Extra block's list, and returns the earliest tick at which another is due. */
export function pruneTasks(sim: Sim, extra: number): number {
  const cells = sim.heap.cells;
  let wake: number = Time.Never;
  for (let link = extra, task = cells[link] | 0; task !== 0; task = cells[link] | 0) {
    if (cells[task + Task.Type] === TaskType.Ended) {
      cells[link] = cells[task + Task.Next];
      sim.heap.free(task);
    } else {
      wake = Math.min(wake, cells[task + Task.Wake] | 0);
      link = task;
    }
  }
  return wake;
}
