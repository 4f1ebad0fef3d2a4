// Reading and writing the kernel's memory, which src/sim/kernel/simd.ts fills.
import { At, Column, KindCell, Int } from '../src/sim/kernel/cells.ts';
import { Extra, Flag } from '../src/sim/store/layout.ts';

/** A cell and the next. */
export function cellPair(cell: i32): v128 {
  return v128.load(cell * 8);
}

export function getInt(which: i32): i32 {
  return load<i32>(At.Ints + which * 4);
}

export function setInt(which: i32, value: i32): void {
  store<i32>(At.Ints + which * 4, value);
}

/** The address of a kind's cells. */
export function kindAt(index: i32): usize {
  return At.Kinds + index * KindCell.Size * 8;
}

/** The address of the cells of a slot's kind. */
export function kindOf(table: usize, slot: i32): usize {
  return kindAt(load<u16>(columnOf(table, Column.Kind) + slot * 2));
}

/** The address of one of a table's columns. */
export function columnOf(table: usize, column: i32): usize {
  return load<usize>(table + column * 4);
}

/** The doubles at two addresses. */
export function pairAt(first: usize, second: usize): v128 {
  return v128.load_lane<f64>(second, v128.load64_zero(first), 1);
}

export function storePair(first: usize, second: usize, pair: v128): void {
  v128.store_lane<f64>(first, pair, 0);
  v128.store_lane<f64>(second, pair, 1);
}

/** The address of a cell in a block of the heap. */
export function cellOf(block: usize, cell: i32): usize {
  return block + cell * 8;
}

export function doubleAt(block: usize, cell: i32): f64 {
  return load<f64>(cellOf(block, cell));
}

/** Whether a cell that holds a whole number holds this small one, which their upper halves tell without a conversion. */
export function holds(block: usize, cell: i32, value: i32): bool {
  return load<i32>(cellOf(block, cell) + 4) === <i32>(reinterpret<i64>(<f64>value) >> 32);
}

export function traitsAt(kind: usize): i32 {
  return load<i32>(cellOf(kind, KindCell.Traits));
}

/** A cell that holds a whole number. Adding 1.5 × 2^52 leaves it in the low bits, without a conversion's range checks. */
export function intAt(block: usize, cell: i32): i32 {
  return <i32>reinterpret<i64>(doubleAt(block, cell) + 6755399441055744.0);
}

/** Appends a number for each bit, counting from `first`, and returns the new end of the list. */
export function append(list: usize, first: i32, bits: u64): usize {
  const end = list + ((<usize>popcnt(bits)) << 2);
  // Four at a time, wanted or not. There are seldom more, so the processor can predict the loop.
  do {
    store<i32>(list, first + <i32>ctz(bits));
    store<i32>(list, first + <i32>ctz((bits &= bits - 1)), 4);
    store<i32>(list, first + <i32>ctz((bits &= bits - 1)), 8);
    store<i32>(list, first + <i32>ctz((bits &= bits - 1)), 12);
    bits &= bits - 1;
    list += 16;
  } while (bits !== 0);
  return end;
}

/** 1 if a comparison held along both axes, or else 0: adding 1 to their two bits carries only if both are set. */
export function both(comparison: v128): i32 {
  return (i64x2.bitmask(comparison) + 1) >> 2;
}

/** The traits of the slot's kind, or none if the object is spent, mirrored or tracked. */
export function traitsOf(table: usize, slot: i32, tick: i32): i32 {
  if (load<u16>(columnOf(table, Column.Flags) + slot * 2) & (Flag.Spent | Flag.Mirrored)) return 0;
  const extra = load<i32>(columnOf(table, Column.Extra) + slot * 4);
  if (extra !== 0 && intAt(cellOf(getInt(Int.Heap), extra), Extra.Tracked) === tick + 1) return 0;
  return traitsAt(kindOf(table, slot));
}
