/** Objects that move with the ground, or along a path that is drawn on it. */
import { WITH_PARTS } from '../../base/features.ts';
import type { MapRules } from '../../compile/map.ts';
import type { Ground } from '../../store/ground.ts';
import { Family, Flag, Grip, Route } from '../../store/layout.ts';
import type { Store } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';
import { Point } from '../carriers.ts';
import { placeParts } from '../carry.ts';
import { familyOf } from '../family.ts';
import { isAttached, track, wakeSoon } from '../tracking.ts';
import { faceAlong, updateVelocity } from '../velocity.ts';
import { ensureGrip, gripOf } from './grip.ts';

const leg = /* @__PURE__ */ new Point();

function leavePath(store: Store, table: Table, slot: number): void {
  const grip = gripOf(store, table, slot);
  if (grip !== 0) store.heap.cells[grip + Grip.Path] = store.heap.cells[grip + Grip.Point] = 0;
}

/** One that stops riding leaves its path too. Does nothing in a game that has no ground. */
export function setRiding(store: Store, table: Table, slot: number, rides: boolean): void {
  if (!rides || store.ground === undefined) {
    table.flags[slot] &= ~Flag.Rides;
    return leavePath(store, table, slot);
  }
  store.ensureExtra(table, slot);
  track(store, table, slot);
  table.flags[slot] |= Flag.Rides | Flag.EveryTick;
  wakeSoon(store, table, slot);
}

/** Sets the object on its way to the first point of one of the present map's paths. */
export function joinPath(store: Store, table: Table, slot: number, path: number): void {
  const grip = ensureGrip(store, table, slot);
  store.heap.cells[grip + Grip.Path] = path + 1;
  store.heap.cells[grip + Grip.Point] = 0;
  setRiding(store, table, slot, true);
}

export function isOnPath(store: Store, table: Table, slot: number): boolean {
  const grip = gripOf(store, table, slot);
  return grip !== 0 && store.heap.cells[grip + Grip.Path] !== 0;
}

/** The paths belong to a map, so what outlives its stage leaves them. */
export function leavePaths(store: Store): void {
  for (const table of store.tables) for (let slot = 0; slot < table.slots; slot++) leavePath(store, table, slot);
}

/** Turns the object along its path, and moves it so that adding its velocity will put it on that. */
function followPath(store: Store, { x, y, rules }: Ground, table: Table, slot: number): void {
  const grip = gripOf(store, table, slot);
  const { points, closed } = (rules.map as MapRules).paths[store.heap.cells[grip + Grip.Path] - 1];
  let next = store.heap.cells[grip + Grip.Point] | 0;
  let left = Math.max(0, table.speed[slot]);
  while (next < points.length) {
    store.spend(4);
    leg.x = points[next][0] - x.place - table.x[slot];
    leg.y = points[next][1] - y.place - table.y[slot];
    const length = Math.sqrt(leg.x * leg.x + leg.y * leg.y);
    // What is left of a leg by rounding has no direction to speak of.
    if (length > 1e-6) faceAlong(store, table, slot, leg);
    const share = length <= left + 1e-6 ? 1 : left / length;
    table.x[slot] += leg.x * share;
    table.y[slot] += leg.y * share;
    left = Math.max(0, left - length);
    if (share < 1) break;
    if (++next === points.length && closed) next = 0;
    if (left === 0) break;
  }
  store.heap.cells[grip + Grip.Point] = next;
  if (next === points.length) leavePath(store, table, slot);
  updateVelocity(store, table, slot);
  // Beyond the end it flies straight on for the rest of the tick.
  const onPath = left === 0 ? 1 : 1 - left / table.speed[slot];
  table.x[slot] -= table.vx[slot] * onPath;
  table.y[slot] -= table.vy[slot] * onPath;
}

/** The way that a leader took lies on the ground too, so that its followers ride with it. */
function shiftRoute(store: Store, { x, y }: Ground, table: Table, slot: number): void {
  const { cells } = store.heap;
  const route = cells[familyOf(store, table, slot) + Family.Route] | 0;
  const count = route === 0 ? 0 : cells[route + Route.Count] | 0;
  for (let i = 0; i < count; i++) {
    cells[route + Route.X + i * Route.PointSize] -= x.moved;
    cells[route + Route.Y + i * Route.PointSize] -= y.moved;
  }
  store.workLeft -= count;
}

function ride(store: Store, ground: Ground, table: Table, slot: number): void {
  if ((table.flags[slot] & (Flag.Rides | Flag.Spent)) !== Flag.Rides || isAttached(store, table, slot)) return;
  table.x[slot] -= ground.x.moved;
  table.y[slot] -= ground.y.moved;
  const carries = WITH_PARTS && (table.flags[slot] & Flag.Carries) !== 0;
  if (carries) shiftRoute(store, ground, table, slot);
  if (slot < table.moving) {
    if (isOnPath(store, table, slot)) followPath(store, ground, table, slot);
  } else if (carries) placeParts(store, table, slot, false);
}

/** Call it once the camera has moved. Riders are tracked in every tick but their first, in which they ride too. */
export function moveRiders(store: Store, ground: Ground): void {
  for (let group = 0; group < store.tables.length; group++) {
    const table = store.tables[group];
    for (let i = 0; i < table.tracked.length; i++) ride(store, ground, table, table.tracked.items[i]);
    for (let slot = table.moving; slot < table.slots; slot++) ride(store, ground, table, slot);
  }
}
