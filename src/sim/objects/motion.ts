/** Changing where an object is and how it moves. */
import { Heading } from '../../geometry/trig.ts';
import { Extra, Flag, Prop, Rare } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Amount, Point } from './carriers.ts';
import { trailOf } from './hit-shapes.ts';

const heading = /* @__PURE__ */ new Heading();

/**
 * Notes where the object begins this tick. Call it before moving or turning one in any way but by its velocity: a tracked
 * object is swept from that start on its own, and not by the kernel.
 */
export function track(store: Store, table: Table, slot: number): void {
  if (!store.beforeMove || slot >= table.moving) return;
  const extra = store.ensureExtra(table, slot);
  const { cells } = store.heap;
  if (cells[extra + Extra.Tracked] === store.run.tick + 1) return;
  cells[extra + Extra.Tracked] = store.run.tick + 1;
  cells[extra + Extra.StartX] = table.x[slot];
  cells[extra + Extra.StartY] = table.y[slot];
  const facing = store.kindOf(table, slot).turns ? table.direction[slot] : 0;
  cells[extra + Extra.StartAngle] = facing + cells[extra + Extra.Rotation];
  table.tracked.push(slot);
}

export function isTracked(store: Store, table: Table, slot: number): boolean {
  const extra = table.extra[slot];
  return extra !== 0 && store.heap.cells[extra + Extra.Tracked] === store.run.tick + 1;
}

/** Gives the object a turn as soon as it can have one. */
export function wakeSoon(store: Store, table: Table, slot: number): void {
  table.wakeBy(slot, Math.max(store.run.tick, table.born[slot] + 1));
}

/** Keeps the table's envelope true after the object's velocity was written. */
export function noteVelocity(table: Table, slot: number): void {
  const { envelope } = table;
  if (Math.abs(table.vx[slot]) > envelope.step) envelope.step = Math.abs(table.vx[slot]);
  if (Math.abs(table.vy[slot]) > envelope.step) envelope.step = Math.abs(table.vy[slot]);
}

/** Works out the velocity from direction, speed and drift. */
function updateVelocity(store: Store, table: Table, slot: number): void {
  const extra = store.ensureExtra(table, slot);
  const { cells } = store.heap;
  const direction = table.direction[slot];
  // A new block's zeros are right for direction 0 in all but HeadingY.
  if (cells[extra + Extra.Heading] !== direction || direction === 0) {
    cells[extra + Extra.Heading] = heading.direction = direction;
    heading.toVector();
    cells[extra + Extra.HeadingX] = heading.x;
    cells[extra + Extra.HeadingY] = heading.y;
  }
  table.vx[slot] = table.speed[slot] * cells[extra + Extra.HeadingX] + cells[extra + Extra.DriftX];
  table.vy[slot] = table.speed[slot] * cells[extra + Extra.HeadingY] + cells[extra + Extra.DriftY];
  noteVelocity(table, slot);
}

/** Turns the object to face along a vector, unless that is zero. Its velocity is left alone. */
export function faceAlong(store: Store, table: Table, slot: number, vector: Point): void {
  if (vector.x === 0 && vector.y === 0) return;
  if (store.kindOf(table, slot).shapesTurn) track(store, table, slot);
  heading.x = vector.x;
  heading.y = vector.y;
  heading.toDirection();
  table.direction[slot] = heading.direction;
}

/** Sets the velocity exactly, with the direction and speed to match and no drift. */
export function setVelocity(store: Store, table: Table, slot: number, velocity: Point): void {
  const { x, y } = velocity;
  const extra = table.extra[slot];
  if (extra !== 0) store.heap.cells[extra + Extra.DriftX] = store.heap.cells[extra + Extra.DriftY] = 0;
  faceAlong(store, table, slot, velocity);
  table.speed[slot] = Math.sqrt(x * x + y * y);
  table.vx[slot] = x;
  table.vy[slot] = y;
  noteVelocity(table, slot);
}

export function readProperty(store: Store, table: Table, slot: number, property: Prop, into: Amount): void {
  const extra = table.extra[slot];
  if (property === Prop.Direction) into.value = table.direction[slot];
  else if (property === Prop.Speed) into.value = table.speed[slot];
  else into.value = extra === 0 ? 0 : store.heap.cells[extra + Prop.ToExtra + property];
}

export function setProperty(store: Store, table: Table, slot: number, property: Prop, to: Amount): void {
  if (property === Prop.Direction) {
    if (store.kindOf(table, slot).shapesTurn) track(store, table, slot);
    table.direction[slot] = to.value;
  } else if (property === Prop.Speed) {
    table.speed[slot] = to.value;
  } else {
    const drift = property === Prop.DriftX || property === Prop.DriftY;
    if (!drift) {
      track(store, table, slot);
      table.flags[slot] |= Flag.EveryTick;
      wakeSoon(store, table, slot);
    }
    const extra = store.ensureExtra(table, slot);
    store.heap.cells[extra + Prop.ToExtra + property] = to.value;
    if (!drift) return;
  }
  updateVelocity(store, table, slot);
}

/** Applies the rates of change, and says whether the object still has a rate, a rotation or a parent. */
export function applyRates(store: Store, table: Table, slot: number): boolean {
  const extra = table.extra[slot];
  const { cells } = store.heap;
  const acceleration = cells[extra + Extra.Acceleration];
  const turnRate = cells[extra + Extra.TurnRate];
  const gravityX = cells[extra + Extra.GravityX];
  const gravityY = cells[extra + Extra.GravityY];
  cells[extra + Extra.Rotation] += cells[extra + Extra.Spin];
  if (acceleration !== 0 || turnRate !== 0 || gravityX !== 0 || gravityY !== 0) {
    table.speed[slot] += acceleration;
    table.direction[slot] += turnRate;
    cells[extra + Extra.DriftX] += gravityX;
    cells[extra + Extra.DriftY] += gravityY;
    updateVelocity(store, table, slot);
    return true;
  }
  return isAttached(store, table, slot) || cells[extra + Extra.Rotation] !== 0 || cells[extra + Extra.Spin] !== 0;
}

export function isAttached(store: Store, table: Table, slot: number): boolean {
  const rare = store.rareOf(table, slot);
  return rare !== 0 && store.heap.cells[rare + Rare.Parent] !== 0;
}

/** A reference to the object that an attached one moves with, or -1 if that is gone. */
export function parentOf(store: Store, table: Table, slot: number): number {
  return store.find(store.heap.cells[store.rareOf(table, slot) + Rare.Parent]);
}

/** Stops all of the object's own motion but its spin. */
export function halt(store: Store, table: Table, slot: number): void {
  const extra = table.extra[slot];
  table.speed[slot] = table.vx[slot] = table.vy[slot] = 0;
  if (extra === 0) return;
  for (let cell = Extra.DriftX; cell < Extra.Size; cell++) if (cell !== Extra.Spin) store.heap.cells[extra + cell] = 0;
}

/** Adds the place where a curved laser stands to its trail, which holds that of each of the last `ticks`. */
export function extendTrail(store: Store, table: Table, slot: number, ticks: number): void {
  const trail = trailOf(store, table, slot);
  const { cells } = store.heap;
  cells[trail] = Math.min(ticks, cells[trail] + 1);
  cells.copyWithin(trail + 3, trail + 1, trail + ticks * 2 - 1);
  cells[trail + 1] = table.x[slot];
  cells[trail + 2] = table.y[slot];
  store.workLeft -= ticks;
}

/** Forgets the path that the object took to where it stands. */
export function breakTrail(store: Store, table: Table, slot: number): void {
  const trail = trailOf(store, table, slot);
  if (trail !== 0) store.heap.cells[trail] = 0;
}

/** Puts the object somewhere without sweeping the way there. */
export function teleport(store: Store, table: Table, slot: number, to: Point): void {
  table.x[slot] = to.x;
  table.y[slot] = to.y;
  breakTrail(store, table, slot);
  const extra = table.extra[slot];
  if (extra === 0) return;
  store.heap.cells[extra + Extra.StartX] = to.x;
  store.heap.cells[extra + Extra.StartY] = to.y;
}
