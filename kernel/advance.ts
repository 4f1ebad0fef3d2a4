// Moves a table, as `Kernel.advance` does.
import { At, Batch, Cell, Column, Int, Listed } from '../src/sim/kernel/cells.ts';
import { Flag } from '../src/sim/store/layout.ts';
import { append, both, cellPair, columnOf, getInt, pairAt, setInt, storePair } from './memory.ts';
import { findContacts } from './contacts.ts';
import { wrapAround } from './wrap.ts';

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

/**
 * Read as integers, the upper halves of positive doubles are in order too, and negative ones come before them all. So a
 * range takes two steps rather than three: this shifts its start to the least integer, and `limitFor` gives its end.
 * A range that reaches below 0 takes in all that does.
 */
function shiftFor(low: i32): v128 {
  const start = load<i32>(low * 8 + 4);
  return i32x4.splat(start < 0 ? 0 : i32.MIN_VALUE - start);
}

function limitFor(low: i32): v128 {
  const end = max(0, load<i32>(low * 8 + 20));
  return i32x4.splat(end < load<i32>(low * 8 + 4) ? i32.MIN_VALUE : end + 1 + i32x4.extract_lane(shiftFor(low), 0));
}

/**
 * Moves the slots, and lists those that end inside the near box or not inside the safe box. An empty slot is at NaN, so
 * it is never listed. Returns the end of the list.
 */
function move(table: usize, from: i32, to: i32): usize {
  const acrossShift = shiftFor(Cell.Near);
  const acrossLimit = limitFor(Cell.Near);
  const downShift = shiftFor(Cell.Near + 1);
  const downLimit = limitFor(Cell.Near + 1);
  // One test serves the left and the top, since they differ by little.
  const safeLeftAndTop = f32x4.pmax(upperHalf(Cell.Safe), upperHalf(Cell.Safe + 1));
  const safeRight = upperHalf(Cell.Safe + 2);
  const safeBottom = upperHalf(Cell.Safe + 3);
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
      const nearAcross = i32x4.gt_s(acrossLimit, i32x4.add(x, acrossShift));
      const nearDown = i32x4.gt_s(downLimit, i32x4.add(y, downShift));
      const beyond = v128.or(f32x4.le(safeRight, x), f32x4.le(safeBottom, y));
      const atEdge = v128.or(f32x4.le(f32x4.pmin(x, y), safeLeftAndTop), beyond);
      const listed = v128.or(v128.and(nearAcross, nearDown), atEdge);
      bits = rotr<u64>(bits | (<u32>i32x4.bitmask(listed)), 4);
      at += 32;
    } while (at < end);
    bits = rotl<u64>(bits, (count + 3) & -4) & (u64.MAX_VALUE >> (64 - count));
    next = append(next, slot, bits);
  }
  return next;
}

/** 1 if a place is in a box. */
function inside(place: v128, from: v128, to: v128): i32 {
  return both(v128.and(f64x2.le(from, place), f64x2.le(place, to)));
}

/** Sorts the listed slots into the two lists, or neither. Nothing branches, since none of this can be predicted. */
function sift(table: usize, end: usize): void {
  const xs = columnOf(table, Column.X);
  const ys = columnOf(table, Column.Y);
  const flags = columnOf(table, Column.Flags);
  const hitFrom = cellPair(Cell.Hit);
  const hitTo = cellPair(Cell.Hit + 2);
  const zoneFrom = cellPair(Cell.Zone);
  const zoneTo = cellPair(Cell.Zone + 2);
  const safeFrom = cellPair(Cell.Safe);
  const safeTo = cellPair(Cell.Safe + 2);
  let nears = 0;
  let atEdges = 0;
  for (let at: usize = At.Near; at < end; at += 4) {
    const slot = load<i32>(at);
    const place = pairAt(xs + slot * 8, ys + slot * 8);
    const hit = inside(place, hitFrom, hitTo);
    const zone = inside(place, zoneFrom, zoneTo) & ~(<u32>load<u16>(flags + slot * 2) / <u32>Flag.Grazed);
    const edge = inside(place, safeFrom, safeTo) ^ 1;
    store<i32>(nears * 4, slot * 4 + zone * Listed.InDoubt + edge * Listed.AtEdge, At.Near);
    store<i32>(atEdges * 4, slot, At.AtEdge);
    nears += hit | zone;
    atEdges += edge & ~(hit | zone);
  }
  setInt(Int.Near, nears);
  setInt(Int.AtEdge, atEdges);
}

/**
 * Fetches into the cache what is about to be read of the listed slots, in the kernel and when contacts are resolved. A loop
 * as short as this waits for many of them at once.
 */
function prefetch(table: usize): void {
  const ids = columnOf(table, Column.Id);
  const lives = columnOf(table, Column.Life);
  const extras = columnOf(table, Column.Extra);
  const kinds = columnOf(table, Column.Kind);
  let sum = 0;
  for (let at = 0, end = getInt(Int.Near) * 4; at < end; at += 4) {
    const entry = load<i32>(at, At.Near);
    const slot = entry >> 2;
    const sure = select(0, slot, entry & Listed.InDoubt);
    sum += load<i32>(ids + slot * 8) + load<u16>(kinds + slot * 2);
    sum += load<i32>(lives + sure * 8) + load<i32>(extras + sure * 4);
  }
  for (let at = 0, end = getInt(Int.AtEdge) * 4; at < end; at += 4) {
    const slot = load<i32>(at, At.AtEdge);
    sum += load<u16>(kinds + slot * 2) + load<i32>(extras + slot * 4);
  }
  store<i32>(At.Scratch, sum);
}

/** `from` is a multiple of 4. */
export function advance(table: usize, from: i32, to: i32, tick: i32, group: i32): void {
  // Slots move four at a time, so up to three after the last are put back.
  const xs = columnOf(table, Column.X) + to * 8;
  const ys = columnOf(table, Column.Y) + to * 8;
  const beyond = (-to & 3) * 8;
  for (let i = 0; i < beyond; i += 8) v128.store(i * 2, pairAt(xs + i, ys + i), At.Scratch);
  const end = move(table, from, to);
  for (let i = 0; i < beyond; i += 8) storePair(xs + i, ys + i, v128.load(i * 2, At.Scratch));
  sift(table, end);
  if (to > Batch.Slots * 2) prefetch(table);
  findContacts(table, tick, group);
  wrapAround(table, tick);
}
