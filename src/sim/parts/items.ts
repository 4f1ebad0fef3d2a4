import { halt, setVelocity } from '../motion.ts';
import { retire } from '../objects.ts';
import { runLast } from '../patterns/runner.ts';
import { endAllTasks } from '../patterns/tasks.ts';
import { Group } from '../rules/kind.ts';
import type { Sim } from '../sim.ts';
import { Flag } from '../store/layout.ts';
import { isSpent, type Table } from '../store/table.ts';
import { locateShip } from '../targets.ts';
import { weaponIndex } from './player.ts';

/** Sends the items that the ship attracts towards it. Once attracted, an item follows for as long as there is a ship. */
export function attractItems(sim: Sim): void {
  const items = sim.tables[Group.Items];
  const rules = sim.rules.player;
  if (items.count === 0 || rules === undefined || rules.attractSpeed === 0) return;
  const { sight, heading } = sim;
  locateShip(sim);
  const present = sight.found && sim.player.awayUntil === 0;
  heading.direction = rules.kind.direction;
  heading.toVector();
  const line = rules.attractLine;
  const sideways = Math.abs(heading.x) > Math.abs(heading.y);
  const pastLine =
    line !== undefined && (sideways ? (sight.targetX - line) * heading.x : (sight.targetY - line) * heading.y) > 0;

  for (let slot = 0; slot < items.moving; slot++) {
    if (isSpent(items, slot)) continue;
    if (!present) {
      // It keeps its velocity, and so leaves the field.
      items.flags[slot] &= ~Flag.Attracted;
      continue;
    }
    const dx = sight.targetX - items.x[slot];
    const dy = sight.targetY - items.y[slot];
    const distance = Math.sqrt(dx * dx + dy * dy);
    if ((items.flags[slot] & Flag.Attracted) === 0) {
      if (!pastLine && distance > rules.attractRadius) continue;
      items.flags[slot] |= Flag.Attracted;
      endAllTasks(sim, items, slot);
      halt(sim, items, slot);
    }
    const share = Math.min(1, rules.attractSpeed / distance);
    heading.x = dx * share;
    heading.y = dy * share;
    setVelocity(sim, items, slot);
  }
}

export function collect(sim: Sim, items: Table, slot: number): void {
  const { player, ships } = sim;
  const { score, definition, onDestroy } = sim.kinds[items.kind[slot]];
  const weapon = weaponIndex(sim);
  const life = definition.item?.life ?? 0;
  sim.run.score += score;
  player.power = Math.min(sim.rules.player?.maxPower ?? 0, player.power + (definition.item?.power ?? 0));
  player.bombs += definition.item?.bombs ?? 0;
  ships.life[0] += life;
  sim.emit('collect', items, slot).value = score;
  if (life > 0) sim.emit('extra-life', ships, 0);
  if (weaponIndex(sim) > weapon) sim.emit('power-up', ships, 0).value = weaponIndex(sim);
  if (onDestroy !== undefined) runLast(sim, items, slot, onDestroy);
  retire(sim, items, slot);
}
