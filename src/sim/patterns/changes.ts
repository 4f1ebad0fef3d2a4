/** The steps that change motion over time: `change`, `home` and `move`. */
import { shortestTurn } from '../../geometry/trig.ts';
import { faceAlong, halt, setProperty, teleport, track } from '../motion.ts';
import type { Sim } from '../sim.ts';
import { Change, Extra, Path, Prop, Task, TaskType } from '../store/layout.ts';
import type { Table } from '../store/table.ts';
import { locate } from '../targets.ts';
import { ALL_PROPERTIES, endChanges } from './tasks.ts';

/** For each of PROPERTIES, whether a mirror negates it. A direction is also given back its 360. */
const MIRRORED = [true, false, true, true, false, false, true, true, true, false];

/** Replaces the progress in `sim.amount` by the eased one. The cases are in the order of EASES. */
function ease(sim: Sim, curve: number): void {
  const t = sim.amount;
  const u = t - 1;
  if (curve === 1) sim.amount = t * t;
  else if (curve === 2) sim.amount = 1 - u * u;
  else if (curve === 3) sim.amount = t * t * (3 - 2 * t);
  else if (curve === 4) sim.amount = 1 + u * u * (2.7 * u + 1.7);
}

/** Reads a property into `sim.amount`. */
export function readProperty(sim: Sim, table: Table, slot: number, property: Prop): void {
  const extra = table.extra[slot];
  if (property === Prop.Direction) sim.amount = table.direction[slot];
  else if (property === Prop.Speed) sim.amount = table.speed[slot];
  else sim.amount = extra === 0 ? 0 : sim.heap.cells[extra + Prop.ToExtra + property];
}

/** Carries `sim.amount` between the field and the world of a mirrored object. */
export function mirrorProperty(sim: Sim, property: Prop): void {
  if (MIRRORED[property]) sim.amount = (property === Prop.Direction ? 360 : 0) - sim.amount;
}

/**
 * Ends the changes that a new one replaces. With `keep`, returns a task for the new one, which runs just before the
 * running thread from the next tick on.
 */
function replaceChange(sim: Sim, property: Prop, shared: boolean, keep: boolean): number {
  const { table, slot, thread } = sim.cursor;
  let cells = sim.heap.cells;
  let own = 0;
  let beforeThread = 0;
  for (
    let link = table.extra[slot] + Extra.Tasks, task = cells[link] | 0;
    task !== 0;
    task = cells[(link = task)] | 0
  ) {
    sim.spend(1);
    if (task === thread) beforeThread = link;
    if (cells[task + Task.Type] <= TaskType.Thread || cells[task + Change.Property] !== property) continue;
    if (cells[task + Change.Owner] === thread) own = task;
    if (own === task || !shared) cells[task + Task.Type] = TaskType.Ended;
  }
  if (!keep) return 0;
  if (own === 0) {
    own = sim.heap.allocate(Change.Size);
    cells = sim.heap.cells;
    cells[own + Task.Next] = thread;
    cells[beforeThread] = own;
    cells[own + Change.Owner] = thread;
    cells[own + Change.Property] = property;
  }
  cells[own + Task.Wake] = sim.run.tick + 1;
  return own;
}

/** The stack holds the goal, the duration and the ticks already past. */
export function beginChange(sim: Sim, property: Prop, curve: number, shared: boolean): void {
  const { table, slot, stack, side } = sim.cursor;
  const task = replaceChange(sim, property, shared, stack[1] > 0);
  sim.amount = stack[0];
  if (side < 0) mirrorProperty(sim, property);
  if (task === 0) return setProperty(sim, table, slot, property);
  const cells = sim.heap.cells;
  cells[task + Task.Type] = TaskType.Change;
  cells[task + Change.To] = sim.amount;
  readProperty(sim, table, slot, property);
  cells[task + Change.From] = sim.amount;
  cells[task + Change.Start] = sim.run.tick - stack[2];
  cells[task + Change.Over] = stack[1];
  cells[task + Change.Ease] = curve;
  // The order of operations is libBulletML's, whose patterns can be chaotic in the last bit.
  cells[task + Change.Slope] = (cells[task + Change.To] - sim.amount) / stack[1];
}

/** The stack holds the most degrees a tick and the duration. */
export function beginHoming(sim: Sim): void {
  const { stack } = sim.cursor;
  const task = replaceChange(sim, Prop.Direction, false, stack[1] > 0);
  if (task === 0) return;
  const cells = sim.heap.cells;
  cells[task + Task.Type] = TaskType.Homing;
  cells[task + Change.To] = Math.abs(stack[0]);
  cells[task + Change.Start] = sim.run.tick;
  cells[task + Change.Over] = stack[1];
  cells[task + Change.From] = cells[task + Change.Ease] = 0;
}

/** Sets `sim.amount` to the value that a timed change has in this tick. */
function valueNow(sim: Sim, cells: Float64Array, task: number): void {
  const since = sim.run.tick - cells[task + Change.Start];
  const elapsed = since > 0 ? since : 0;
  const over = cells[task + Change.Over];
  const from = cells[task + Change.From];
  const to = cells[task + Change.To];
  if (elapsed >= over) {
    sim.amount = to;
  } else if (cells[task + Change.Ease] === 0) {
    sim.amount = from + cells[task + Change.Slope] * elapsed;
  } else {
    sim.amount = elapsed / over;
    ease(sim, cells[task + Change.Ease] | 0);
    sim.amount = from + (to - from) * sim.amount;
  }
}

/** Does one tick of a timed change or of homing. */
export function advanceChange(sim: Sim, table: Table, slot: number, task: number): void {
  const cells = sim.heap.cells;
  const homing = cells[task + Task.Type] === TaskType.Homing;
  const elapsed = sim.run.tick - cells[task + Change.Start];
  const over = cells[task + Change.Over];
  cells[task + Task.Wake] = sim.run.tick + 1;
  if (elapsed >= over) cells[task + Task.Type] = TaskType.Ended;

  if (homing) {
    locate(sim, table, slot);
    if (!sim.sight.found) return;
    sim.heading.x = sim.sight.targetX - sim.sight.x;
    sim.heading.y = sim.sight.targetY - sim.sight.y;
    sim.heading.toDirection();
    const most = cells[task + Change.To];
    const turn = shortestTurn(sim.heading.direction - table.direction[slot]);
    sim.amount = table.direction[slot] + Math.max(-most, Math.min(most, turn));
  } else {
    valueNow(sim, cells, task);
  }
  setProperty(sim, table, slot, cells[task + Change.Property] | 0);
}

/** The stack holds the duration, the goal and the control points. Returns false if the move is already done. */
export function beginMove(sim: Sim, path: number, points: number, relative: boolean): boolean {
  const { table, slot, stack, side } = sim.cursor;
  const cells = sim.heap.cells;
  endChanges(sim, table, slot, ALL_PROPERTIES);
  halt(sim, table, slot);
  const originX = relative ? table.x[slot] : side < 0 ? sim.rules.width : 0;
  const originY = relative ? table.y[slot] : 0;
  cells[path + Path.FromX] = table.x[slot];
  cells[path + Path.FromY] = table.y[slot];
  cells[path + Path.Elapsed] = 0;
  cells[path + Path.Over] = stack[0];
  for (let i = 0; i <= points * 2; i += 2) {
    cells[path + Path.ToX + i] = originX + side * stack[1 + i];
    cells[path + Path.ToY + i] = originY + stack[2 + i];
  }
  if (stack[0] > 0) return true;
  sim.birth.x = cells[path + Path.ToX];
  sim.birth.y = cells[path + Path.ToY];
  teleport(sim, table, slot);
  return false;
}

/** Does one tick of a move. Returns whether there are more to come. */
export function advanceMove(sim: Sim, path: number, points: number, curve: number): boolean {
  const { table, slot } = sim.cursor;
  track(sim, table, slot);
  const cells = sim.heap.cells;
  const progress = ++cells[path + Path.Elapsed] / cells[path + Path.Over];
  sim.amount = Math.min(1, progress);
  ease(sim, curve);
  const t = sim.amount;
  const u = 1 - t;
  for (let axis = 0; axis < 2; axis++) {
    const from = cells[path + Path.FromX + axis];
    const to = cells[path + Path.ToX + axis];
    const via = path + Path.Via + axis;
    let at = from + (to - from) * t;
    if (progress >= 1) at = to;
    else if (points === 1) at = u * u * from + 2 * u * t * cells[via] + t * t * to;
    else if (points === 2) at = u * u * u * from + 3 * u * t * (u * cells[via] + t * cells[via + 2]) + t * t * t * to;
    if (axis === 0) {
      sim.heading.x = at - table.x[slot];
      table.x[slot] = at;
    } else {
      sim.heading.y = at - table.y[slot];
      table.y[slot] = at;
    }
  }
  if (sim.kinds[table.kind[slot]].turns) faceAlong(sim, table, slot);
  return progress < 1;
}
