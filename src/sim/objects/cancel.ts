/** Removing enemies' shots, all or those in a circle. */
import { Rect } from '../../geometry/rect.ts';
import { BlankShape } from '../../geometry/sweep.ts';
import { Group } from '../compile/kind.ts';
import { LARGEST } from '../definition/ranges.ts';
import { RulesVersion } from '../definition/versions.ts';
import { Flag } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { ShapeList, sweepOf } from './hit-shapes.ts';
import { remove } from './remove.ts';

/** One cancel reports about this many shots at most, which is all that an effect can show. */
const MOST_EVENTS = 256;

/** Which shots a cancel takes, and the score for each. A bomb may cancel in every tick, so this is a carrier too. */
export class Cancel {
  x = 0;
  y = 0;
  radius = LARGEST;
  score = 0;
}

const box = /* @__PURE__ */ new Rect();
const shapes = /* @__PURE__ */ new ShapeList();
const circle = /* @__PURE__ */ new BlankShape();

function reachesShapes(store: Store, slot: number, cancel: Cancel): boolean {
  const table = store.tables[Group.EnemyShots];
  shapes.pose(store, table, slot).measure(store, table, slot, box);
  const dx = Math.max(0, box.left - cancel.x, cancel.x - box.right);
  const dy = Math.max(0, box.top - cancel.y, cancel.y - box.bottom);
  if (dx * dx + dy * dy > cancel.radius * cancel.radius) return false;
  if (store.plan.rulesVersion < RulesVersion.ExactCancel) return true;
  const sweep = sweepOf(true);
  circle.ux = circle.uy = circle.vx = circle.vy = 0;
  circle.radius = cancel.radius;
  shapes.place(store, table, slot);
  for (let i = 0; i < shapes.length; i++) {
    sweep.x0 = sweep.x1 = shapes.items[i].x - cancel.x;
    sweep.y0 = sweep.y1 = shapes.items[i].y - cancel.y;
    if (sweep.shapes(circle, shapes.items[i])) return true;
  }
  return false;
}

/** Whether the circle reaches a shot: its position, or the shapes of a laser or another large or scaled one. */
function reaches(store: Store, table: Table, slot: number, cancel: Cancel): boolean {
  if (table.extra[slot] !== 0 && (store.kindOf(table, slot).everyTick || table.flags[slot] & Flag.Resized))
    return reachesShapes(store, slot, cancel);
  const dx = table.x[slot] - cancel.x;
  const dy = table.y[slot] - cancel.y;
  return dx * dx + dy * dy <= cancel.radius * cancel.radius;
}

/** Returns how many shots it took. */
export function cancelShots(store: Store, cancel: Cancel): number {
  const table = store.tables[Group.EnemyShots];
  if (cancel.radius < 0) return 0;
  const { x, y, extra, flags, slots } = table;
  const everywhere = cancel.radius >= LARGEST;
  const gap = Math.ceil(table.count / MOST_EVENTS);
  let cancelled = 0;
  let emptied = 0;
  let nextEvent = 0;
  store.spend(slots >> 3);
  for (let slot = 0; slot < slots; slot++) {
    if (isSpent(table, slot) || !(everywhere || reaches(store, table, slot, cancel))) continue;
    if (cancelled++ === nextEvent) {
      nextEvent += gap;
      store.emit('cancel', table, slot).value = cancel.score;
    }
    if (extra[slot] !== 0) {
      remove(store, table, slot);
    } else {
      // It has nothing to free, and no pattern of its own can be running.
      x[slot] = y[slot] = NaN;
      flags[slot] = Flag.Gone;
      emptied++;
    }
  }
  table.count -= emptied;
  store.addScore(cancelled * cancel.score);
  return cancelled;
}
