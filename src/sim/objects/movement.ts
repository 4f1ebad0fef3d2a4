/** Moves every object by its velocity, and lists for the contact search those that the kernel has not finished with. */
import { WITH_GROUND, WITH_LASERS, WITH_PARTS, WITH_QUERIES } from '../base/features.ts';
import { Edge, Group, Side, Terrain } from '../compile/kind.ts';
import { terrainOf } from '../ground/tile-search.ts';
import { Batch, Cell, Int, Listed } from '../kernel/cells.ts';
import { isInside, type Kernel } from '../kernel/kernel.ts';
import { Flag, Reserved } from '../store/layout.ts';
import { Mover } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { stopBeams } from './beams.ts';
import { Point } from './carriers.ts';
import { setLaserZones } from './far-lasers.ts';
import {
  finishLasers,
  finishMove,
  finishTracked,
  leaveOrWrap,
  meetTerrain,
  moveCarriers,
  readStart,
  undoKernelMoves,
} from './finish-move.ts';
import { moveRiders } from './ground/riding.ts';
import { scanTerrain } from './ground/scan.ts';
import { addMover } from './list-movers.ts';
import { isTracked, track } from './tracking.ts';
import { passOver, setNearBoxes } from './near-boxes.ts';

/** With more pairs that could meet than this, a tick is crowded. */
const MANY_PAIRS = 1 << 27;
/** Fewer objects than this can't make so many pairs. */
const FEW_OBJECTS = 1 << 12;

const start = /* @__PURE__ */ new Point();

/** Objects spawned in this tick don't move, but can be hit where they stand. */
function finishNewborn(store: Store, kernel: Kernel, table: Table): void {
  for (let slot = table.moving; slot < table.slots; slot++) {
    const near =
      table === store.ships || table.extra[slot] > Reserved.Blank || isInside(kernel.cells, Cell.Near, table, slot);
    if (!near || isSpent(table, slot)) continue;
    start.x = table.x[slot];
    start.y = table.y[slot];
    finishMove(store, table, slot, start, true, false);
  }
}

/** `finishMove` for a listed object that is tracked. Unless it is only steered, its table's own list will see to it. */
function finishSteered(store: Store, table: Table, slot: number, near: boolean, atEdge: boolean): void {
  if (table.flags[slot] & Flag.Steered) finishMove(store, table, slot, readStart(store, table, slot), near, atEdge);
}

/** Looks at the few slots that the kernel listed. Few are in the cache, so each case reads as few columns as it can. */
function finishListed(store: Store, { near, atEdge, ints }: Kernel, table: Table): void {
  const { x, y, vx, vy, flags, kind: kinds } = table;
  const someTracked = table.tracked.length > 0;
  const from = start;
  for (let i = 0, count = ints[Int.Near]; i < count; i++) {
    const slot = near[i] >> 2;
    if (isSpent(table, slot)) continue;
    const edge = (near[i] & Listed.AtEdge) !== 0;
    if ((someTracked || flags[slot] & Flag.Steered) && isTracked(store, table, slot)) {
      finishSteered(store, table, slot, true, edge);
      continue;
    }
    const kind = store.kinds[kinds[slot]];
    from.x = x[slot] - vx[slot];
    from.y = y[slot] - vy[slot];
    if (!edge && kind.plain && !(flags[slot] & Flag.Mirrored)) addMover(store, table, slot, kind, from);
    else finishMove(store, table, slot, from, true, edge);
  }
  for (let i = 0, count = ints[Int.AtEdge]; i < count; i++) {
    const slot = atEdge[i];
    if (isSpent(table, slot)) continue;
    if ((someTracked || flags[slot] & Flag.Steered) && isTracked(store, table, slot)) {
      finishSteered(store, table, slot, false, true);
      continue;
    }
    const kind = store.kinds[kinds[slot]];
    if (kind.edge < Edge.Bounce) {
      leaveOrWrap(store, table, slot, kind);
      continue;
    }
    from.x = x[slot] - vx[slot];
    from.y = y[slot] - vy[slot];
    finishMove(store, table, slot, from, false, true);
  }
}

/** Ships are few, and all are tracked. */
function moveShips(store: Store, kernel: Kernel): void {
  const { ships } = store;
  for (let slot = 0; slot < ships.moving; slot++) {
    if (ships.flags[slot] & (Flag.Spent | Flag.Carried)) continue;
    track(store, ships, slot);
    ships.x[slot] += ships.vx[slot];
    ships.y[slot] += ships.vy[slot];
    const kind = store.kindOf(ships, slot);
    if (!kind.cruises || ships.flags[slot] & (Flag.Mirrored | Flag.EveryTick | Flag.Carries)) {
      finishTracked(store, ships, slot);
      continue;
    }
    addMover(store, ships, slot, kind, readStart(store, ships, slot));
    leaveOrWrap(store, ships, slot, kind);
  }
  if (WITH_PARTS) moveCarriers(store);
  if (ships.slots > ships.moving) finishNewborn(store, kernel, ships);
}

function moveTable(store: Store, kernel: Kernel, table: Table): void {
  setNearBoxes(store, kernel, table);
  for (let from = table.oldest & -4; from < table.moving; from += Batch.Slots) {
    kernel.advance(store, table, from, Math.min(table.moving, from + Batch.Slots));
    if (kernel.ints[Int.Near] + kernel.ints[Int.AtEdge] > 0) finishListed(store, kernel, table);
  }
  if (WITH_PARTS && store.movers.early.length > 0) undoKernelMoves(store, table);
  let sifts: boolean | undefined;
  for (let i = 0; i < table.tracked.length; i++) {
    const slot = table.tracked.items[i];
    if (table.flags[slot] & (Flag.Carries | Flag.Carried | Flag.Spent)) continue;
    const kind = store.kindOf(table, slot);
    if (WITH_LASERS && kind.isLaser && kind.terrain < Terrain.Block && (sifts ??= setLaserZones(store, table))) {
      i = finishLasers(store, table, i) - 1;
      continue;
    }
    if (kind.terrain >= Terrain.Block || !passOver(store, kernel, table, slot)) {
      finishTracked(store, table, slot);
      continue;
    }
    if (WITH_GROUND && kind.terrain !== Terrain.Pass)
      meetTerrain(store, table, slot, readStart(store, table, slot), false, store.movers.bends.end);
    leaveOrWrap(store, table, slot, kind);
  }
  if (table.slots > table.moving) finishNewborn(store, kernel, table);
}

function countOf(store: Store, side: Side): number {
  return side <= Side.Enemy ? (store.movers.bySide[side].end / Mover.Size) | 0 : store.tables[side - 1].count;
}

/** Call it once the ships have moved. */
function isCrowded(store: Store): boolean {
  const { tables } = store;
  const all = store.ships.count + tables[Group.PlayerShots].count + tables[Group.EnemyShots].count;
  if (all < FEW_OBJECTS) return false;
  let pairs = 0;
  for (let side = 0; side < Side.Item; side++) {
    for (let other = side; other < Side.Item; other++) {
      if ((store.rules.rivals[side] >> other) & 1) pairs += countOf(store, side) * countOf(store, other);
    }
  }
  return pairs > MANY_PAIRS;
}

/** With `listAll`, the movers hold every solid object, however far it is from the others. */
export function moveAll(store: Store, kernel: Kernel, listAll: boolean): void {
  const { movers, tables } = store;
  movers.clear();
  for (let group = 0; group < tables.length; group++) tables[group].forget();
  if (WITH_GROUND && store.ground !== undefined) moveRiders(store, store.ground);
  moveShips(store, kernel);
  const map = WITH_GROUND ? terrainOf(store) : undefined;
  for (let group = 0; WITH_GROUND && map !== undefined && group <= Group.Items; group++)
    scanTerrain(store, kernel, map, tables[group]);
  store.beforeMove = false;
  movers.crowded = isCrowded(store);
  movers.complete = listAll || movers.crowded;
  // The largest table first, so that its columns don't push the others' rows out of the cache.
  if (tables[Group.EnemyShots].count > 0) moveTable(store, kernel, tables[Group.EnemyShots]);
  if (tables[Group.PlayerShots].count > 0) moveTable(store, kernel, tables[Group.PlayerShots]);
  if (tables[Group.Items].count > 0) moveTable(store, kernel, tables[Group.Items]);
  if (WITH_QUERIES && movers.beams.end > 0) stopBeams(store);
}
