/** What an `onContact` can do about its contact. */
import { HanteiError } from '../base/errors.ts';
import type { KindRules } from '../compile/kind.ts';
import { refTo, slotOf, type Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { Launch } from './carriers.ts';
import { placeAtContact } from './parties.ts';
import { notePierced } from './pierced.ts';
import { remove } from './remove.ts';
import { checkRoom, spawn, startKind } from './spawn.ts';

const launch = /* @__PURE__ */ new Launch();

function checkInContact({ reaction }: Store, table: Table, slot: number, what: string): void {
  if (reaction.self !== refTo(table.index, slot))
    throw new HanteiError(`"${what}" works only in the object's onContact, before its first pause`);
}

export function ignoreContact(store: Store, table: Table, slot: number): void {
  checkInContact(store, table, slot, 'ignore');
  store.reaction.calledOff = true;
}

/** Removes the other party if it is a shot, and gives a reference to it, or else -1. */
export function takeShot(store: Store, table: Table, slot: number, how: 'absorb' | 'reflect'): number {
  checkInContact(store, table, slot, how);
  const { other } = store.reaction;
  const shots = store.tableOf(other);
  if (!store.kindOf(shots, slotOf(other)).shot || isSpent(shots, slotOf(other))) return -1;
  store.emit(how, shots, slotOf(other), store.kindOf(table, slot).name);
  remove(store, shots, slotOf(other));
  return other;
}

/** Which way and how fast a reflected shot flies. What is NaN follows from the shot. */
export class Rebound {
  direction = NaN;
  speed = NaN;
}

/** Puts an object of that kind in the place of the shot, and gives its slot, or -1 if the other party is no shot. */
export function reflectShot(
  store: Store,
  table: Table,
  slot: number,
  kind: KindRules,
  rebound: Rebound,
  site: number,
): number {
  const shot = takeShot(store, table, slot, 'reflect');
  if (shot < 0) return -1;
  const shots = store.tableOf(shot);
  const old = slotOf(shot);
  const born = store.tables[kind.group];
  placeAtContact(store, shots, old, launch);
  launch.direction = Number.isNaN(rebound.direction) ? (shots.direction[old] + 180) % 360 : rebound.direction;
  launch.speed = Number.isNaN(rebound.speed) ? shots.speed[old] : rebound.speed;
  checkRoom(store, born, 1);
  const child = spawn(store, kind, launch, site, 0);
  // It starts inside what reflected it.
  notePierced(store, born, child, table, slot);
  if (!kind.shot) store.emit('spawn', born, child);
  startKind(store, born, child);
  return child;
}
