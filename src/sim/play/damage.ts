/** Taking life from an object. */
import { WITH_BOSSES, WITH_PARTS } from '../base/features.ts';
import { PARTS } from '../definition/parts.ts';
import { Amount } from '../objects/carriers.ts';
import { passDamage } from '../objects/parts.ts';
import { phaseAge, phaseOf } from '../objects/phases.ts';
import { isProtected } from '../objects/targets.ts';
import { startReaction } from '../objects/tasks.ts';
import { refTo, slotOf, type Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { killBy } from './kills.ts';
import { strikeShip, type Attacker } from './players.ts';

/** The carrier of the functions here. */
export const damage = /* @__PURE__ */ new Amount();

/** Takes `damage` from the object. */
export function takeLife(store: Store, table: Table, slot: number, attacker: Attacker, other: number): void {
  if (damage.value === 0) return;
  const life = table.life[slot] - damage.value;
  store.emit('hit', table, slot, attacker.name).value = damage.value;
  table.life[slot] = life;
  if (life <= 0) killBy(store, table, slot, other);
}

/** Deals `damage` to one object, and says whether its parent is to get a share. An indestructible part passes one on too. */
function wound(store: Store, table: Table, slot: number, attacker: Attacker, other: number): boolean {
  const kind = store.kindOf(table, slot);
  if (kind.indestructible) return true;
  const player = store.playerOf(table, slot);
  const rules = player && store.plan.ships[player.index];
  if (player !== undefined && rules !== undefined) {
    if (!isProtected(store, player)) strikeShip(store, rules, player, attacker, damage.value, other);
    return false;
  }
  const shield = WITH_BOSSES ? (phaseOf(store, table, slot)?.definition.shield ?? PARTS.phase.shield.default) : 0;
  if (shield > 0 && phaseAge(store, table, slot) <= shield) return false;
  takeLife(store, table, slot, attacker, other);
  if (kind.onHit !== undefined && !isSpent(table, slot)) startReaction(store, table, slot, kind.onHit, other);
  return true;
}

/** Deals `damage` to an object, and their shares of it to those that it is a part of. */
export function dealDamage(store: Store, table: Table, slot: number, attacker: Attacker, other: number): void {
  let ref = refTo(table.index, slot);
  while (wound(store, store.tableOf(ref), slotOf(ref), attacker, other) && WITH_PARTS) {
    ref = passDamage(store, store.tableOf(ref), slotOf(ref), damage);
    if (ref < 0 || isSpent(store.tableOf(ref), slotOf(ref))) return;
  }
}
