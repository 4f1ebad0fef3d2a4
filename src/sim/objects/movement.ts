/** Moves every object by its velocity, and lists for the contact search those that the kernel has not finished with. */
import { Edge, Group, Side, type KindRules } from '../compile/kind.ts';
import { Batch, Cell, Int, Listed } from '../kernel/cells.ts';
import { isInside, type Kernel } from '../kernel/kernel.ts';
import { Extra, Flag, Rare } from '../store/layout.ts';
import { Mover } from '../store/rows.ts';
import { slotOf, type Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { Point } from './carriers.ts';
import { bounce, wrap } from './edges.ts';
import { keepInField } from './field.ts';
import { isHarmless } from './hit-shapes.ts';
import { addMover, detailMover } from './list-movers.ts';
import { isAttached, isTracked, parentOf, track } from './motion.ts';
import { setNearBoxes } from './near-boxes.ts';

/** With more pairs that could meet than this, a tick is crowded. */
const MANY_PAIRS = 1 << 27;

const start = /* @__PURE__ */ new Point();

function leaveOrWrap(store: Store, table: Table, slot: number, kind: KindRules): void {
  if (kind.edge === Edge.Wrap) wrap(store, table, slot);
  else if (kind.edge === Edge.Remove) table.leaving.push(slot);
}

/** Bounces, lists and wraps an object that has moved. `near` is false if it can't have touched anything. */
function finishMove(store: Store, table: Table, slot: number, from: Point, near: boolean, atEdge: boolean): void {
  const kind = store.kindOf(table, slot);
  const firstBend = store.movers.bends.end;
  const bounces = atEdge && kind.edge === Edge.Bounce;
  if (bounces) bounce(store, table, slot, from);
  if ((near || bounces) && kind.outline.solid) {
    if (table.extra[slot] === 0 && kind.plain && !bounces) addMover(store, table, slot, kind, from);
    else if (!isHarmless(store, table, slot))
      detailMover(store, table, slot, addMover(store, table, slot, kind, from), firstBend);
  }
  if (atEdge) leaveOrWrap(store, table, slot, kind);
}

/** Adds the parent's motion to that of an attached object. Where the parent jumped, so does it. */
function followParent(store: Store, table: Table, slot: number): void {
  const ref = parentOf(store, table, slot);
  if (ref < 0) return;
  const parents = store.tableOf(ref);
  const parent = slotOf(ref);
  const { cells } = store.heap;
  const extra = table.extra[slot];
  const rare = store.rareOf(table, slot);
  if (parents === store.ships && isTracked(store, parents, parent)) {
    cells[extra + Extra.StartX] += cells[parents.extra[parent] + Extra.StartX] - cells[rare + Rare.ParentX];
    cells[extra + Extra.StartY] += cells[parents.extra[parent] + Extra.StartY] - cells[rare + Rare.ParentY];
  }
  table.x[slot] += parents.x[parent] - cells[rare + Rare.ParentX];
  table.y[slot] += parents.y[parent] - cells[rare + Rare.ParentY];
  cells[rare + Rare.ParentX] = parents.x[parent];
  cells[rare + Rare.ParentY] = parents.y[parent];
}

function finishTracked(store: Store, table: Table, slot: number): void {
  if (isSpent(table, slot)) return;
  if (isAttached(store, table, slot)) followParent(store, table, slot);
  start.x = store.heap.cells[table.extra[slot] + Extra.StartX];
  start.y = store.heap.cells[table.extra[slot] + Extra.StartY];
  const player = store.playerOf(table, slot);
  if (player === undefined) return finishMove(store, table, slot, start, true, true);
  const { bySide, shipRows } = store.movers;
  const row = bySide[Side.Player].end;
  keepInField(store, slot);
  finishMove(store, table, slot, start, true, false);
  if (bySide[Side.Player].end > row) shipRows[store.players.indexOf(player)] = row;
}

/** Objects spawned in this tick don't move, but can be hit where they stand. */
function finishNewborn(store: Store, kernel: Kernel, table: Table): void {
  for (let slot = table.moving; slot < table.slots; slot++) {
    const near = table === store.ships || table.extra[slot] !== 0 || isInside(kernel.cells, Cell.Near, table, slot);
    if (!near || isSpent(table, slot)) continue;
    start.x = table.x[slot];
    start.y = table.y[slot];
    finishMove(store, table, slot, start, true, false);
  }
}

/** Looks at the few slots that the kernel listed. Few are in the cache, so each case reads as few columns as it can. */
function finishListed(store: Store, { near, atEdge, ints }: Kernel, table: Table): void {
  const { x, y, vx, vy, flags, kind: kinds } = table;
  const someTracked = table.tracked.length > 0;
  const from = start;
  for (let i = 0, count = ints[Int.Near]; i < count; i++) {
    const slot = near[i] >> 2;
    if (isSpent(table, slot) || (someTracked && isTracked(store, table, slot))) continue;
    const kind = store.kinds[kinds[slot]];
    const edge = (near[i] & Listed.AtEdge) !== 0;
    from.x = x[slot] - vx[slot];
    from.y = y[slot] - vy[slot];
    if (!edge && kind.plain && !(flags[slot] & Flag.Mirrored)) addMover(store, table, slot, kind, from);
    else finishMove(store, table, slot, from, true, edge);
  }
  for (let i = 0, count = ints[Int.AtEdge]; i < count; i++) {
    const slot = atEdge[i];
    if (isSpent(table, slot) || (someTracked && isTracked(store, table, slot))) continue;
    const kind = store.kinds[kinds[slot]];
    if (kind.edge !== Edge.Bounce) {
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
    if (isSpent(ships, slot)) continue;
    track(store, ships, slot);
    ships.x[slot] += ships.vx[slot];
    ships.y[slot] += ships.vy[slot];
    finishTracked(store, ships, slot);
  }
  finishNewborn(store, kernel, ships);
}

function moveTable(store: Store, kernel: Kernel, table: Table): void {
  if (table.count === 0) return;
  setNearBoxes(store, kernel, table);
  for (let from = table.oldest & -4; from < table.moving; from += Batch.Slots) {
    kernel.advance(store, table, from, Math.min(table.moving, from + Batch.Slots));
    finishListed(store, kernel, table);
  }
  for (let i = 0; i < table.tracked.length; i++) finishTracked(store, table, table.tracked.items[i]);
  finishNewborn(store, kernel, table);
}

function countOf(store: Store, side: Side): number {
  return side <= Side.Enemy ? (store.movers.bySide[side].end / Mover.Size) | 0 : store.tables[side - 1].count;
}

/** Call it once the ships have moved. */
function isCrowded(store: Store): boolean {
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
  moveShips(store, kernel);
  store.beforeMove = false;
  movers.crowded = isCrowded(store);
  movers.complete = listAll || movers.crowded;
  // The largest table first, so that its columns don't push the others' rows out of the cache.
  moveTable(store, kernel, tables[Group.EnemyShots]);
  moveTable(store, kernel, tables[Group.PlayerShots]);
  moveTable(store, kernel, tables[Group.Items]);
}
