import { measureHitBox } from '../hit-shapes.ts';
import { retire } from '../objects.ts';
import { Group } from '../rules/kind.ts';
import type { Sim } from '../sim.ts';
import { Flag } from '../store/layout.ts';
import { isSpent, type Table } from '../store/table.ts';

/** One cancel reports about this many shots at most, which is all that an effect can show. */
const MOST_EVENTS = 256;

/** Whether the circle of `cancelShots` reaches a shot. A laser counts as reached if the box around it is. */
function isReached(sim: Sim, table: Table, slot: number): boolean {
  let dx = table.x[slot] - sim.birth.x;
  let dy = table.y[slot] - sim.birth.y;
  if (table.extra[slot] !== 0 && sim.kinds[table.kind[slot]].restless) {
    const { left, top, right, bottom } = measureHitBox(sim, table, slot);
    dx = Math.max(0, left - sim.birth.x, sim.birth.x - right);
    dy = Math.max(0, top - sim.birth.y, sim.birth.y - bottom);
  }
  return dx * dx + dy * dy <= sim.amount * sim.amount;
}

/** Removes enemies' shots within `sim.amount` of `sim.birth`'s place, for `sim.points` each. Returns how many. */
export function cancelShots(sim: Sim): number {
  const table = sim.tables[Group.EnemyShots];
  if (sim.amount < 0) return 0;
  const { x, y, extra, flags, slots } = table;
  const everywhere = sim.amount >= 1e100;
  const gap = Math.ceil(table.count / MOST_EVENTS);
  let cancelled = 0;
  let emptied = 0;
  let nextEvent = 0;
  sim.spend(slots >> 2);
  for (let slot = 0; slot < slots; slot++) {
    if (isSpent(table, slot) || !(everywhere || isReached(sim, table, slot))) continue;
    if (cancelled++ === nextEvent) {
      nextEvent += gap;
      sim.emit('cancel', table, slot).value = sim.points;
    }
    if (extra[slot] !== 0) {
      retire(sim, table, slot);
    } else {
      // It has nothing to free, and no pattern of its own can be running.
      x[slot] = y[slot] = NaN;
      flags[slot] = Flag.Gone;
      emptied++;
    }
  }
  table.count -= emptied;
  sim.run.score += cancelled * sim.points;
  return cancelled;
}
