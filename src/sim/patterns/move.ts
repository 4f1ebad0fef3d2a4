/** The `move` step. `path` is where its locals, laid out as Path, start in the heap. */
import { Path } from '../compile/code.ts';
import { Amount, Point } from '../objects/carriers.ts';
import { faceAlong, halt, teleport, track } from '../objects/motion.ts';
import { endChanges } from '../objects/tasks.ts';
import type { Cursor } from './cursor.ts';
import { ease } from './ease.ts';

const eased = /* @__PURE__ */ new Amount();
const point = /* @__PURE__ */ new Point();

/** The stack holds the duration, the goal and the control points. Returns false if the move is already done. */
export function beginMove(
  { store, table, slot, stack, side }: Cursor,
  path: number,
  points: number,
  relative: boolean,
): boolean {
  const { cells } = store.heap;
  endChanges(store, table, slot);
  halt(store, table, slot);
  const originX = relative ? table.x[slot] : side < 0 ? store.rules.width : 0;
  const originY = relative ? table.y[slot] : 0;
  cells[path + Path.FromX] = table.x[slot];
  cells[path + Path.FromY] = table.y[slot];
  cells[path + Path.Elapsed] = 0;
  cells[path + Path.Over] = stack[0];
  for (let i = 0; i <= points * 2; i += 2) {
    cells[path + Path.ToX + i] = originX + side * stack[1 + i];
    cells[path + Path.ToY + i] = originY + stack[2 + i];
  }
  if (stack[0] > 0) return true;
  point.x = cells[path + Path.ToX];
  point.y = cells[path + Path.ToY];
  teleport(store, table, slot, point);
  return false;
}

/** Does one tick of a move. Returns whether there are more to come. */
export function advanceMove({ store, table, slot }: Cursor, path: number, points: number, curve: number): boolean {
  track(store, table, slot);
  const { cells } = store.heap;
  const progress = ++cells[path + Path.Elapsed] / cells[path + Path.Over];
  eased.value = Math.min(1, progress);
  ease(eased, curve);
  const t = eased.value;
  const u = 1 - t;
  for (let axis = 0; axis < 2; axis++) {
    const from = cells[path + Path.FromX + axis];
    const to = cells[path + Path.ToX + axis];
    const via = path + Path.Via + axis;
    let at = from + (to - from) * t;
    if (progress >= 1) at = to;
    else if (points === 1) at = u * u * from + 2 * u * t * cells[via] + t * t * to;
    else if (points === 2) at = u * u * u * from + 3 * u * t * (u * cells[via] + t * cells[via + 2]) + t * t * t * to;
    if (axis === 0) {
      point.x = at - table.x[slot];
      table.x[slot] = at;
    } else {
      point.y = at - table.y[slot];
      table.y[slot] = at;
    }
  }
  if (store.kindOf(table, slot).turns) faceAlong(store, table, slot, point);
  return progress < 1;
}
