// Takes a turn in which nothing is due but rates and timed changes of motion, as `takeTurn` would.
import { At, Batch, Cell, Column, Int, KindCell, Trait } from '../src/sim/kernel/cells.ts';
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
} from '../src/sim/store/layout.ts';
import { cellOf, columnOf, doubleAt, getInt, intAt, kindOf, setInt, traitsAt } from './memory.ts';

/** What `survey` and `glide` return: a bit for each property that changes, and above those the number of tasks. */
export const enum Due {
  Direction = 1 << Prop.Direction,
  Drift = (1 << Prop.DriftX) | (1 << Prop.DriftY),
  Velocity = Direction | (1 << Prop.Speed) | Drift,
  Motion = (1 << Prop.Scale) - 1,
  Rates = Motion - Velocity,
  TaskShift = 16,
  Looks = (1 << TaskShift) - 1 - Motion,
  /** The turn is left to the general code. */
  More = -1,
}

function survey(first: i32, heap: usize, tick: i32): i32 {
  let due = 0;
  for (let index = first; index !== 0 && due >= 0;) {
    const task = cellOf(heap, index);
    const type = load<u8>(task, TaskByte.Type);
    if (load<i32>(task, TaskInt.Wake * 4) > tick) {
      if (type !== <u8>TaskType.Thread) return Due.More;
    } else {
      if (type !== <u8>TaskType.Change) return Due.More;
      if (<f64>tick - doubleAt(task, Change.Start) >= doubleAt(task, Change.Over)) return Due.More;
      due |= 1 << (<i32>load<u8>(task, ChangeByte.Property));
    }
    due += 1 << Due.TaskShift;
    index = load<i32>(task, TaskInt.Next * 4);
  }
  return due;
}

/** As `ease` does, for a curve that is not the straight one. */
function eased(t: f64, curve: i32): f64 {
  const u = t - 1;
  if (curve === 1) return t * t;
  if (curve === 2) return 1 - u * u;
  return curve === 3 ? t * t * (3 - 2 * t) : 1 + u * u * (2.7 * u + 1.7);
}

/** As `valueAtTick` does, for a change that goes on after this tick. */
function valueOf(change: usize, tick: i32): f64 {
  let elapsed = <f64>tick - doubleAt(change, Change.Start);
  if (elapsed <= 0) elapsed = 0;
  const from = doubleAt(change, Change.From);
  const span = doubleAt(change, Change.To) - from;
  const over = doubleAt(change, Change.Over);
  const curve = load<u8>(change, ChangeByte.Ease);
  return from + (curve === 0 ? (span / over) * elapsed : span * eased(elapsed / over, curve));
}

function applyChanges(table: usize, slot: i32, extra: usize, first: i32, heap: usize, tick: i32): void {
  for (let index = first; index !== 0;) {
    const task = cellOf(heap, index);
    index = load<i32>(task, TaskInt.Next * 4);
    if (load<u8>(task, TaskByte.Type) !== <u8>TaskType.Change) continue;
    const property: i32 = load<u8>(task, ChangeByte.Property);
    const inColumn = columnOf(table, Column.Direction + property) + slot * 8;
    store<f64>(select(inColumn, cellOf(extra, Prop.ToExtra + property), property <= Prop.Speed), valueOf(task, tick));
  }
}

function addTo(at: usize, value: f64): void {
  store<f64>(at, load<f64>(at) + value);
}

/** Whether the object has an acceleration, a rate of turn or a gravity. */
function isDriven(extra: usize): bool {
  const rates = v128.or(v128.load(extra, Extra.Acceleration * 8), v128.load(extra, Extra.GravityX * 8));
  return v128.any_true(f64x2.abs(rates));
}

function drive(table: usize, slot: i32, extra: usize): void {
  addTo(columnOf(table, Column.Speed) + slot * 8, doubleAt(extra, Extra.Acceleration));
  addTo(columnOf(table, Column.Direction) + slot * 8, doubleAt(extra, Extra.TurnRate));
  const drift = f64x2.add(v128.load(extra, Extra.DriftX * 8), v128.load(extra, Extra.GravityX * 8));
  v128.store(extra, drift, Extra.DriftX * 8);
}

/** As `trackTurn` does. An object that needs more than that is listed, for the caller to track. */
function noteStart(table: usize, slot: i32, extra: usize, traits: i32, tick: i32): void {
  if (doubleAt(extra, Extra.Tracked) === <f64>(tick + 1)) return;
  const flags = columnOf(table, Column.Flags) + slot * 2;
  const facing = traits & Trait.Turns ? load<f64>(columnOf(table, Column.Direction) + slot * 8) : 0;
  store<u16>(flags, load<u16>(flags) | Flag.Steered);
  store<f64>(extra, <f64>(tick + 1), Extra.Tracked * 8);
  store<f64>(extra, load<f64>(columnOf(table, Column.X) + slot * 8), Extra.StartX * 8);
  store<f64>(extra, load<f64>(columnOf(table, Column.Y) + slot * 8), Extra.StartY * 8);
  store<f64>(extra, facing + doubleAt(extra, Extra.Rotation), Extra.StartAngle * 8);
  if (traits & Trait.Steers) return;
  store<i32>(getInt(Int.ToTrack) * 4, slot, At.AtEdge);
  setInt(Int.ToTrack, getInt(Int.ToTrack) + 1);
}

/** Whether a laser has time left, and is yet to be tracked in this tick. */
function goesOn(table: usize, slot: i32, extra: usize, tick: i32): bool {
  const age = tick - load<i32>(columnOf(table, Column.Born) + slot * 4);
  return (
    <f64>age < doubleAt(kindOf(table, slot), KindCell.Expiry) && doubleAt(extra, Extra.Tracked) !== <f64>(tick + 1)
  );
}

/**
 * Takes the turn, but for the velocity and a trail, and returns what was due. A result below 0 means that nothing was done. While the
 * table is `indexed`, queries must hear of whatever turns, so that is left to the general code.
 */
export function glide(table: usize, slot: i32, extra: usize, heap: usize, tick: i32, indexed: bool): i32 {
  const flags: i32 = load<u16>(columnOf(table, Column.Flags) + slot * 2);
  const traits = traitsAt(kindOf(table, slot));
  const isLaser = traits & Trait.Laser;
  // A laser is tracked anyway, so its size makes no difference.
  const resized = isLaser ? flags & Flag.Resized : 0;
  if (((flags - resized) & (Flag.Spent | Flag.Unsteerable)) | (~traits & Trait.Glides)) return Due.More;
  const first = load<i32>(columnOf(table, Column.Tasks) + slot * 4);
  let due = survey(first, heap, tick);
  if (due < 0 || due & Due.Looks) return Due.More;
  const hasRates = flags & Flag.EveryTick;
  const hasOwnExtra = extra > cellOf(heap, Reserved.Blank);
  if (!hasRates && (due & Due.Rates || !((due & Due.Velocity) | isLaser) || (due & Due.Drift && !hasOwnExtra)))
    return Due.More;

  if (hasRates | isLaser || (due & Due.Direction && traits & Trait.ShapesTurn)) {
    if (indexed || !hasOwnExtra || getInt(Int.ToTrack) === Batch.Slots) return Due.More;
    const rare = intAt(extra, Extra.Rare);
    const parent = rare === 0 ? 0 : doubleAt(cellOf(heap, rare), Rare.Parent);
    if (parent !== 0 && !(isLaser && parent === doubleAt(0, Cell.Parent))) return Due.More;
    if (isLaser && !goesOn(table, slot, extra, tick)) return Due.More;
    const spin = doubleAt(extra, Extra.Spin);
    const rotation = doubleAt(extra, Extra.Rotation) + spin;
    const driven = hasRates && isDriven(extra);
    // It has come to rest, and loses its flag.
    if (hasRates && !driven && rotation === 0 && spin === 0 && !((due & Due.Rates) | resized) && parent === 0)
      return Due.More;
    noteStart(table, slot, extra, traits, tick);
    if (hasRates) store<f64>(extra, rotation, Extra.Rotation * 8);
    if (driven) {
      drive(table, slot, extra);
      due |= Due.Velocity;
    }
  }
  applyChanges(table, slot, extra, first, heap, tick);
  return due;
}
