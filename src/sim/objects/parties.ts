/**
 * The other party to a contact, noted as it then was: by the time a reaction runs it is mostly gone. The threads that can
 * read a Party block share it, and the last to let go frees it.
 */
import { WITH_REACTIONS } from '../base/features.ts';
import { Party } from '../compile/code.ts';
import { PARTY_VARIABLES } from '../compile/lookups.ts';
import { Extra, Flag, ThreadInt } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { Amount, Point } from './carriers.ts';
import { readProperty } from './motion.ts';
import { isTracked } from './tracking.ts';

const amount = /* @__PURE__ */ new Amount();
const point = /* @__PURE__ */ new Point();

/** Notes an object as it is now. The caller holds the block, until it calls `releaseParty`. */
export function noteParty(store: Store, table: Table, slot: number): number {
  const kind = store.kindOf(table, slot);
  const party = store.heap.allocate(PARTY_VARIABLES + kind.variables.length);
  const { cells } = store.heap;
  const side = table.flags[slot] & Flag.Mirrored ? -1 : 1;
  cells[party + Party.Holders] = 1;
  cells[party + Party.Id] = table.id[slot];
  cells[party + Party.Kind] = kind.index + 1;
  cells[party + Party.X] = table.x[slot];
  cells[party + Party.Y] = table.y[slot];
  cells[party + Party.Life] = table.life[slot];
  cells[party + Party.Age] = store.run.tick - table.born[slot];
  cells[party + Party.Side] = side;
  cells[party + Party.Damage] = kind.damage;
  cells[party + Party.Score] = kind.score;
  cells[party + Party.CentreX] = table.x[slot] + side * kind.outline.centreX;
  cells[party + Party.CentreY] = table.y[slot] + kind.outline.centreY;
  for (let cell = Party.Properties; cell < PARTY_VARIABLES; cell++) {
    readProperty(store, table, slot, cell - Party.Properties, amount);
    cells[party + cell] = amount.value;
  }
  const own = table.extra[slot] === 0 ? 0 : cells[table.extra[slot] + Extra.Variables] | 0;
  for (let i = 1; i < kind.variables.length; i++)
    cells[party + PARTY_VARIABLES + i] = own === 0 ? kind.variables[i] : cells[own + i];
  return party;
}

/** The same, or 0 in a game in which nothing could read it. */
export function noteOther(store: Store, table: Table, slot: number): number {
  return WITH_REACTIONS && store.rules.code.keepsOther ? noteParty(store, table, slot) : 0;
}

/** Where the object was at the moment of the contact. A fast shot may end the tick far beyond what it has hit. */
export function placeAtContact(store: Store, table: Table, slot: number, into: Point): void {
  const { cells } = store.heap;
  const back = slot < table.moving ? 1 - store.contactTime : 0;
  const extra = isTracked(store, table, slot) ? table.extra[slot] : 0;
  into.x = table.x[slot] - back * (extra === 0 ? table.vx[slot] : table.x[slot] - cells[extra + Extra.StartX]);
  into.y = table.y[slot] - back * (extra === 0 ? table.vy[slot] : table.y[slot] - cells[extra + Extra.StartY]);
}

/** Gives a noted party another place. */
export function moveParty({ heap, kinds }: Store, party: number, to: Point): void {
  const { cells } = heap;
  const { centreX, centreY } = kinds[cells[party + Party.Kind] - 1].outline;
  cells[party + Party.X] = to.x;
  cells[party + Party.Y] = to.y;
  cells[party + Party.CentreX] = to.x + cells[party + Party.Side] * centreX;
  cells[party + Party.CentreY] = to.y + centreY;
}

/** Like `noteOther`, for one of the two objects of the contact that is being resolved. */
export function noteAtContact(store: Store, table: Table, slot: number): number {
  const party = noteOther(store, table, slot);
  if (!WITH_REACTIONS || party === 0) return 0;
  placeAtContact(store, table, slot, point);
  moveParty(store, party, point);
  return party;
}

export function holdParty({ heap }: Store, party: number): number {
  if (party !== 0) heap.cells[party + Party.Holders]++;
  return party;
}

export function releaseParty({ heap }: Store, party: number): void {
  if (party !== 0 && --heap.cells[party + Party.Holders] === 0) heap.free(party);
}

export function otherOf({ heap }: Store, thread: number): number {
  return heap.ints[thread * 2 + ThreadInt.Other];
}

/** Makes a party, or with 0 nobody, the thread's `other`. */
export function setOther(store: Store, thread: number, party: number): void {
  holdParty(store, party);
  releaseParty(store, otherOf(store, thread));
  store.heap.ints[thread * 2 + ThreadInt.Other] = party;
}
