/** Works out the readings that look at more than the running object. Each puts its value into a cell of the stack. */
import { WITH_ARRAYS } from '../base/features.ts';
import { Heading } from '../../geometry/trig.ts';
import { HanteiError, quote } from '../base/errors.ts';
import { Party, PlayerValue, type PartyReading } from '../compile/code.ts';
import { PARTY_VARIABLES } from '../compile/lookups.ts';
import { Amount, Sighting } from '../objects/carriers.ts';
import { parentOf } from '../objects/motion.ts';
import { isAttached } from '../objects/tracking.ts';
import { noteParty, releaseParty } from '../objects/parties.ts';
import { readPlayerValue } from '../objects/player-values.ts';
import { sightFrom } from '../objects/targets.ts';
import type { PlayerState } from '../store/state.ts';
import { slotOf } from '../store/store.ts';
import { mirrorProperty } from './changes.ts';
import type { Cursor } from './cursor.ts';

const amount = /* @__PURE__ */ new Amount();
const heading = /* @__PURE__ */ new Heading();
const sighting = /* @__PURE__ */ new Sighting();

/** The player whom the running object's patterns read and change. */
export function playerFor({ store }: Cursor): PlayerState {
  store.dependedOnPlayer = true;
  return store.actor;
}

export function readOfPlayerValue(cursor: Cursor, which: PlayerValue, top: number): void {
  const { store, stack, side } = cursor;
  readPlayerValue(store, playerFor(cursor), which, amount);
  stack[top] = which === PlayerValue.X && side < 0 ? store.rules.width - amount.value : amount.value;
}

/** Reads a cell of a Party block as the running object sees it, which is mirrored if that is. */
export function readParty(
  { store, table, slot, stack, side }: Cursor,
  party: number,
  reading: PartyReading,
  top: number,
): void {
  const { cells } = store.heap;
  const state =
    party !== 0 && reading.hiddenBy !== 0 ? store.kinds[cells[party + Party.Kind] - 1].definition.state : undefined;
  const cell: Party = state !== undefined && Object.hasOwn(state, reading.name) ? reading.hiddenBy : reading.cell;
  amount.value = party === 0 ? 0 : cells[party + cell];
  if (party === 0 || cell >= PARTY_VARIABLES) {
    stack[top] = amount.value;
  } else if (cell >= Party.Properties) {
    if (side < 0) mirrorProperty(cell - Party.Properties, amount);
    stack[top] = amount.value;
  } else if (cell >= Party.CentreX) {
    const { centreX, centreY } = store.kindOf(table, slot).outline;
    heading.x = side * (cells[party + Party.CentreX] - table.x[slot]) - centreX;
    heading.y = cells[party + Party.CentreY] - table.y[slot] - centreY;
    // `aim` and `distance` stand for these two cells.
    if (cell === Party.CentreX) heading.toDirection();
    stack[top] = cell === Party.CentreX ? heading.direction : Math.sqrt(heading.x * heading.x + heading.y * heading.y);
  } else if (cell === Party.X && side < 0) stack[top] = store.rules.width - amount.value;
  else stack[top] = cell === Party.Side ? side * amount.value : amount.value;
}

/** It may move the heap. */
export function readParent(cursor: Cursor, reading: PartyReading, top: number): void {
  const { store, table, slot } = cursor;
  const parent = isAttached(store, table, slot) ? parentOf(store, table, slot) : -1;
  const party = parent < 0 ? 0 : noteParty(store, store.tableOf(parent), slotOf(parent));
  if (parent >= 0 && store.kindOf(store.tableOf(parent), slotOf(parent)).friendly) store.dependedOnPlayer = true;
  store.workLeft -= store.rules.code.selfVariables.names.length;
  readParty(cursor, party, reading, top);
  releaseParty(store, party);
}

/** The stack holds a place, and gets the direction from there to the target in place of its x. */
export function readAimFrom({ store, table, slot, stack, side }: Cursor, top: number): void {
  sighting.x = side < 0 ? store.rules.width - stack[top] : stack[top];
  sighting.y = stack[top + 1];
  sightFrom(store, table, slot, sighting);
  heading.x = side * (sighting.targetX - sighting.x);
  heading.y = sighting.targetY - sighting.y;
  heading.toDirection();
  stack[top] = heading.direction;
}

/** Which variable an element of one of the code's arrays is. Its index is in that cell of the stack. */
export function elementOf({ store, stack }: Cursor, array: number, top: number): number {
  if (!WITH_ARRAYS) return 0;
  const { name, first, length } = store.rules.code.arrays[array];
  const index = stack[top];
  if (index >= 0 && index < length && Number.isInteger(index)) return (first + index) | 0;
  throw new HanteiError(`the array ${quote(name)} has no element ${index}; they run from 0 to ${length - 1}`);
}
