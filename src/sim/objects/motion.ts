/** Changing where an object is and how it moves. */
import { WITH_PARTS } from '../base/features.ts';
import { Group } from '../compile/kind.ts';
import { Extra, Flag, Prop, Rare, Reserved } from '../store/layout.ts';
import { refTo, slotOf, type Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Amount, Point } from './carriers.ts';
import { afterJump, placePart } from './carry.ts';
import { readStyle, writeStyle } from './style.ts';
import { allowRotation, breakTrail, isAttached, isTracked, track, trackTurn, wakeSoon } from './tracking.ts';
import { updateVelocity } from './velocity.ts';

export function readProperty(store: Store, table: Table, slot: number, property: Prop, into: Amount): void {
  const extra = table.extra[slot];
  if (property === Prop.Direction) into.value = table.direction[slot];
  else if (property === Prop.Speed) into.value = table.speed[slot];
  else if (property >= Prop.Scale) readStyle(store, table, slot, property, into);
  else into.value = extra === 0 ? 0 : store.heap.cells[extra + Prop.ToExtra + property];
}

function setStyle(store: Store, table: Table, slot: number, property: Prop, to: Amount): void {
  if (property === Prop.Scale || property === Prop.Length) {
    track(store, table, slot);
    wakeSoon(store, table, slot);
  }
  writeStyle(store, table, slot, property, to);
}

export function setProperty(store: Store, table: Table, slot: number, property: Prop, to: Amount): void {
  if (property === Prop.Direction) {
    if (store.kindOf(table, slot).shapesTurn) trackTurn(store, table, slot);
    table.direction[slot] = to.value;
  } else if (property === Prop.Speed) {
    table.speed[slot] = to.value;
  } else if (property >= Prop.Scale) {
    return setStyle(store, table, slot, property, to);
  } else {
    const drift = property === Prop.DriftX || property === Prop.DriftY;
    if (!drift) {
      trackTurn(store, table, slot);
      allowRotation(table, store.kindOf(table, slot));
      table.flags[slot] |= Flag.EveryTick;
      wakeSoon(store, table, slot);
    }
    const extra = store.ensureExtra(table, slot);
    store.heap.cells[extra + Prop.ToExtra + property] = to.value;
    if (!drift) return;
  }
  updateVelocity(store, table, slot);
}

/** Applies the rates of change, and says whether the object still needs a turn in every tick. */
export function applyRates(store: Store, table: Table, slot: number): boolean {
  // So that it fires from where its parent holds it by now.
  if (WITH_PARTS && table.flags[slot] & Flag.Carried) placePart(store, table, slot, false);
  const extra = store.ensureExtra(table, slot);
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
  if (table.flags[slot] & (Flag.Resized | Flag.Carries | Flag.Rides)) return true;
  return isAttached(store, table, slot) || cells[extra + Extra.Rotation] !== 0 || cells[extra + Extra.Spin] !== 0;
}

/** Only a guess, which is mostly right since what one ship carries lies side by side. */
let lastParent = -1;

/** A reference to the object that this one is attached to, is a part of or follows; or -1 if there is none. */
export function parentOf(store: Store, table: Table, slot: number): number {
  const rare = store.rareOf(table, slot);
  if (rare === 0) return -1;
  const id = store.heap.cells[rare + Rare.Parent];
  const { ships } = store;
  const last = slotOf(lastParent);
  const isSame = last >= 0 && last < ships.slots && ships.id[last] === id && !(ships.flags[last] & Flag.Gone);
  return isSame ? refTo(Group.Ships, last) : (lastParent = store.find(id));
}

/** Adds the parent's motion to that of an attached object. Where the parent jumped, so does it. */
export function followParent(store: Store, table: Table, slot: number): void {
  const ref = parentOf(store, table, slot);
  if (ref < 0) return;
  const parents = store.tableOf(ref);
  const parent = slotOf(ref);
  const { cells } = store.heap;
  const extra = table.extra[slot];
  const rare = store.rareOf(table, slot);
  if (parents === store.ships && isTracked(store, parents, parent)) {
    cells[extra + Extra.StartX] += cells[parents.extra[parent] + Extra.StartX] - cells[rare + Rare.ParentX];
    cells[extra + Extra.StartY] += cells[parents.extra[parent] + Extra.StartY] - cells[rare + Rare.ParentY];
  }
  table.x[slot] += parents.x[parent] - cells[rare + Rare.ParentX];
  table.y[slot] += parents.y[parent] - cells[rare + Rare.ParentY];
  cells[rare + Rare.ParentX] = parents.x[parent];
  cells[rare + Rare.ParentY] = parents.y[parent];
}

/** Stops all of the object's own motion but its spin. */
export function halt(store: Store, table: Table, slot: number): void {
  const extra = table.extra[slot];
  table.speed[slot] = table.vx[slot] = table.vy[slot] = 0;
  table.redirect(slot);
  if (extra === 0) return;
  for (let cell = Extra.DriftX; cell < Extra.Size; cell++) if (cell !== Extra.Spin) store.heap.cells[extra + cell] = 0;
}

/** Puts the object somewhere without sweeping the way there. */
export function teleport(store: Store, table: Table, slot: number, to: Point): void {
  table.touch(slot);
  table.x[slot] = to.x;
  table.y[slot] = to.y;
  breakTrail(store, table, slot);
  const extra = table.extra[slot];
  if (extra <= Reserved.Blank) return;
  store.heap.cells[extra + Extra.StartX] = to.x;
  store.heap.cells[extra + Extra.StartY] = to.y;
  if (WITH_PARTS && table.flags[slot] & Flag.Carries) afterJump(store, table, slot);
}
