// Moves a table, as `Kernel.advance` does.
import { At, Cell, Column, Result } from '../src/sim/kernel/cells.ts';
import { Flag } from '../src/sim/store/layout.ts';
import { columnOf, pairAt, storePair } from './memory.ts';

// The first tests look only at the upper halves of the doubles. Read as floats those are in the same order as the doubles
// themselves, and NaN stays NaN, so one shuffle lets each comparison cover four slots. Cutting off the lower half can
// only make two values equal, which every test here counts as a reason to list the slot.

/** Adds the velocities to four coordinates, and returns their upper halves. */
function moveFour(at: usize, velocities: usize): v128 {
  const first = f64x2.add(v128.load(at), v128.load(velocities));
  const second = f64x2.add(v128.load(at, 16), v128.load(velocities, 16));
  v128.store(at, first);
  v128.store(at, second, 16);
  return v128.shuffle<f32>(first, second, 1, 3, 5, 7);
}

function upperHalf(cell: i32): v128 {
  return v128.load32_splat(cell * 8 + 4);
}

/** Appends a slot for each bit, counting from `first`, and returns the new end of the list. */
function append(list: usize, first: i32, bits: u64): usize {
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

/**
 * Moves the slots, and lists those that end inside the near box or not inside the safe box. An empty slot is at NaN, so
 * it is never listed. Returns the end of the list.
 */
function move(table: usize, from: i32, to: i32): usize {
  const nearLeft = upperHalf(Cell.NearLeft);
  const nearTop = upperHalf(Cell.NearTop);
  const nearRight = upperHalf(Cell.NearRight);
  const nearBottom = upperHalf(Cell.NearBottom);
  const safeLeft = upperHalf(Cell.SafeLeft);
  const safeTop = upperHalf(Cell.SafeTop);
  const safeRight = upperHalf(Cell.SafeRight);
  const safeBottom = upperHalf(Cell.SafeBottom);
  const stride = columnOf(table, Column.Y) - columnOf(table, Column.X);
  let next: usize = At.Near;
  let at = columnOf(table, Column.X) + from * 8;
  for (let slot = from; slot < to; slot += 64) {
    // A bit for each of 64 slots, with no branch: a few in a hundred are listed, too many to predict.
    const count = min(64, to - slot);
    const end = at + count * 8;
    let bits: u64 = 0;
    do {
      const x = moveFour(at, at + stride * 2);
      const y = moveFour(at + stride, at + stride * 3);
      const nearAcross = v128.and(f32x4.le(nearLeft, x), f32x4.le(x, nearRight));
      const nearDown = v128.and(f32x4.le(nearTop, y), f32x4.le(y, nearBottom));
      const edgeAcross = v128.or(f32x4.le(x, safeLeft), f32x4.le(safeRight, x));
      const edgeDown = v128.or(f32x4.le(y, safeTop), f32x4.le(safeBottom, y));
      const listed = v128.or(v128.and(nearAcross, nearDown), v128.or(edgeAcross, edgeDown));
      bits = rotr<u64>(bits | <u32>i32x4.bitmask(listed), 4);
      at += 32;
    } while (at < end);
    bits = rotl<u64>(bits, (count + 3) & -4) & (u64.MAX_VALUE >> (64 - count));
    next = append(next, slot, bits);
  }
  return next;
}

function cellPair(cell: i32): v128 {
  return v128.load(cell * 8);
}

/** Sorts the listed slots into the two lists, or neither. Nothing branches, since none of this can be predicted. */
function sift(table: usize, end: usize): void {
  const xs = columnOf(table, Column.X);
  const ys = columnOf(table, Column.Y);
  const flags = columnOf(table, Column.Flags);
  const corner = cellPair(Cell.MapLeft);
  const scale = cellPair(Cell.MapAcross);
  const zone = cellPair(Cell.ZoneX);
  const zoneSize = cellPair(Cell.ZoneWidth);
  const safeFrom = cellPair(Cell.SafeLeft);
  const safeTo = cellPair(Cell.SafeRight);
  let nears = 0;
  let atEdges = 0;
  for (let at: usize = At.Near; at < end; at += 4) {
    const slot = load<i32>(at);
    const place = pairAt(xs + slot * 8, ys + slot * 8);
    const flag = <i32>load<u8>(flags + slot);
    const scaled = f64x2.add(f64x2.mul(f64x2.sub(place, corner), scale), f64x2(1.001, 1.001));
    const square = i32x4.trunc_sat_f64x2_s_zero(scaled);
    const held = i32x4.min_u(square, i32x4.splat(31));
    const onMap = load<i32>(i32x4.extract_lane(held, 1) * 4, At.MapRows) >> i32x4.extract_lane(held, 0);
    const inZone = f64x2.le(f64x2.abs(f64x2.sub(place, zone)), zoneSize);
    const beyond = v128.or(f64x2.le(place, safeFrom), f64x2.le(safeTo, place));
    const tests = i32x4.bitmask(v128.shuffle<f32>(inZone, beyond, 0, 2, 4, 6));
    const near = (onMap & 1) | <i32>(((tests & 3) | (flag & Flag.Grazed)) === 3);
    const atEdge = <i32>(tests > 3);
    store<i32>(nears * 4, slot * 2 + atEdge, At.Near);
    store<i32>(atEdges * 4, slot, At.AtEdge);
    nears += near;
    atEdges += atEdge & ~near;
  }
  store<i32>(At.Results + Result.Near * 4, nears);
  store<i32>(At.Results + Result.AtEdge * 4, atEdges);
}

/** `from` is a multiple of 4. */
export function advance(table: usize, from: i32, to: i32): void {
  // Slots move four at a time, so up to three after the last are put back.
  const xs = columnOf(table, Column.X) + to * 8;
  const ys = columnOf(table, Column.Y) + to * 8;
  const beyond = (-to & 3) * 8;
  for (let i = 0; i < beyond; i += 8) v128.store(i * 2, pairAt(xs + i, ys + i), At.Scratch);
  const end = move(table, from, to);
  for (let i = 0; i < beyond; i += 8) storePair(xs + i, ys + i, v128.load(i * 2, At.Scratch));
  sift(table, end);
}
