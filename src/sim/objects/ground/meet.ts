/** What solid ground does to the way of an object that has moved, by its kind's `terrain`. */
import { Terrain, type KindRules } from '../../compile/kind.ts';
import type { MapRules } from '../../compile/map.ts';
import type { Ground } from '../../store/ground.ts';
import { Grip } from '../../store/layout.ts';
import { Bend } from '../../store/rows.ts';
import type { Store } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';
import { Point } from '../carriers.ts';
import { keepInField } from '../field.ts';
import { isHarmless } from '../hit-shapes.ts';
import { isAttached } from '../tracking.ts';
import { CrashSearch } from './crashes.ts';
import { gripOf } from './grip.ts';
import { Passage } from './passage.ts';
import { rebound } from './rebound.ts';
import { crush, slide, unbury } from './slide.ts';
import { follow } from './walk.ts';

const crashes = /* @__PURE__ */ new CrashSearch();
const body = /* @__PURE__ */ new Passage();
const to = /* @__PURE__ */ new Point();
const normal = /* @__PURE__ */ new Point();

/** Whether the ground hurts or destroys it. */
export const canCrash = ({ terrain, outline }: KindRules): boolean =>
  (terrain === Terrain.Hurt || terrain === Terrain.Destroy) && outline.solid;

/** Lists the crashes of an object that has come from that place, by way of the bends from `firstBend` on. */
export function listCrashes(
  store: Store,
  map: MapRules,
  table: Table,
  slot: number,
  from: Point,
  firstBend: number,
): void {
  if (isHarmless(store, table, slot)) return;
  to.x = table.x[slot];
  to.y = table.y[slot];
  crashes.find(store, map, table, slot, from, to, firstBend);
}

/** Sets `normal` to the object's grip, and clears that. */
function letGo(store: Store, table: Table, slot: number): void {
  const { cells } = store.heap;
  const grip = gripOf(store, table, slot);
  normal.x = grip === 0 ? 0 : cells[grip + Grip.NormalX];
  normal.y = grip === 0 ? 0 : cells[grip + Grip.NormalY];
  if (grip !== 0) cells[grip + Grip.NormalX] = cells[grip + Grip.NormalY] = 0;
}

/**
 * Turns aside an object that has come from that place, and says whether it did. One that lies too deep in the ground to be
 * put beside it moves freely until it is out, and if it is a ship is crushed meanwhile.
 */
export function deflect(store: Store, map: MapRules | undefined, table: Table, slot: number, from: Point): boolean {
  letGo(store, table, slot);
  if (map === undefined || isAttached(store, table, slot) || isHarmless(store, table, slot)) return false;
  const { terrain } = store.kindOf(table, slot);
  const ship = store.playerOf(table, slot) === undefined ? -1 : slot;
  to.x = table.x[slot];
  to.y = table.y[slot];
  const wasBuried = body.begin(store, table, slot, from, to).isBuried(store, map);
  if (wasBuried && !unbury(store, map, body, ship)) {
    table.x[slot] = to.x;
    table.y[slot] = to.y;
    if (ship >= 0) crush(store, body, ship);
    return false;
  }
  const met =
    terrain === Terrain.Block || ship >= 0
      ? slide(store, map, body, table, slot)
      : terrain === Terrain.Bounce
        ? rebound(store, map, body, table, slot)
        : follow(store, map, body, table, slot, normal);
  if (!met && !wasBuried) return false;
  body.end(store, table, slot);
  if (ship >= 0) keepInField(store, ship);
  return true;
}

/** The field's edge has bounced the object since `firstBend`. It stops where that sends it into the ground. */
export function stopAfterEdge(
  store: Store,
  map: MapRules,
  table: Table,
  slot: number,
  from: Point,
  firstBend: number,
): void {
  const { bends } = store.movers;
  const { x, y } = store.ground as Ground;
  if (body.begin(store, table, slot, from, from).isBuried(store, map)) return;
  for (let bend = firstBend; bend <= bends.end; bend += Bend.Size) {
    const start = body.elapsed;
    const time = bend < bends.end ? bends.cells[bend + Bend.Time] : 1;
    to.x = (bend < bends.end ? bends.cells[bend + Bend.X] : table.x[slot]) + (x.place - x.moved * (1 - time)) - body.x;
    to.y = (bend < bends.end ? bends.cells[bend + Bend.Y] : table.y[slot]) + (y.place - y.moved * (1 - time)) - body.y;
    body.elapsed = time;
    if (!body.move(store, map, to)) continue;
    body.elapsed = start + (time - start) * body.time;
    bends.end = bend;
    body.bend(store);
    return body.end(store, table, slot);
  }
}
