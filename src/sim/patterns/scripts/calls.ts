/** Calling a script's functions, and running its generators and steps. Each returns the pc to go on at. */
import { Fixed, List, ListFlag, Type, type FunctionCode } from '../../compile/scripts/instructions.ts';
import { startChild } from '../../objects/tasks.ts';
import { Frame, TaskByte, TaskType, ThreadInt } from '../../store/layout.ts';
import type { Store } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';
import type { Cursor } from '../cursor.ts';
import { enterFrame } from '../threads.ts';
import { putHandle } from './handles.ts';
import { append, makeList } from './lists.ts';
import { copy, isNullish, put, putUndefined, scriptsOf, typeAt, wrongType } from './values.ts';

/** What the function that has just returned gave. */
export const result = /* @__PURE__ */ new Float64Array(2);

/** An array of `count` values. Gaps among them become undefined. */
function restOf(store: Store, from: number, count: number): number {
  const list = makeList(store, from, Math.max(0, count));
  const { cells } = store.heap;
  for (let i = 0; i < count; i++)
    if (cells[from + i * 2 + 1] === Type.Gap) cells[list + List.Size + i * 2 + 1] = Type.Undefined;
  return list;
}

/** Gives a new frame its function's captured values, and the `count` arguments at `args`. */
function fill(store: Store, frame: number, own: FunctionCode, captured: number, args: number, count: number): void {
  const { params, captures, rest } = own;
  const named = rest ? params - 1 : params;
  const surplus = rest ? restOf(store, args + named * 2, count - named) : 0;
  const { cells } = store.heap;
  const first = frame + Frame.Locals;
  for (let i = 0; i < named; i++) {
    if (i < count && cells[args + i * 2 + 1] !== Type.Gap) copy(cells, first + i * 2, args + i * 2);
    else putUndefined(cells, first + i * 2);
  }
  if (rest) put(cells, first + named * 2, surplus, Type.Array);
  for (let i = 0; i < captures * 2; i++) cells[first + params * 2 + i] = cells[captured + List.Size + i];
  store.workLeft -= own.locals >> 2;
}

/** Enters a function. With `returnPc` 0 it takes the place of the running frame. */
function enter(cursor: Cursor, index: number, captured: number, args: number, count: number, returnPc: number): number {
  const { store } = cursor;
  const own = scriptsOf(store).functions[index];
  const frame = store.heap.allocate(Frame.Locals + own.locals);
  fill(store, frame, own, captured, args, count);
  enterFrame(cursor, frame, returnPc);
  // A thread starts at the Op.Script before its first instruction.
  return own.entry + 2;
}

/** Makes an object and the world the arguments. */
function putSelf(store: Store, table: Table, slot: number): void {
  putHandle(store, Fixed.Arguments, table, slot);
  put(store.heap.cells, Fixed.Arguments + 2, 1, Type.World);
}

/** Starts a thread on a new object, to run a value. The address may be 0, and the value nullish. */
export function startOn({ store, thread }: Cursor, table: Table, slot: number, value: number): void {
  const { heap } = store;
  if (value === 0 || isNullish(heap.cells, value)) return;
  const { functions, starter } = scriptsOf(store);
  const own = typeAt(heap.cells, value) === Type.Function ? functions[heap.cells[value + 1] >> Type.Bits] : undefined;
  const child = startChild(store, table, slot, own?.sort === undefined ? starter : own, thread);
  const frame = heap.ints[child * 2 + ThreadInt.Frame];
  if (own?.sort === undefined) return copy(heap.cells, frame + Frame.Locals, value);
  putSelf(store, table, slot);
  fill(store, frame, own, heap.cells[value] | 0, Fixed.Arguments, 2);
}

/** Makes the thread go on at `returnPc` as if a function had returned a task, or with 0 nothing. */
function skip(returnPc: number, task: number): number {
  if (task === 0) putUndefined(result, 0);
  else put(result, 0, task, Type.Task);
  return -returnPc;
}

/**
 * A call of a generator only gives a task, and then this returns minus `returnPc`. But if `runPc` is not 0, the task would
 * be run at once, so it is never made, and the generator returns to there.
 */
export function call(
  cursor: Cursor,
  callee: number,
  args: number,
  count: number,
  returnPc: number,
  runPc: number,
): number {
  const { store } = cursor;
  const { cells } = store.heap;
  if (typeAt(cells, callee) !== Type.Function) throw wrongType(cells, callee, 'only a function can be called');
  const index = cells[callee + 1] >> Type.Bits;
  const isTask = scriptsOf(store).functions[index].sort !== undefined;
  if (!isTask || runPc !== 0) return enter(cursor, index, cells[callee] | 0, args, count, isTask ? runPc : returnPc);
  const task = makeList(store, callee, 1, count + 1);
  for (let i = 0; i < count; i++) append(store, task, args + i * 2);
  return skip(returnPc, task);
}

/** `yield*`. As in JavaScript a generator runs only once, unless a builder runs it. */
export function run(cursor: Cursor, value: number, returnPc: number, once: boolean): number {
  const { store, table, slot } = cursor;
  const { cells } = store.heap;
  const { functions } = scriptsOf(store);
  const type = typeAt(cells, value);
  const list = cells[value] | 0;
  if (type === Type.Task) {
    const callee = list + List.Size;
    const index = cells[callee + 1] >> Type.Bits;
    if (once && functions[index].sort === 'generator') {
      if (cells[list + List.Flags] & ListFlag.Spent) return skip(returnPc, 0);
      cells[list + List.Flags] += ListFlag.Spent;
    }
    return enter(cursor, index, cells[callee] | 0, callee + 2, (cells[list + List.Length] | 0) - 1, returnPc);
  }
  if (type !== Type.Function && type !== Type.Array)
    throw wrongType(cells, value, 'only a generator or a step can be run');
  const index = cells[value + 1] >> Type.Bits;
  if (type === Type.Function && functions[index].sort !== undefined) {
    putSelf(store, table, slot);
    return enter(cursor, index, list, Fixed.Arguments, 2, returnPc);
  }
  copy(cells, Fixed.Arguments, value);
  putHandle(store, Fixed.Arguments + 2, table, slot);
  return enter(cursor, 0, Fixed.Empty, Fixed.Arguments, 2, returnPc);
}

/** The pc of the innermost call that has a line. The methods of arrays have none of their own. */
export function pcWithSource({ store, thread, pc }: Cursor): number {
  const { cells, ints, bytes } = store.heap;
  if (bytes[thread * 8 + TaskByte.Type] !== TaskType.Thread) return pc;
  const { sites, siteAt } = store.rules.code;
  let at = pc;
  for (
    let frame = ints[thread * 2 + ThreadInt.Frame];
    sites[siteAt[at]].source === undefined;
    frame = cells[frame + Frame.Caller]
  ) {
    if (cells[frame + Frame.Caller] === 0) return pc;
    at = cells[frame + Frame.ReturnPc] - 1;
  }
  return at;
}
