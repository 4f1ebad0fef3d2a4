// Reading the kernel's memory, which src/sim/kernel/simd.ts fills.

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

/** A cell that holds a whole number. Adding 1.5 × 2^52 leaves it in the low bits, without a conversion's range checks. */
export function wholeAt(block: usize, cell: i32): i32 {
  return <i32>reinterpret<i64>(doubleAt(block, cell) + 6755399441055744.0);
}
