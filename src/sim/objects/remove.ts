/** Taking objects out of the world. */
import { WITH_PARTS } from '../base/features.ts';
import { Side } from '../compile/kind.ts';
import { Family, Flag } from '../store/layout.ts';
import type { PlayerState } from '../store/state.ts';
import { refTo, slotOf, type Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { freeExtra } from './blocks.ts';
import { familyOf, firstPart, memberOf, nextPart, unlink } from './family.ts';
import { isBeyondMargin, isFarBeyondMargin } from './field.ts';

/** Takes all the object's life. It is destroyed with this tick's other deaths. */
export function kill(store: Store, table: Table, slot: number): void {
  if (isSpent(table, slot)) return;
  table.life[slot] = Math.min(0, table.life[slot]);
  table.flags[slot] |= Flag.Dying;
  store.dying.push(refTo(table.index, slot));
  store.causes.push(store.cause);
}

function loseShip({ ships, kinds }: Store, player: PlayerState): void {
  const { centreX, centreY } = kinds[ships.kind[player.slot]].outline;
  player.lastX = ships.x[player.slot] + centreX;
  player.lastY = ships.y[player.slot] + centreY;
  player.slot = -1;
  player.awayUntil = player.struckUntil = 0;
}

/** Removes what the object carries: all, or only the `parts` of its kind. One that is dying is left to be scored. */
export function removeParts(store: Store, table: Table, slot: number, onlyOfKind: boolean): void {
  const { cells } = store.heap;
  for (let part = firstPart(store, table, slot); part !== 0; part = nextPart(store, part)) {
    if (onlyOfKind && cells[part + Family.OfKind] === 0) continue;
    const ref = memberOf(store, part);
    if (isSpent(store.tableOf(ref), slotOf(ref))) unlink(cells, part);
    else remove(store, store.tableOf(ref), slotOf(ref));
  }
}

/** Removes the object, and all that it carries. Its slot can still be read until `emptyRemoved`. */
export function remove(store: Store, table: Table, slot: number): void {
  if (table.flags[slot] & Flag.Gone) return;
  const player = store.playerOf(table, slot);
  if (player !== undefined) {
    store.dependedOnPlayer = true;
    loseShip(store, player);
  }
  if (table === store.ships && store.kindOf(table, slot).side === Side.Enemy) store.run.enemies--;
  table.flags[slot] |= Flag.Gone;
  table.count--;
  table.removed.push(slot);
  if (!WITH_PARTS || !(table.flags[slot] & (Flag.Carried | Flag.Carries))) return;
  unlink(store.heap.cells, familyOf(store, table, slot));
  removeParts(store, table, slot, false);
}

function empty(store: Store, table: Table, slot: number): void {
  if (table.extra[slot] !== 0) freeExtra(store, table, slot);
  table.clear(slot);
}

/** Removes those of the objects at the edge that are beyond the margin, unless they still have time to fly in. */
export function removeLeavers(store: Store, table: Table): void {
  const { leaving } = table;
  for (let i = 0; i < leaving.length; i++) {
    const slot = leaving.items[i];
    if (table !== store.ships && isFarBeyondMargin(store, table, slot)) {
      table.count--;
      empty(store, table, slot);
      continue;
    }
    if (isSpent(table, slot) || store.playerOf(table, slot) !== undefined) continue;
    const entering = table.flags[slot] & Flag.Entering && store.run.tick - table.born[slot] < store.rules.flyIn;
    if (!isBeyondMargin(store, table, slot)) table.flags[slot] &= ~Flag.Entering;
    else if (!entering) remove(store, table, slot);
  }
  leaving.length = 0;
}

export function emptyRemoved(store: Store, table: Table): void {
  const { removed } = table;
  for (let i = 0; i < removed.length; i++) empty(store, table, removed.items[i]);
  removed.length = 0;
}
