// Takes a turn in which nothing is due but rates, homing and timed changes of motion, as `takeTurn` would.
// Each test is an `if` of its own: V8 makes slow code of the `select` that `&&` and `||` are compiled to.
import { At, Cell, Column, Int, KindCell, Trait } from '../src/sim/kernel/cells.ts';
import {
  Change,
  ChangeByte,
  Extra,
  Flag,
  Prop,
  Rare,
  Reserved,
  TaskByte,
  TaskInt,
  TaskType,
  Work,
} from '../src/sim/store/layout.ts';
import { home } from './homing.ts';
import {
  cellOf,
  columnOf,
  doubleAt,
  getInt,
  holds,
  intAt,
  kindOf,
  pairAt,
  setInt,
  storePair,
  traitsAt,
} from './memory.ts';

/** The bits of what `glide` returns. The work that it did is above them. */
export const enum Done {
  /** The velocity must be worked out anew. */
  Velocity = 1,
  /** What comes before the tasks: tracking, and the rates. */
  Begun = 1 << 1,
  WorkShift = 2,
}

/** Whether the object with this Rare block has no parent, or is a laser of the one that is known to be alive. */
function mayFollow(rare: usize, traits: i32): bool {
  if (holds(rare, Rare.Parent, 0)) return true;
  return (traits & Trait.Laser) !== 0 && doubleAt(rare, Rare.Parent) === doubleAt(0, Cell.Parent);
}

/** Whether a laser has time left, and is yet to be tracked in this tick. */
function goesOn(table: usize, slot: i32, extra: usize, now: f64): bool {
  const age = now - <f64>load<i32>(columnOf(table, Column.Born) + slot * 4);
  return age < doubleAt(kindOf(table, slot), KindCell.Expiry) && doubleAt(extra, Extra.Tracked) <= now;
}

/** As `trackTurn` does, or false if that is left to the general code. One that needs more is listed for the caller. */
function noteStart(table: usize, slot: i32, extra: usize, traits: i32, heap: usize, now: f64): bool {
  if (getInt(Int.NoTracking)) return false;
  if (extra <= cellOf(heap, Reserved.Blank)) return false;
  if (!holds(extra, Extra.Rare, 0)) if (!mayFollow(cellOf(heap, intAt(extra, Extra.Rare)), traits)) return false;
  if (doubleAt(extra, Extra.Tracked) > now) return true;
  const flags = columnOf(table, Column.Flags) + slot * 2;
  let angle = doubleAt(extra, Extra.Rotation);
  if (traits & Trait.Turns) angle += load<f64>(columnOf(table, Column.Direction) + slot * 8);
  store<u16>(flags, load<u16>(flags) | Flag.Steered);
  store<f64>(extra, now + 1, Extra.Tracked * 8);
  v128.store(
    extra,
    pairAt(columnOf(table, Column.X) + slot * 8, columnOf(table, Column.Y) + slot * 8),
    Extra.StartX * 8,
  );
  store<f64>(extra, angle, Extra.StartAngle * 8);
  if (traits & Trait.Steers) return true;
  store<i32>(getInt(Int.ToTrack) * 4, slot, At.AtEdge);
  setInt(Int.ToTrack, getInt(Int.ToTrack) + 1);
  return true;
}

/** Whether the object has an acceleration, a rate of turn or a gravity. The shift drops the signs. */
function isDriven(extra: usize): bool {
  return v128.any_true(
    i64x2.shl(v128.or(v128.load(extra, Extra.Acceleration * 8), v128.load(extra, Extra.GravityX * 8)), 1),
  );
}

/** Whether `applyRates` would say that it no longer needs a turn in every tick. */
function hasComeToRest(extra: usize, flags: i32, heap: usize): bool {
  if (isDriven(extra)) return false;
  if (doubleAt(extra, Extra.Spin) !== 0 || doubleAt(extra, Extra.Rotation) !== 0 || flags & Flag.Resized) return false;
  return holds(extra, Extra.Rare, 0) || holds(cellOf(heap, intAt(extra, Extra.Rare)), Rare.Parent, 0);
}

/** As `applyRates` does. It says whether the velocity changes. */
function applyRates(table: usize, slot: i32, extra: usize): bool {
  store<f64>(extra, doubleAt(extra, Extra.Rotation) + doubleAt(extra, Extra.Spin), Extra.Rotation * 8);
  if (!isDriven(extra)) return false;
  const speed = columnOf(table, Column.Speed) + slot * 8;
  const direction = columnOf(table, Column.Direction) + slot * 8;
  storePair(speed, direction, f64x2.add(pairAt(speed, direction), v128.load(extra, Extra.Acceleration * 8)));
  v128.store(
    extra,
    f64x2.add(v128.load(extra, Extra.DriftX * 8), v128.load(extra, Extra.GravityX * 8)),
    Extra.DriftX * 8,
  );
  return true;
}

/** As `ease` does, for a curve that is not the straight one. */
function eased(t: f64, curve: i32): f64 {
  if (curve === 1) return t * t;
  if (curve === 3) return t * t * (3 - 2 * t);
  const u = t - 1;
  if (curve === 2) return 1 - u * u;
  return 1 + u * u * (2.7 * u + 1.7);
}

/** As `valueAtTick` does, for a change that is under way. */
function valueOf(change: usize, elapsed: f64, over: f64): f64 {
  const from = doubleAt(change, Change.From);
  const span = doubleAt(change, Change.To) - from;
  const curve = load<u8>(change, ChangeByte.Ease);
  if (curve === 0) return from + (span / over) * elapsed;
  return from + span * eased(elapsed / over, curve);
}

/**
 * Takes the turn, but for working out the velocity. If it returns no work, the general code must take it: the bits say
 * what has been done of it, and any changes that were applied do no harm, since they will set the same values again.
 */
export function glide(table: usize, slot: i32, extra: usize, heap: usize, tick: i32, now: f64): i32 {
  const flags: i32 = load<u16>(columnOf(table, Column.Flags) + slot * 2);
  if (flags & (Flag.Spent | (Flag.Unsteerable & ~Flag.Resized))) return 0;
  const traits = traitsAt(kindOf(table, slot));
  if (!(traits & Trait.Glides)) return 0;
  let begun = 0;
  if ((flags & Flag.EveryTick) | (traits & Trait.Laser)) {
    // A laser is tracked anyway, so its size makes no difference.
    if (traits & Trait.Laser) {
      if (!goesOn(table, slot, extra, now)) return 0;
    } else if (flags & Flag.Resized) return 0;
    if (flags & Flag.EveryTick) if (hasComeToRest(extra, flags, heap)) return 0;
    if (!noteStart(table, slot, extra, traits, heap, now)) return 0;
    begun = Done.Begun;
    if (flags & Flag.EveryTick) if (applyRates(table, slot, extra)) begun |= Done.Velocity;
  }
  let done = begun + (Work.Turn << Done.WorkShift);
  let homing: usize = 0;
  for (let index = load<i32>(columnOf(table, Column.Tasks) + slot * 4); index !== 0;) {
    const task = cellOf(heap, index);
    const type = load<u8>(task, TaskByte.Type);
    index = load<i32>(task, TaskInt.Next * 4);
    done += 1 << Done.WorkShift;
    if (load<i32>(task, TaskInt.Wake * 4) > tick) {
      if (type === <u8>TaskType.Thread) continue;
      return begun;
    }
    if (type < <u8>TaskType.Change) return begun;
    const elapsed = now - doubleAt(task, Change.Start);
    const over = doubleAt(task, Change.Over);
    if (elapsed >= over) return begun;
    if (type === <u8>TaskType.Homing) {
      // It can't be done twice, so it waits until the turn is sure to be finished here.
      homing = task;
      continue;
    }
    if (elapsed <= 0) return begun;
    const property: i32 = load<u8>(task, ChangeByte.Property);
    let at = columnOf(table, Column.Speed) + slot * 8;
    if (property === Prop.Direction) {
      if (homing !== 0) return begun;
      if (traits & Trait.ShapesTurn) if (!noteStart(table, slot, extra, traits, heap, now)) return begun;
      at = columnOf(table, Column.Direction) + slot * 8;
    } else if (property !== Prop.Speed) {
      if (property >= Prop.Scale) return begun;
      if (extra <= cellOf(heap, Reserved.Blank)) return begun;
      at = cellOf(extra, Prop.ToExtra + property);
      if (<u32>(property - Prop.DriftX) > 1) {
        if (!(flags & Flag.EveryTick)) return begun;
        store<f64>(at, valueOf(task, elapsed, over));
        continue;
      }
    }
    store<f64>(at, valueOf(task, elapsed, over));
    done |= Done.Velocity;
  }
  if (homing !== 0) {
    const targets = getInt(Int.Targets);
    if (targets < 0) {
      setInt(Int.WantsTargets, 1);
      return begun;
    }
    done += getInt(Int.AimWork) << Done.WorkShift;
    if (targets === 0) return done;
    if (traits & Trait.ShapesTurn) if (!noteStart(table, slot, extra, traits, heap, now)) return begun;
    home(table, slot, flags, homing);
    return done | Done.Velocity;
  }
  // With nothing under way it has a later waking time to be worked out.
  return done & (Done.Velocity | Done.Begun) ? done : 0;
}
