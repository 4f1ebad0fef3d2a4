/** Keeping an object's direction, speed and velocity in step. */
import { Heading } from '../../geometry/trig.ts';
import { Extra, Reserved } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Point } from './carriers.ts';
import { trackTurn } from './tracking.ts';

const heading = /* @__PURE__ */ new Heading();

/** Keeps the table's envelope true after the object's velocity was written. */
export function noteVelocity(table: Table, slot: number): void {
  const { envelope } = table;
  table.redirect(slot);
  if (Math.abs(table.vx[slot]) > envelope.step) envelope.step = Math.abs(table.vx[slot]);
  if (Math.abs(table.vy[slot]) > envelope.step) envelope.step = Math.abs(table.vy[slot]);
}

/** Works out the velocity from direction, speed and drift. */
export function updateVelocity(store: Store, table: Table, slot: number): void {
  const extra = (table.extra[slot] ||= Reserved.Blank);
  const { cells } = store.heap;
  heading.direction = table.direction[slot];
  heading.toVector();
  table.vx[slot] = table.speed[slot] * heading.x + cells[extra + Extra.DriftX];
  table.vy[slot] = table.speed[slot] * heading.y + cells[extra + Extra.DriftY];
  noteVelocity(table, slot);
}

/** Turns the object to face along a vector, unless that is zero. Its velocity is left alone. */
export function faceAlong(store: Store, table: Table, slot: number, vector: Point): void {
  if (vector.x === 0 && vector.y === 0) return;
  if (store.kindOf(table, slot).shapesTurn) trackTurn(store, table, slot);
  heading.x = vector.x;
  heading.y = vector.y;
  heading.toDirection();
  table.direction[slot] = heading.direction;
  table.redirect(slot);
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
