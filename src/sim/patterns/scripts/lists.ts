/** The arrays, objects and functions that scripts make, and the collector that frees them. */
import { Fixed, List, ListFlag, Type, type ScriptCode } from '../../compile/scripts/instructions.ts';
import type { Heap } from '../../store/heap.ts';
import { Frame, TaskByte, TaskInt, TaskType, ThreadInt } from '../../store/layout.ts';
import { IntList } from '../../store/lists.ts';
import type { Store } from '../../store/store.ts';

/** Cells that may be given out between two collections, however little is alive. */
const LEAST_ALLOWANCE = 4096;

const waiting = /* @__PURE__ */ new IntList();

/** Puts the scripts' constants at the start of a new heap. */
export function placeConstants(heap: Heap, { image }: ScriptCode): void {
  heap.reserve(Fixed.Start + image.length);
  heap.cells.set(image, Fixed.Start);
  heap.top = Fixed.Start + image.length;
}

/** Makes a list of `length` values, copied from the address `from`. */
export function makeList(store: Store, from: number, length: number, room = length): number {
  const { heap } = store;
  const list = heap.allocate(List.Size + room * 2);
  const { cells } = heap;
  cells[list + List.Next] = cells[Fixed.Newest];
  cells[Fixed.Newest] = list;
  cells[Fixed.Allowance] -= List.Size + room * 2;
  cells[list + List.Length] = length;
  cells[list + List.Items] = list + List.Size;
  cells[list + List.Room] = room;
  for (let i = 0; i < length * 2; i++) cells[list + List.Size + i] = cells[from + i];
  store.workLeft -= room;
  return list;
}

/** Gives a list another length, and returns the address of its items. New ones are gaps. */
export function resize(store: Store, list: number, length: number): number {
  const { heap } = store;
  const old = heap.cells[list + List.Length] | 0;
  let items = heap.cells[list + List.Items] | 0;
  if (length > heap.cells[list + List.Room]) {
    // This throws for a length that no heap could hold, before it can overflow.
    heap.reserve(length * 2);
    const room = 1 << (32 - Math.clz32(Math.max(length, 8) - 1));
    const bigger = heap.allocate(room * 2);
    heap.cells.copyWithin(bigger, items, items + old * 2);
    if (items !== list + List.Size) heap.free(items);
    heap.cells[list + List.Items] = items = bigger;
    heap.cells[list + List.Room] = room;
    heap.cells[Fixed.Allowance] -= room * 2;
  }
  const { cells } = heap;
  if (length > old + 1) store.spend(length - old);
  for (let i = old; i < length; i++) {
    cells[items + i * 2] = NaN;
    cells[items + i * 2 + 1] = Type.Gap;
  }
  cells[list + List.Length] = length;
  return items;
}

/** Adds the value at an address. */
export function append(store: Store, list: number, from: number): void {
  const { heap } = store;
  const number = heap.cells[from];
  const tag = heap.cells[from + 1];
  const length = heap.cells[list + List.Length] | 0;
  const item = resize(store, list, length + 1) + length * 2;
  heap.cells[item] = number;
  heap.cells[item + 1] = tag;
}

function mark(cells: Float64Array, values: number, count: number): void {
  for (let value = values; value < values + count * 2; value += 2) {
    if ((cells[value + 1] & Type.Mask) < Type.Array) continue;
    const list = cells[value] | 0;
    if (cells[list + List.Flags] & (ListFlag.Constant | ListFlag.Marked)) continue;
    cells[list + List.Flags] += ListFlag.Marked;
    waiting.push(list);
  }
}

/** Marks what the frames of an object's threads hold, and returns how many cells it went through. */
function markThreads(store: Store, first: number): number {
  const { cells, ints, bytes } = store.heap;
  const { sites, siteAt } = store.rules.code;
  let seen = 0;
  for (let task = first; task !== 0; task = ints[task * 2 + TaskInt.Next]) {
    seen++;
    if (bytes[task * 8 + TaskByte.Type] !== TaskType.Thread) continue;
    let pc = ints[task * 2 + ThreadInt.Pc];
    for (let frame = ints[task * 2 + ThreadInt.Frame]; frame !== 0; frame = cells[frame + Frame.Caller] | 0) {
      const registers = sites[siteAt[pc - 1]].script?.registers ?? 0;
      mark(cells, frame + Frame.Locals, registers);
      seen += 4 + registers * 2;
      pc = cells[frame + Frame.ReturnPc] | 0;
    }
  }
  return seen;
}

/**
 * Frees the lists that no thread can reach. Every thread's `Pc` must be up to date. It waits for as many new cells as it
 * has to go through, so its cost is in proportion to what scripts make.
 */
export function collect(store: Store): void {
  const { heap, tables } = store;
  const { cells } = heap;
  let seen = 0;
  for (let group = 0; group < tables.length; group++) {
    const { tasks, slots } = tables[group];
    seen += slots;
    for (let slot = 0; slot < slots; slot++) if (tasks[slot] !== 0) seen += markThreads(store, tasks[slot]);
  }
  while (waiting.length > 0) {
    const list = waiting.items[--waiting.length];
    mark(cells, cells[list + List.Items] | 0, cells[list + List.Length] | 0);
    seen += List.Size + (cells[list + List.Room] | 0) * 2;
  }
  for (let link: number = Fixed.Newest, list = cells[link] | 0; list !== 0; list = cells[link] | 0) {
    if (cells[list + List.Flags] & ListFlag.Marked) {
      cells[list + List.Flags] -= ListFlag.Marked;
      link = list;
      continue;
    }
    cells[link] = cells[list + List.Next];
    if (cells[list + List.Items] !== list + List.Size) heap.free(cells[list + List.Items] | 0);
    heap.free(list);
  }
  cells[Fixed.Allowance] = Math.max(LEAST_ALLOWANCE, seen >> 1);
}
