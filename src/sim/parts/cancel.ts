import { BlankShape, Sweep } from '../../geometry/sweep.ts';
import { measureHitBox } from '../hit-shapes.ts';
import { retire } from '../objects.ts';
import { Group } from '../rules/kind.ts';
import type { Sim } from '../sim.ts';
import { Flag } from '../store/layout.ts';
import { isSpent, type Table } from '../store/table.ts';
import { RulesVersion } from '../versions.ts';

/** One cancel reports about this many shots at most, which is all that an effect can show. */
const MOST_EVENTS = 256;

const sweep = /* @__PURE__ */ new Sweep(true);
const circle = /* @__PURE__ */ new BlankShape();

/** Whether the circle of `cancelShots` touches one of the shapes that `measureHitBox` has just placed. */
function touchesShapes({ shapes, birth, amount }: Sim): boolean {
  circle.ux = circle.uy = circle.vx = circle.vy = 0;
  circle.radius = amount;
  for (let i = 0; i < shapes.length; i++) {
    sweep.x0 = sweep.x1 = shapes.items[i].x - birth.x;
    sweep.y0 = sweep.y1 = shapes.items[i].y - birth.y;
    if (sweep.shapes(circle, shapes.items[i])) return true;
  }
  return false;
}

/** Whether the circle of `cancelShots` reaches a shot: its position, or the shapes of a laser or another large one. */
function isReached(sim: Sim, table: Table, slot: number): boolean {
  let dx = table.x[slot] - sim.birth.x;
  let dy = table.y[slot] - sim.birth.y;
  const byShapes = table.extra[slot] !== 0 && sim.kinds[table.kind[slot]].restless;
  if (byShapes) {
    const { left, top, right, bottom } = measureHitBox(sim, table, slot);
    dx = Math.max(0, left - sim.birth.x, sim.birth.x - right);
    dy = Math.max(0, top - sim.birth.y, sim.birth.y - bottom);
  }
  if (dx * dx + dy * dy > sim.amount * sim.amount) return false;
  return !byShapes || sim.plan.rulesVersion < RulesVersion.ExactCancel || touchesShapes(sim);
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
