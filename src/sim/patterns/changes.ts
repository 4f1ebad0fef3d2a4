/** The steps that change motion over time while their thread goes on: `change` and `home`. */
import { Heading, shortestTurn } from '../../geometry/trig.ts';
import { WITH_STYLES } from '../base/features.ts';
import { PROPERTIES } from '../definition/readings.ts';
import { Amount, Sighting } from '../objects/carriers.ts';
import { readProperty, setProperty } from '../objects/motion.ts';
import { mixTints } from '../objects/style.ts';
import { sightTarget } from '../objects/targets.ts';
import { bookmarkOf, firstTask, insertTask } from '../objects/tasks.ts';
import type { Heap } from '../store/heap.ts';
import {
  Change,
  ChangeByte,
  ChangeInt,
  Prop,
  Reserved,
  TaskByte,
  TaskInt,
  TaskType,
  ThreadByte,
} from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Cursor } from './cursor.ts';
import { ease } from './ease.ts';

/** For each of PROPERTIES, whether a mirror negates it. A direction is also given back its 360. */
const MIRRORED = Object.values(PROPERTIES).map(({ mirrored }) => mirrored);

const amount = /* @__PURE__ */ new Amount();
const heading = /* @__PURE__ */ new Heading();
const sighting = /* @__PURE__ */ new Sighting();

/** Carries a property's value between the field and the world of a mirrored object. */
export function mirrorProperty(property: Prop, of: Amount): void {
  if (MIRRORED[property]) of.value = (property === Prop.Direction ? 360 : 0) - of.value;
}

/**
 * Ends the changes that a new one replaces. With `keep`, returns a task for the new one, which runs just before the
 * running thread from the next tick on.
 */
function replaceChange({ store, table, slot, thread }: Cursor, property: Prop, shared: boolean, keep: boolean): number {
  const { heap } = store;
  let { ints, bytes } = heap;
  let own = 0;
  let beforeThread = 0;
  let last = bookmarkOf(store, table, slot);
  for (let task = firstTask(store, table, slot); task !== 0; last = task, task = ints[task * 2 + TaskInt.Next]) {
    store.spend(1);
    if (task === thread) beforeThread = last;
    if (bytes[task * 8 + TaskByte.Type] <= TaskType.Thread || bytes[task * 8 + ChangeByte.Property] !== property)
      continue;
    if (ints[task * 2 + ChangeInt.Owner] === thread) own = task;
    if (own === task || !shared) bytes[task * 8 + TaskByte.Type] = TaskType.Ended;
  }
  if (!keep) return 0;
  if (own === 0) {
    own = heap.allocateTask(Reserved.Changes, Change.Size);
    ({ ints, bytes } = heap);
    insertTask(store, table, slot, own, beforeThread);
    ints[own * 2 + ChangeInt.Owner] = thread;
    bytes[thread * 8 + ThreadByte.HasChanges] = 1;
    bytes[own * 8 + ChangeByte.Property] = property;
  }
  ints[own * 2 + TaskInt.Wake] = store.run.tick + 1;
  return own;
}

/** The stack holds the goal, the duration and the ticks already past. */
export function beginChange(cursor: Cursor, property: Prop, curve: number, shared: boolean): void {
  const { store, table, slot, stack, side } = cursor;
  const task = replaceChange(cursor, property, shared, stack[1] > 0);
  amount.value = stack[0];
  if (side < 0) mirrorProperty(property, amount);
  if (task === 0) return setProperty(store, table, slot, property, amount);
  const { cells, bytes } = store.heap;
  bytes[task * 8 + TaskByte.Type] = TaskType.Change;
  cells[task + Change.To] = amount.value;
  readProperty(store, table, slot, property, amount);
  cells[task + Change.From] = amount.value;
  cells[task + Change.Start] = store.run.tick - stack[2];
  cells[task + Change.Over] = stack[1];
  bytes[task * 8 + ChangeByte.Ease] = curve;
}

/** The stack holds the most degrees a tick and the duration. */
export function beginHoming(cursor: Cursor): void {
  const { store, stack } = cursor;
  const task = replaceChange(cursor, Prop.Direction, false, stack[1] > 0);
  if (task === 0) return;
  const { cells, bytes } = store.heap;
  bytes[task * 8 + TaskByte.Type] = TaskType.Homing;
  cells[task + Change.To] = Math.abs(stack[0]);
  cells[task + Change.Start] = store.run.tick;
  cells[task + Change.Over] = stack[1];
  cells[task + Change.From] = bytes[task * 8 + ChangeByte.Ease] = 0;
}

/** Turns the share of a tint's change that is past into the colour. */
function easeTint({ cells, bytes }: Heap, task: number, share: Amount): void {
  ease(share, bytes[task * 8 + ChangeByte.Ease]);
  mixTints(cells[task + Change.From], Math.max(0, Math.min(0xffffff, Math.round(cells[task + Change.To]))), share);
}

/** Works out the value that a timed change has in a tick. */
function valueAtTick(heap: Heap, task: number, tick: number, into: Amount): void {
  const { cells, bytes } = heap;
  const since = tick - cells[task + Change.Start];
  const elapsed = since > 0 ? since : 0;
  const over = cells[task + Change.Over];
  const from = cells[task + Change.From];
  const to = cells[task + Change.To];
  if (elapsed >= over) {
    into.value = to;
  } else if (WITH_STYLES && bytes[task * 8 + ChangeByte.Property] === Prop.Tint) {
    into.value = elapsed / over;
    easeTint(heap, task, into);
  } else if (bytes[task * 8 + ChangeByte.Ease] === 0) {
    // The order of operations is libBulletML's, whose patterns can be chaotic in the last bit.
    into.value = from + ((to - from) / over) * elapsed;
  } else {
    into.value = elapsed / over;
    ease(into, bytes[task * 8 + ChangeByte.Ease]);
    into.value = from + (to - from) * into.value;
  }
}

/** Puts the direction that homing gives in this tick into `amount`. */
function turnTowards(target: Sighting, table: Table, slot: number, cells: Float64Array, task: number): void {
  heading.x = target.targetX - target.x;
  heading.y = target.targetY - target.y;
  heading.toDirection();
  const turn = shortestTurn(heading.direction - table.direction[slot]);
  const most = cells[task + Change.To];
  amount.value = table.direction[slot] + Math.max(-most, Math.min(most, turn));
}

/** Does one tick of a timed change or of homing. */
export function advanceChange(store: Store, table: Table, slot: number, task: number): void {
  const { cells, ints, bytes } = store.heap;
  const { tick } = store.run;
  const homing = bytes[task * 8 + TaskByte.Type] === TaskType.Homing;
  ints[task * 2 + TaskInt.Wake] = tick + 1;
  if (tick - cells[task + Change.Start] >= cells[task + Change.Over]) bytes[task * 8 + TaskByte.Type] = TaskType.Ended;

  if (!homing) valueAtTick(store.heap, task, tick, amount);
  else if (sightTarget(store, table, slot, sighting)) turnTowards(sighting, table, slot, cells, task);
  else return;
  setProperty(store, table, slot, bytes[task * 8 + ChangeByte.Property], amount);
}
