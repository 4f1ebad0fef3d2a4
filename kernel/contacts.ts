// Finds the contacts between plain shots and plain ships. A slot of which anything is in doubt stays in the near list,
// and gets all its contacts from `ContactFinder`.
//
// Which pairs meet can't be predicted, so the work is cut into short loops that seldom branch.
import { Contact, Mover } from '../src/sim/store/rows.ts';
import { At, Batch, Cell, Column, KindCell, Trait, Int, Listed } from '../src/sim/kernel/cells.ts';
import { Ref } from '../src/sim/store/layout.ts';
import {
  append,
  both,
  cellOf,
  cellPair,
  columnOf,
  doubleAt,
  getInt,
  holds,
  kindAt,
  kindOf,
  pairAt,
  setInt,
  traitsAt,
  traitsOf,
  intAt,
} from './memory.ts';

const ROW = Mover.Size * 8;
/** A pair is its entry's offset in the near list times this, plus its ship's number. */
const PAIR = <u32>Batch.Ships;

/** The bins of a place in the hit box, across and down, in the low bits of each lane. They get there as in `intAt`. */
function binsOf(place: v128, scale: v128): v128 {
  const bins = f64x2.add(f64x2.mul(f64x2.sub(place, cellPair(Cell.Hit)), scale), f64x2.splat(6755399441055744.0));
  return v128.and(bins, i64x2.splat(63));
}

function indexShips(rows: usize, ships: i32, bins: i32, scale: v128): void {
  const pad = v128.load64_splat(Cell.Pad * 8);
  for (let ship = 0, row = rows; ship < ships; ship++, row += ROW) {
    v128.store(At.Scratch, binsOf(f64x2.sub(v128.load(cellOf(row, Mover.Left)), pad), scale));
    v128.store(At.Scratch + 16, binsOf(f64x2.add(v128.load(cellOf(row, Mover.Right)), pad), scale));
    for (let axis = 0; axis < 2; axis++) {
      const sets = At.Bins + (ship >> 6) * 1024 + axis * 512;
      if ((ship & 63) === 0) for (let bin = 0; bin < bins; bin++) store<u64>(sets + bin * 8, 0);
      for (let bin = load<i32>(At.Scratch + axis * 8); bin <= load<i32>(At.Scratch + 16 + axis * 8); bin++) {
        store<u64>(sets + bin * 8, load<u64>(sets + bin * 8) | ((<u64>1) << ship));
      }
    }
  }
}

function doubt(entry: usize): void {
  store<i32>(entry, load<i32>(entry, At.Near) | Listed.InDoubt, At.Near);
}

/** Lists the pairs whose bins agree, and returns the end of the list. */
function listPairs(table: usize, tick: i32, ships: i32, scale: v128): usize {
  let next: usize = At.Pairs;
  for (let at = 0, end = getInt(Int.Near) * 4; at < end; at += 4) {
    const entry = load<i32>(at, At.Near);
    const slot = entry >> 2;
    if (entry & Listed.InDoubt) continue;
    const traits = traitsOf(table, slot, tick);
    const full = <i32>(next + ships * 4 > <usize>(At.Pairs + Batch.Pairs * 4));
    if ((~traits & Trait.Plain) | (traits & ((entry & Listed.AtEdge) * Trait.Bounces)) | full) {
      doubt(at);
      continue;
    }
    const bins = binsOf(pairAt(columnOf(table, Column.X) + slot * 8, columnOf(table, Column.Y) + slot * 8), scale);
    const across = i32x4.extract_lane(bins, 0) * 8;
    const down = i32x4.extract_lane(bins, 2) * 8;
    for (let first = 0; first < ships; first += 64) {
      const set = load<u64>(first * 16 + across, At.Bins) & load<u64>(first * 16 + down, At.Bins + 512);
      next = append(next, at * PAIR + first, set);
    }
  }
  return next;
}

/**
 * `Sweep.clip` for both axes at once, on a path whose motion is never negative. Returns when it enters the box, 2 if it
 * never does, or -1 if it only touches it.
 */
function entryTime(from: v128, to: v128, half: v128): f64 {
  const low = f64x2.neg(half);
  const length = f64x2.sub(to, from);
  const enters = v128.and(f64x2.div(f64x2.sub(low, from), length), f64x2.lt(from, low));
  const exits = v128.bitselect(f64x2.div(f64x2.sub(half, from), length), f64x2.splat(1), f64x2.lt(half, to));
  const enter = f64x2.extract_lane(f64x2.pmax(enters, v128.shuffle<f64>(enters, enters, 1, 0)), 0);
  const exit = f64x2.extract_lane(f64x2.pmin(exits, v128.shuffle<f64>(exits, exits, 1, 0)), 0);
  if (enter > exit) return 2;
  return enter < exit && both(v128.and(f64x2.lt(from, half), f64x2.lt(low, to))) ? enter : -1;
}

/** Keeps the pairs that meet, with their times in `At.Times`, and returns the new end of the list. */
function testPairs(table: usize, end: usize, rows: usize, group: i32): usize {
  let kept: usize = 0;
  for (let at: usize = At.Pairs; at < end; at += 4) {
    const pair = load<u32>(at);
    const slot = load<i32>(pair / PAIR, At.Near) >> 2;
    const row = rows + (pair % PAIR) * ROW;
    const kind = kindOf(table, slot);
    const ship = kindAt(intAt(row, Mover.Kind));
    const hurts = (traitsAt(kind) >> getInt(Int.Rivals)) | (traitsAt(ship) >> (group + 1));
    if (!(hurts & 1)) continue;
    const place = pairAt(columnOf(table, Column.X) + slot * 8, columnOf(table, Column.Y) + slot * 8);
    const velocity = pairAt(columnOf(table, Column.Vx) + slot * 8, columnOf(table, Column.Vy) + slot * 8);
    const offset = f64x2.sub(v128.load(kind), v128.load(ship));
    const start = f64x2.add(f64x2.sub(f64x2.sub(place, velocity), v128.load(cellOf(row, Mover.X0))), offset);
    const finish = f64x2.add(f64x2.sub(place, v128.load(cellOf(row, Mover.X1))), offset);
    const size = f64x2.add(v128.load(cellOf(kind, KindCell.HalfWidth)), v128.load(cellOf(ship, KindCell.HalfWidth)));
    const radius = doubleAt(kind, KindCell.Radius) + doubleAt(ship, KindCell.Radius);
    const half = f64x2.add(size, f64x2.splat(radius));
    const mirror = i64x2.shl(f64x2.lt(finish, start), 63);
    const from = v128.xor(start, mirror);
    const to = v128.xor(finish, mirror);
    // Most are inside one another already, as whatever outlives a contact still is in the next tick, or well apart.
    let meets = both(f64x2.lt(f64x2.abs(start), size));
    store<u64>(kept * 2, 0, At.Times);
    if (holds(row, Mover.Plain, 0)) {
      doubt(pair / PAIR);
    } else if (both(v128.and(f64x2.le(from, half), f64x2.le(f64x2.neg(half), to))) > meets) {
      const time = entryTime(from, to, half);
      store<f64>(kept * 2, time, At.Times);
      meets = <i32>(time < 2);
      // Round corners may yet miss.
      if (meets && (time < 0 || radius > 0)) doubt(pair / PAIR);
    }
    store<u32>(kept, pair, At.Pairs);
    kept += meets * 4;
  }
  return kept;
}

function addContacts(table: usize, length: usize, rows: usize, group: i32): void {
  let found: usize = getInt(Int.Found);
  for (let at: usize = 0; at < length; at += 4) {
    const pair = load<u32>(at, At.Pairs);
    const entry = load<i32>(pair / PAIR, At.Near);
    if (entry & Listed.InDoubt) continue;
    const row = rows + (pair % PAIR) * ROW;
    const id = load<f64>(columnOf(table, Column.Id) + (entry >> 2) * 8);
    const shipId = doubleAt(row, Mover.Id);
    const swap = <i32>(id > shipId) * 8;
    store<f64>(cellOf(found, Contact.Time), load<f64>(at * 2, At.Times));
    store<f64>(cellOf(found + swap, Contact.FirstId), id);
    store<f64>(cellOf(found - swap, Contact.SecondId), shipId);
    store<f64>(cellOf(found + swap, Contact.First), ((entry >> 2) << Ref.GroupBits) + group);
    store<f64>(cellOf(found - swap, Contact.Second), doubleAt(row, Mover.Slot) * (Ref.GroupMask + 1));
    found += Contact.Size * 8;
  }
  setInt(Int.Found, <i32>found);
}

/** Leaves only those in doubt in the near list. The others may still be at the edge. */
function unlist(): void {
  let nears = 0;
  let atEdges = getInt(Int.AtEdge);
  for (let at = 0, end = getInt(Int.Near) * 4; at < end; at += 4) {
    const entry = load<i32>(at, At.Near);
    store<i32>(nears * 4, entry, At.Near);
    store<i32>(atEdges * 4, entry >> 2, At.AtEdge);
    nears += <i32>((entry & Listed.InDoubt) !== 0);
    atEdges += <i32>((entry & 3) === Listed.AtEdge);
  }
  setInt(Int.Near, nears);
  setInt(Int.AtEdge, atEdges);
}

export function findContacts(table: usize, tick: i32, group: i32): void {
  const rows: usize = getInt(Int.Rows);
  const ships = getInt(Int.Ships);
  if (ships === 0 || getInt(Int.Near) === 0) return;
  const bins = ships > 1 ? 64 : 1;
  const scale = f64x2.div(f64x2.splat(bins - 1), f64x2.sub(cellPair(Cell.Hit + 2), cellPair(Cell.Hit)));
  if (getInt(Int.Indexed) === 0) indexShips(rows, ships, bins, scale);
  setInt(Int.Indexed, 1);
  const end = listPairs(table, tick, ships, scale);
  const length = testPairs(table, end, rows, group);
  if (length * Contact.Size * 2 > <usize>(getInt(Int.FoundLimit) - getInt(Int.Found))) return;
  addContacts(table, length, rows, group);
  unlist();
}
