/** What a contact does: each of the two takes the other's damage, a shot is grazed, or an item is collected. */
import { Group, type KindRules } from '../compile/kind.ts';
import type { PlayerRules } from '../compile/player.ts';
import { WITH_GRAZING, WITH_GROUND, WITH_HOOKS, WITH_ITEMS, WITH_PIERCING, WITH_REACTIONS } from '../base/features.ts';
import { actAs, actFor, ownerOf } from '../objects/actor.ts';
import { noteAtContact, noteOther, releaseParty } from '../objects/parties.ts';
import { hasPierced, notePierced } from '../objects/pierced.ts';
import { runAtOnce } from '../patterns/runner.ts';
import { startReaction } from '../objects/tasks.ts';
import { Flag } from '../store/layout.ts';
import { Contact } from '../store/rows.ts';
import type { PlayerState } from '../store/state.ts';
import { refTo, slotOf, type Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { crash } from './crashes.ts';
import { damage, dealDamage, takeLife } from './damage.ts';
import { collect } from './items.ts';
import { isProtected } from '../objects/targets.ts';
import type { Sim } from './sim.ts';

function hurt(store: Store, table: Table, slot: number, kind: KindRules, attacker: KindRules, other: number): void {
  if (((kind.hurtBy >> attacker.side) & 1) === 0 || (!kind.shot && attacker.damage === 0)) return;
  damage.value = kind.shot ? attacker.damageToShots : attacker.damage;
  if (store.kindOf(table, slot).ordinary) takeLife(store, table, slot, attacker, other);
  else dealDamage(store, table, slot, attacker, other);
}

function isProtectedShip(store: Store, table: Table, slot: number): boolean {
  const player = store.playerOf(table, slot);
  return player !== undefined && isProtected(store, player);
}

/** Runs the first object's `onContact`, and says whether the contact still stands. */
function react(sim: Sim, table: Table, slot: number, otherTable: Table, other: number, party: number): boolean {
  const { onContact } = sim.kindOf(table, slot);
  if (onContact === undefined) return true;
  const { reaction } = sim;
  reaction.self = refTo(table.index, slot);
  reaction.other = refTo(otherTable.index, other);
  reaction.calledOff = false;
  try {
    runAtOnce(sim.cursor, table, slot, startReaction(sim, table, slot, onContact, party));
  } finally {
    reaction.self = -1;
  }
  return !reaction.calledOff && !isSpent(table, slot) && !isSpent(otherTable, other);
}

/** Whether anything of the kind's could ask who it touched. A part may pass the damage on to a parent that does. */
function asksForOther(kind: KindRules, flags: number): boolean {
  return !kind.shot || (flags & Flag.Carried) !== 0 || (kind.onContact ?? kind.onHit ?? kind.onDestroy) !== undefined;
}

/** A collision in which one of the two is a ship, pierces, has a hit test or reacts. */
function collideInFull(sim: Sim, tableA: Table, a: number, tableB: Table, b: number): void {
  const kindA = sim.kindOf(tableA, a);
  const kindB = sim.kindOf(tableB, b);
  const reacts = WITH_REACTIONS && (kindA.onContact ?? kindB.onContact) !== undefined;
  if (!reacts && (isProtectedShip(sim, tableA, a) || isProtectedShip(sim, tableB, b))) return;
  // What an object has reflected passes through it, as if it had pierced it.
  if (((WITH_PIERCING && kindA.piercing) || reacts) && hasPierced(sim, tableA, a, tableB, b)) return;
  if (((WITH_PIERCING && kindB.piercing) || reacts) && hasPierced(sim, tableB, b, tableA, a)) return;
  if (WITH_HOOKS && (kindA.hitTest ?? kindB.hitTest) !== undefined) {
    // A hit test is a hook like any other, and may have removed either of them.
    if (!sim.hooks.hitTest(tableA, a, tableB, b) || isSpent(tableA, a) || isSpent(tableB, b)) return;
    if (!sim.hooks.hitTest(tableB, b, tableA, a) || isSpent(tableA, a) || isSpent(tableB, b)) return;
  }
  const { keepsOther } = sim.rules.code;
  const partyA = keepsOther && asksForOther(kindB, tableB.flags[b]) ? noteAtContact(sim, tableA, a) : 0;
  const partyB = keepsOther && asksForOther(kindA, tableA.flags[a]) ? noteAtContact(sim, tableB, b) : 0;
  const stands =
    !reacts ||
    (react(sim, tableA, a, tableB, b, partyB) &&
      react(sim, tableB, b, tableA, a, partyA) &&
      !isProtectedShip(sim, tableA, a) &&
      !isProtectedShip(sim, tableB, b));
  if (stands) {
    if (WITH_PIERCING && kindA.piercing) notePierced(sim, tableA, a, tableB, b);
    if (WITH_PIERCING && kindB.piercing) notePierced(sim, tableB, b, tableA, a);
    hurt(sim, tableA, a, kindA, kindB, partyB);
    hurt(sim, tableB, b, kindB, kindA, partyA);
  }
  if (!keepsOther) return;
  releaseParty(sim, partyA);
  releaseParty(sim, partyB);
}

function collide(sim: Sim, tableA: Table, a: number, tableB: Table, b: number): void {
  if (isSpent(tableA, a) || isSpent(tableB, b)) return;
  const kindA = sim.kindOf(tableA, a);
  const kindB = sim.kindOf(tableB, b);
  if (!kindA.ordinary || !kindB.ordinary) return collideInFull(sim, tableA, a, tableB, b);
  damage.value = kindA.shot ? kindB.damageToShots : kindB.damage;
  if ((kindA.hurtBy >> kindB.side) & 1) takeLife(sim, tableA, a, kindB, 0);
  damage.value = kindB.shot ? kindA.damageToShots : kindA.damage;
  if ((kindB.hurtBy >> kindA.side) & 1) takeLife(sim, tableB, b, kindA, 0);
}

function graze(store: Store, rules: PlayerRules, player: PlayerState, slot: number): void {
  const shots = store.tables[Group.EnemyShots];
  // Another ship may have grazed it in this very tick.
  if (shots.flags[slot] & (Flag.Spent | Flag.Grazed) || store.kindOf(shots, slot).damage === 0) return;
  shots.flags[slot] |= Flag.Grazed;
  player.grazes++;
  store.addScore(rules.grazeScore);
  store.emit('graze', shots, slot).value = rules.grazeScore;
  if (rules.grazeRun === undefined) return;
  const shot = noteOther(store, shots, slot);
  startReaction(store, store.ships, player.slot, rules.grazeRun, shot);
  releaseParty(store, shot);
}

function grazeAndCollect(sim: Sim, index: number): void {
  const grazes = sim.finder.grazes[index];
  const pickups = sim.finder.pickups[index];
  if (grazes.length + pickups.length === 0) return;
  const rules = sim.plan.ships[index];
  const player = sim.players[index];
  // An item's last pattern may remove the ship, which still takes the other items of this tick.
  const ship = player.slot;
  if (rules === undefined || !player.present || isSpent(sim.ships, ship)) return;
  actFor(sim, player);
  for (let i = 0; WITH_GRAZING && i < grazes.length; i++) graze(sim, rules, player, grazes.items[i]);
  for (let i = 0; WITH_ITEMS && i < pickups.length; i++) {
    if (!isSpent(sim.tables[Group.Items], pickups.items[i])) collect(sim, player, ship, pickups.items[i]);
  }
}

/** A contact is the doing of the player who owns one of its objects. `second` is negative for the ground. */
function actInContact(store: Store, first: number, second: number): void {
  const cause = second < 0 ? 0 : ownerOf(store, store.tableOf(second), slotOf(second));
  actAs(store, store.tableOf(first), slotOf(first), cause);
}

export function resolveContacts(sim: Sim): void {
  const { contacts } = sim.movers;
  const order = sim.finder.find();
  for (let i = 0; i * Contact.Size < contacts.end; i++) {
    const first = contacts.cells[order[i] + Contact.First] | 0;
    const second = contacts.cells[order[i] + Contact.Second] | 0;
    sim.contactTime = contacts.cells[order[i] + Contact.Time];
    if (sim.hasTwo) actInContact(sim, first, second);
    if (WITH_GROUND && second < 0) crash(sim, sim.tableOf(first), slotOf(first), -1 - second);
    else collide(sim, sim.tableOf(first), slotOf(first), sim.tableOf(second), slotOf(second));
  }
  for (let i = 0; (WITH_GRAZING || WITH_ITEMS) && i < sim.players.length; i++) grazeAndCollect(sim, i);
}
