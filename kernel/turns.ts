// Finds the next turn, as `Kernel.nextTurn` does, and takes the commonest turns on the way.
import { Time } from '../src/sim/definition/time.ts';
import { At, Cell, Column, Int, Trait } from '../src/sim/kernel/cells.ts';
import { Change, Extra, Flag, Prop, Task, TaskType, WakeBlock, Work } from '../src/sim/store/layout.ts';
import {
  cellOf,
  columnOf,
  doubleAt,
  getInt,
  holds,
  kindOf,
  pairAt,
  setInt,
  storePair,
  traitsAt,
  intAt,
} from './memory.ts';

/** The tail of the cosine's (0) or the sine's (8) Taylor series. */
// prettier-ignore
function series(q: v128, which: i32): v128 {
  return term(0, which, q, term(1, which, q, term(2, which, q, term(3, which, q,
    term(4, which, q, term(5, which, q, term(6, which, q, v128.load64_splat(At.Series + 112 + which))))))));
}

function term(index: i32, which: i32, q: v128, higher: v128): v128 {
  return f64x2.add(v128.load64_splat(At.Series + index * 16 + which), f64x2.mul(q, higher));
}

/** Works out the headings of two Extra blocks, with the arithmetic of `Heading.toVector`. */
function setHeadings(first: usize, second: usize): void {
  const degrees = pairAt(cellOf(first, Extra.Heading), cellOf(second, Extra.Heading));
  const quarters = f64x2.floor(f64x2.add(f64x2.div(degrees, f64x2.splat(90)), f64x2.splat(0.5)));
  const r = f64x2.mul(f64x2.sub(degrees, f64x2.mul(quarters, f64x2.splat(90))), f64x2.splat(0.017453292519943295));
  const q = f64x2.mul(r, r);
  const sin = f64x2.add(r, f64x2.mul(f64x2.mul(r, q), series(q, 8)));
  const cos = f64x2.add(f64x2.splat(1), f64x2.mul(q, series(q, 0)));
  // The low bits hold the whole number, as in `intAt`.
  const whole = f64x2.add(quarters, f64x2.splat(6755399441055744.0));
  const zero = f64x2.splat(0);
  const odd = i64x2.eq(v128.and(whole, i64x2.splat(1)), i64x2.splat(1));
  const opposite = i64x2.eq(v128.and(whole, i64x2.splat(2)), i64x2.splat(2));
  const across = v128.bitselect(cos, sin, odd);
  const down = v128.bitselect(sin, f64x2.sub(zero, cos), odd);
  const x = v128.bitselect(f64x2.sub(zero, across), across, opposite);
  const y = v128.bitselect(f64x2.sub(zero, down), down, opposite);
  v128.store(cellOf(first, Extra.HeadingX), v128.shuffle<f64>(x, y, 0, 2));
  v128.store(cellOf(second, Extra.HeadingX), v128.shuffle<f64>(x, y, 1, 3));
}

/**
 * Applies an object's tasks as `advanceChange` would and returns their work, if nothing is due but linear changes of
 * velocity that go on after this tick. Otherwise it returns 0, perhaps having set values that the full turn sets again.
 */
function applyChanges(table: usize, slot: i32, extra: usize, now: f64, heap: usize): i32 {
  let work = Work.Turn;
  let changed = 0;
  // The head of the list is the first cell of the Extra block, as the link is the first cell of a task.
  for (let task = extra; !holds(task, Task.Next, 0); work++) {
    task = cellOf(heap, intAt(task, Task.Next));
    if (!holds(task, Task.Type, TaskType.Change)) {
      if (!holds(task, Task.Type, TaskType.Thread)) return 0;
      if (doubleAt(task, Task.Wake) <= now) return 0;
      continue;
    }
    const elapsed = now - doubleAt(task, Change.Start);
    if (elapsed < 0) return 0;
    if (elapsed >= doubleAt(task, Change.Over)) return 0;
    if (!holds(task, Change.Ease, 0)) return 0;
    let at = cellOf(extra, Extra.DriftX);
    if (holds(task, Change.Property, Prop.Direction)) at = columnOf(table, Column.Direction) + slot * 8;
    else if (holds(task, Change.Property, Prop.Speed)) at = columnOf(table, Column.Speed) + slot * 8;
    else if (holds(task, Change.Property, Prop.DriftY)) at += 8;
    else if (!holds(task, Change.Property, Prop.DriftX)) return 0;
    store<f64>(at, doubleAt(task, Change.From) + doubleAt(task, Change.Slope) * elapsed);
    changed = -1;
  }
  return work & changed;
}

/** Does what `updateVelocity` would for the objects that have been listed, in loops short enough to overlap. */
function updateVelocities(table: usize, changedEnd: usize, turnedEnd: usize): void {
  store<usize>(turnedEnd, load<usize>(turnedEnd, At.AtEdge - 4), At.AtEdge);
  for (let at: usize = 0; at < turnedEnd; at += 8)
    setHeadings(load<usize>(at, At.AtEdge), load<usize>(at, At.AtEdge + 4));
  const speeds = columnOf(table, Column.Speed);
  const vx = columnOf(table, Column.Vx);
  const vy = columnOf(table, Column.Vy);
  let step = v128.load(Cell.StepX * 8);
  for (let at: usize = 0; at < changedEnd; at += 8) {
    const offset = load<usize>(at, At.Near);
    const extra = load<usize>(at, At.Near + 4);
    const along = f64x2.mul(v128.load64_splat(speeds + offset), v128.load(extra, Extra.HeadingX * 8));
    const velocity = f64x2.add(along, v128.load(extra, Extra.DriftX * 8));
    storePair(vx + offset, vy + offset, velocity);
    step = f64x2.pmax(step, f64x2.abs(velocity));
  }
  v128.store(Cell.StepX * 8, step);
}

/** The two lists of `advance` hold the changed objects' offsets and Extra blocks meanwhile, and the blocks of those that turn. */
export function nextTurn(table: usize, slot: i32, slots: i32, tick: i32): i32 {
  const heap: usize = getInt(Int.Heap);
  const now = <f64>tick;
  let least = Time.Never;
  let work = 0;
  v128.store(Cell.StepX * 8, f64x2(0, 0));
  while (slot < slots) {
    const block = slot >> WakeBlock.Shift;
    const blockWake = columnOf(table, Column.BlockWake) + block * 4;
    const end = min(slots, (block + 1) << WakeBlock.Shift);
    let earliest = load<i32>(blockWake);
    if (slot === block << WakeBlock.Shift) {
      if (earliest > tick) slot = end;
      else earliest = Time.Never;
    }
    let changedEnd: usize = 0;
    let turnedEnd: usize = 0;
    for (; slot < end; slot++) {
      const wake = load<i32>(columnOf(table, Column.Wake) + slot * 4);
      if (wake <= tick) {
        if (load<u16>(columnOf(table, Column.Flags) + slot * 2) & (Flag.Spent | Flag.EveryTick | Flag.Entering)) break;
        if (!(traitsAt(kindOf(table, slot)) & Trait.Glides)) break;
        const extra = cellOf(heap, load<i32>(columnOf(table, Column.Extra) + slot * 4));
        if (extra === heap) break;
        const done = applyChanges(table, slot, extra, now, heap);
        if (done === 0) break;
        const direction = load<f64>(columnOf(table, Column.Direction) + slot * 8);
        if (Math.abs(direction) >= 1e9) break;
        store<usize>(turnedEnd, extra, At.AtEdge);
        // A new block's zeros are right for direction 0 in all but HeadingY.
        const known = load<u64>(extra, Extra.Heading * 8) === reinterpret<u64>(direction);
        turnedEnd += 4 & (((<i32>known) & (<i32>(reinterpret<u64>(direction) !== 0))) - 1);
        store<f64>(extra, direction, Extra.Heading * 8);
        store<usize>(changedEnd, slot * 8, At.Near);
        store<usize>(changedEnd, extra, At.Near + 4);
        changedEnd += 8;
        work += done;
      }
      earliest = min(earliest, wake);
    }
    if (changedEnd !== 0) updateVelocities(table, changedEnd, turnedEnd);
    store<i32>(blockWake, earliest);
    least = min(least, earliest);
    if (slot < end) break;
  }
  setInt(Int.Wake, least);
  store<f64>(Cell.Work * 8, work);
  return slot;
}
