/** What a contact does. */
import { hookFailed } from '../faults.ts';
import { isShip } from '../hit-shapes.ts';
import { hookObserver } from '../hook-observer.ts';
import { ensureParts, kill } from '../objects.ts';
import { phaseAge, phaseOf } from '../parts/deaths.ts';
import { collect } from '../parts/items.ts';
import { isProtected, strikeShip } from '../parts/player.ts';
import { startThread } from '../patterns/tasks.ts';
import { Group, type KindRules } from '../rules/kind.ts';
import type { Sim } from '../sim.ts';
import { Flag, Part } from '../store/layout.ts';
import { isSpent, type Table } from '../store/table.ts';
import { Contact } from './rows.ts';

/** Asks the first object's own hit test, if its kind has one. */
export function agrees(sim: Sim, table: Table, slot: number, otherTable: Table, other: number): boolean {
  const kind = sim.kinds[table.kind[slot]];
  if (kind.hitTest === undefined) return true;
  sim.askingHitTest = true;
  hookObserver?.enter(kind.definition.hitTest ?? '', kind.at.source);
  try {
    return kind.hitTest(sim.entityAt(table, slot), sim.entityAt(otherTable, other), sim.world);
  } catch (error) {
    throw hookFailed(sim, error, kind.definition.hitTest ?? '', kind.at.source, kind.name);
  } finally {
    sim.askingHitTest = false;
    hookObserver?.leave();
  }
}

function hasPierced(sim: Sim, table: Table, slot: number, targetTable: Table, target: number): boolean {
  const parts = sim.partsOf(table, slot);
  const cells = sim.heap.cells;
  for (let link = parts === 0 ? 0 : cells[parts + Part.Pierced] | 0; link !== 0; link = cells[link] | 0) {
    sim.fuel--;
    if (cells[link + 1] === targetTable.id[target]) return true;
  }
  return false;
}

function notePierced(sim: Sim, table: Table, slot: number, targetTable: Table, target: number): void {
  const parts = ensureParts(sim, table, slot);
  const link = sim.heap.allocate(2);
  const cells = sim.heap.cells;
  cells[link] = cells[parts + Part.Pierced];
  cells[link + 1] = targetTable.id[target];
  cells[parts + Part.Pierced] = link;
}

function wound(sim: Sim, table: Table, slot: number, attacker: KindRules, shot: boolean): void {
  const damage = shot ? attacker.damageToShots : attacker.damage;
  if (damage === 0) return;
  const life = table.life[slot] - damage;
  sim.emit('hit', table, slot, attacker.name).value = damage;
  table.life[slot] = life;
  if (life <= 0) kill(sim, table, slot);
}

function hurt(sim: Sim, table: Table, slot: number, kind: KindRules, attacker: KindRules): void {
  if (kind.indestructible || ((kind.hurtBy >> attacker.side) & 1) === 0) return;
  if (!kind.shot && attacker.damage === 0) return;
  if (sim.rules.player !== undefined && isShip(sim, table, slot)) {
    sim.amount = attacker.damage;
    return strikeShip(sim, sim.rules.player, attacker);
  }
  const shield = phaseOf(sim, table, slot)?.definition.shield ?? 0;
  if (shield > 0 && phaseAge(sim, table, slot) <= shield) return;
  wound(sim, table, slot, attacker, kind.shot);
  if (kind.onHit !== undefined && !isSpent(table, slot)) startThread(sim, table, slot, kind.onHit, 0, 0);
}

/** A trade in which a kind has a say of its own. */
function tradeInFull(sim: Sim, tableA: Table, a: number, tableB: Table, b: number): void {
  // The ship is the oldest object, so it can only be the first of a pair.
  if (isShip(sim, tableA, a) && isProtected(sim)) return;
  const kindA = sim.kinds[tableA.kind[a]];
  const kindB = sim.kinds[tableB.kind[b]];
  if (kindA.piercing && hasPierced(sim, tableA, a, tableB, b)) return;
  if (kindB.piercing && hasPierced(sim, tableB, b, tableA, a)) return;
  // A hit test is a hook like any other, and may have removed either of them.
  if (!agrees(sim, tableA, a, tableB, b) || isSpent(tableA, a) || isSpent(tableB, b)) return;
  if (!agrees(sim, tableB, b, tableA, a) || isSpent(tableA, a) || isSpent(tableB, b)) return;
  if (kindA.piercing) notePierced(sim, tableA, a, tableB, b);
  if (kindB.piercing) notePierced(sim, tableB, b, tableA, a);
  hurt(sim, tableA, a, kindA, kindB);
  hurt(sim, tableB, b, kindB, kindA);
}

function trade(sim: Sim, tableA: Table, a: number, tableB: Table, b: number): void {
  if (isSpent(tableA, a) || isSpent(tableB, b)) return;
  const kindA = sim.kinds[tableA.kind[a]];
  const kindB = sim.kinds[tableB.kind[b]];
  if (!kindA.ordinary || !kindB.ordinary) return tradeInFull(sim, tableA, a, tableB, b);
  if ((kindA.hurtBy >> kindB.side) & 1) wound(sim, tableA, a, kindB, kindA.shot);
  if ((kindB.hurtBy >> kindA.side) & 1) wound(sim, tableB, b, kindA, kindB.shot);
}

function graze(sim: Sim, shots: Table, slot: number): void {
  const rules = sim.rules.player;
  if (rules === undefined || sim.kinds[shots.kind[slot]].damage === 0) return;
  shots.flags[slot] |= Flag.Grazed;
  sim.player.grazes++;
  sim.run.score += rules.grazeScore;
  sim.emit('graze', shots, slot).value = rules.grazeScore;
  if (rules.grazeRun !== undefined) startThread(sim, sim.ships, 0, rules.grazeRun, 0, 0);
}

export function resolveContacts(sim: Sim): void {
  const { contacts, tables } = sim;
  contacts.find();
  const { found, grazes, pickups } = contacts;
  if (found.end + grazes.length + pickups.length === 0) return;
  const order = sim.contactOrder.sort(found);
  for (let i = 0; i * Contact.Size < found.end; i++) {
    const row = order[i];
    const cells = found.cells;
    const first = cells[row + Contact.First] | 0;
    const second = cells[row + Contact.Second] | 0;
    trade(sim, tables[first & 3], first >> 2, tables[second & 3], second >> 2);
  }

  if (sim.player.alive === 0 || sim.player.awayUntil !== 0 || isSpent(sim.ships, 0)) return;
  const shots = tables[Group.EnemyShots];
  const items = tables[Group.Items];
  for (let i = 0; i < grazes.length; i++) if (!isSpent(shots, grazes.items[i])) graze(sim, shots, grazes.items[i]);
  for (let i = 0; i < pickups.length; i++) if (!isSpent(items, pickups.items[i])) collect(sim, items, pickups.items[i]);
}
