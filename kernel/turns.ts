// Finds the next turn, as `Kernel.nextTurn` does, and takes the commonest turns on the way.
import { Time } from '../src/sim/definition/time.ts';
import { At, Batch, Cell, Column, Int } from '../src/sim/kernel/cells.ts';
import { WakeBlock } from '../src/sim/store/layout.ts';
import { Done, glide } from './glide.ts';
import { cellOf, columnOf, getInt, setInt } from './memory.ts';
import { keepHeading, knowsHeading, listVelocity, updateVelocities } from './velocities.ts';

const BLOCK = 1 << WakeBlock.Shift;
/** Velocities are worked out once the list has this many bytes, while their objects are still in the nearest cache. */
const LIST_BYTES: usize = 512;

/** The waits of four slots: how long after the next tick each wakes. Those that are due are negative. */
function waitsAt(wakes: usize, next: v128): v128 {
  return i32x4.sub(v128.load(wakes), next);
}

/** A bit for each of 16 slots that is due. As unsigned numbers, their waits are too long to lower the shortest. */
function dueOfSixteen(wakes: usize, next: v128): u32 {
  const a = waitsAt(wakes, next);
  const b = waitsAt(wakes + 16, next);
  const c = waitsAt(wakes + 32, next);
  const d = waitsAt(wakes + 48, next);
  v128.store(At.Scratch, i32x4.min_u(v128.load(At.Scratch), i32x4.min_u(i32x4.min_u(a, b), i32x4.min_u(c, d))));
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d)));
}

/** A bit for each slot of a block that is due. It leaves the earliest waking time of the others in Int.Wake. */
function dueIn(wakes: usize, tick: i32): u32 {
  const next = i32x4.splat(tick + 1);
  v128.store(At.Scratch, i32x4.splat(Time.Never - tick - 1));
  const due = dueOfSixteen(wakes, next) | (dueOfSixteen(wakes + 64, next) << 16);
  let shortest = v128.load(At.Scratch);
  shortest = i32x4.min_u(shortest, v128.shuffle<i32>(shortest, shortest, 2, 3, 0, 1));
  shortest = i32x4.min_u(shortest, v128.shuffle<i32>(shortest, shortest, 1, 0, 3, 2));
  setInt(Int.Wake, i32x4.extract_lane(shortest, 0) + tick + 1);
  return due;
}

export function nextTurn(table: usize, from: i32, slots: i32, tick: i32): i32 {
  const heap: usize = getInt(Int.Heap);
  const now = <f64>tick;
  let least: i32 = Time.Never;
  let work = 0;
  let listed: usize = 0;
  let found = slots;
  let step = f64x2.splat(0);
  for (let start = from & -BLOCK; start < found; start += BLOCK) {
    const blockWake = columnOf(table, Column.BlockWake) + (start >> WakeBlock.Shift) * 4;
    let earliest = load<i32>(blockWake);
    if (earliest <= tick || start < from) {
      let bits = dueIn(columnOf(table, Column.Wake) + start * 4, tick);
      // What lies beyond the last slot can only make the block wake too soon.
      if (slots - start < BLOCK) bits &= (1 << (slots - start)) - 1;
      if (start < from) bits &= -1 << (from - start);
      else earliest = Time.Never;
      earliest = min(earliest, getInt(Int.Wake));
      const workBefore = work;
      if (getInt(Int.ToTrack) > Batch.Slots - BLOCK) setInt(Int.NoTracking, 1);
      for (; bits !== 0; bits &= bits - 1) {
        const slot = start + <i32>ctz(bits);
        const extra = cellOf(heap, load<i32>(columnOf(table, Column.Extra) + slot * 4));
        const done = glide(table, slot, extra, heap, tick, now);
        if (done & Done.Velocity) {
          if (knowsHeading(table, slot)) step = f64x2.pmax(step, keepHeading(table, slot, extra));
          else listed = listVelocity(listed, slot, extra);
        }
        work += done >> Done.WorkShift;
        if (done >= 1 << Done.WorkShift) continue;
        setInt(Int.Begun, done);
        found = slot;
        break;
      }
      if (work !== workBefore) earliest = min(earliest, tick);
      store<i32>(blockWake, earliest);
    }
    least = min(least, earliest);
    if (listed >= LIST_BYTES || (listed !== 0 && start + BLOCK >= found)) {
      step = f64x2.pmax(step, updateVelocities(table, listed));
      listed = 0;
    }
  }
  setInt(Int.Wake, least);
  store<f64>(Cell.Work * 8, work);
  v128.store(Cell.StepX * 8, step);
  return found;
}
