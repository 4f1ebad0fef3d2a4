/** Moves every object by its velocity, and lists for the contact search those that the kernel has not finished with. */
import { WITH_EDGES, WITH_GROUND, WITH_LASERS, WITH_PARTS, WITH_QUERIES } from '../base/features.ts';
import { Edge, Group, Side, Terrain, type KindRules } from '../compile/kind.ts';
import { terrainOf } from '../ground/tile-search.ts';
import { Batch, Cell, Int, Listed } from '../kernel/cells.ts';
import { isInside, type Kernel } from '../kernel/kernel.ts';
import { Extra, Family, Flag, Reserved } from '../store/layout.ts';
import { Mover } from '../store/rows.ts';
import { refTo, slotOf, type Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { addArc } from './arcs.ts';
import { listBeam, stopBeams } from './beams.ts';
import { Point } from './carriers.ts';
import { notePlace, placePart, placeParts } from './carry.ts';
import { bounce, wrap } from './edges.ts';
import { familyOf, firstPart, memberOf, nextPart } from './family.ts';
import { Left, setLaserZones, siftBeam, siftTrail } from './far-lasers.ts';
import { keepInField } from './field.ts';
import { canCrash, deflect, listCrashes, stopAfterEdge } from './ground/meet.ts';
import { moveRiders } from './ground/riding.ts';
import { scanTerrain } from './ground/scan.ts';
import { isAway, isHarmless } from './hit-shapes.ts';
import { addMover, detailMover } from './list-movers.ts';
import { followParent } from './motion.ts';
import { isAttached, isTracked, track } from './tracking.ts';
import { passOver, setNearBoxes } from './near-boxes.ts';
import { Arrival } from './path.ts';

/** With more pairs that could meet than this, a tick is crowded. */
const MANY_PAIRS = 1 << 27;
/** Fewer objects than this can't make so many pairs. */
const FEW_OBJECTS = 1 << 12;

const start = /* @__PURE__ */ new Point();

function leaveOrWrap(store: Store, table: Table, slot: number, kind: KindRules): void {
  const { edge } = kind;
  if (WITH_EDGES && (edge === Edge.Wrap || edge === Edge.BySide)) wrap(store, table, slot);
  if (edge === Edge.Remove || edge === Edge.BySide) table.leaving.push(slot);
}

/**
 * Gives a tracked object's way its bends, at the ground or else at the field's edge, and lists its crashes. Those that are
 * not tracked have been seen to by `scanTerrain`.
 */
function meetTerrain(store: Store, table: Table, slot: number, from: Point, bounces: boolean, firstBend: number): void {
  const kind = store.kindOf(table, slot);
  const map = terrainOf(store);
  const deflects = kind.terrain >= Terrain.Block;
  if (deflects && deflect(store, map, table, slot, from)) return;
  if (bounces) bounce(store, table, slot, from);
  if (map === undefined) return;
  if (canCrash(kind)) listCrashes(store, map, table, slot, from, firstBend);
  else if (deflects && bounces && store.movers.bends.end > firstBend)
    stopAfterEdge(store, map, table, slot, from, firstBend);
}

/**
 * Bounces, lists and wraps an object that has moved, and moves what it carries. `near` is false if it can't have touched
 * anything. A part's bends are listed already, from `firstBend` on.
 */
function finishMove(
  store: Store,
  table: Table,
  slot: number,
  from: Point,
  near: boolean,
  atEdge: boolean,
  firstBend = store.movers.bends.end,
): void {
  const kind = store.kindOf(table, slot);
  const bounces = atEdge && kind.edge >= Edge.Bounce;
  if (WITH_QUERIES && (kind.stops || kind.endsAtTerrain)) listBeam(store, table, slot);
  if (WITH_GROUND && kind.terrain !== Terrain.Pass && isTracked(store, table, slot))
    meetTerrain(store, table, slot, from, bounces, firstBend);
  else if (WITH_EDGES && bounces) bounce(store, table, slot, from);
  if ((near || bounces) && kind.outline.solid) {
    // A laser may be a mere warning, and a player's ship away.
    const isPlain = kind.plain && !kind.everyTick && store.movers.bends.end === firstBend;
    if (isPlain && !(table.flags[slot] & (Flag.Mirrored | Flag.EveryTick))) {
      if (kind.side !== Side.Player || !isAway(store, table, slot)) addMover(store, table, slot, kind, from);
    } else if (!isHarmless(store, table, slot))
      detailMover(store, table, slot, addMover(store, table, slot, kind, from), firstBend);
  }
  if (WITH_PARTS && table.flags[slot] & Flag.Carries && slot < table.moving) moveParts(store, table, slot, firstBend);
  if (atEdge && kind.edge !== Edge.Keep) leaveOrWrap(store, table, slot, kind);
}

function readStart(store: Store, table: Table, slot: number): Point {
  start.x = store.heap.cells[table.extra[slot] + Extra.StartX];
  start.y = store.heap.cells[table.extra[slot] + Extra.StartY];
  return start;
}

/** Moves a shot or an item by its velocity ahead of its table, which `undoKernelMoves` makes up for. */
function moveEarly(store: Store, table: Table, slot: number): void {
  track(store, table, slot);
  table.x[slot] += table.vx[slot];
  table.y[slot] += table.vy[slot];
  if (table !== store.ships) store.movers.early.push(refTo(table.index, slot));
}

/** Moves and lists all that an object carries, once it has moved itself. Its own bends are from `firstBend` on. */
function moveParts(store: Store, parents: Table, parent: number, firstBend: number): void {
  const { bends } = store.movers;
  const lastBend = bends.end;
  notePlace(store, parents, parent, Arrival.Moved);
  for (let part = firstPart(store, parents, parent); part !== 0; part = nextPart(store, part)) {
    const ref = memberOf(store, part);
    const table = store.tableOf(ref);
    const slot = slotOf(ref);
    if (isSpent(table, slot) || slot >= table.moving) {
      placePart(store, table, slot, false);
      placeParts(store, table, slot, false);
      continue;
    }
    const ownBends = bends.end;
    moveEarly(store, table, slot);
    const jumped = placePart(store, table, slot, false);
    if (!jumped && store.heap.cells[part + Family.Follow] < 0)
      addArc(store, table, slot, refTo(parents.index, parent), firstBend, lastBend);
    finishMove(store, table, slot, readStart(store, table, slot), true, false, ownBends);
  }
}

/** Shots and items that carry others move with the ships, since a part may be a ship, or of a table that moves sooner. */
function moveCarriers(store: Store): void {
  for (let group = Group.PlayerShots; group <= Group.Items; group++) {
    const table = store.tables[group];
    for (let i = 0; table.envelope.carriers !== 0 && i < table.tracked.length; i++) {
      const slot = table.tracked.items[i];
      if ((table.flags[slot] & (Flag.Carries | Flag.Carried | Flag.Spent)) !== Flag.Carries) continue;
      moveEarly(store, table, slot);
      finishTracked(store, table, slot);
      const family = familyOf(store, table, slot);
      store.heap.cells[family + Family.X] = table.x[slot];
      store.heap.cells[family + Family.Y] = table.y[slot];
    }
  }
}

/** The kernel moves every slot of a table, those that have moved already too. */
function undoKernelMoves(store: Store, table: Table): void {
  const { early } = store.movers;
  for (let i = 0; i < early.length; i++) {
    if (store.tableOf(early.items[i]) !== table) continue;
    const slot = slotOf(early.items[i]);
    const family = familyOf(store, table, slot);
    table.x[slot] = store.heap.cells[family + Family.X];
    table.y[slot] = store.heap.cells[family + Family.Y];
  }
}

function finishTracked(store: Store, table: Table, slot: number): void {
  if (isSpent(table, slot)) return;
  if (table.flags[slot] & Flag.EveryTick && isAttached(store, table, slot)) followParent(store, table, slot);
  readStart(store, table, slot);
  const player = store.playerOf(table, slot);
  if (player === undefined) return finishMove(store, table, slot, start, true, true);
  const { bySide, shipRows } = store.movers;
  const row = bySide[Side.Player].end;
  keepInField(store, slot);
  finishMove(store, table, slot, start, true, false);
  if (bySide[Side.Player].end > row) shipRows[player.index] = row;
}

/** As `finishTracked`, for the lasers that follow one another in the table's list from there on. Returns where they end. */
function finishLasers(store: Store, table: Table, first: number): number {
  const { items, length } = table.tracked;
  const { flags, kind: kinds } = table;
  for (let i = first; i < length; i++) {
    const slot = items[i];
    const kind = store.kinds[kinds[slot]];
    if (!kind.isLaser || kind.terrain >= Terrain.Block || flags[slot] & (Flag.Carries | Flag.Carried | Flag.Spent))
      return i;
    if (flags[slot] & Flag.EveryTick && isAttached(store, table, slot)) followParent(store, table, slot);
    const left = kind.trailTicks === 0 ? siftBeam(store, table, slot, kind) : siftTrail(store, table, slot, kind);
    if (left !== Left.Nothing) finishLaser(store, table, slot, kind, left);
  }
  return length;
}

function finishLaser(store: Store, table: Table, slot: number, kind: KindRules, left: Left): void {
  readStart(store, table, slot);
  // Even if a curved one bounces it stays clear of the ships, while a straight one swings round.
  if (left === Left.All || kind.trailTicks === 0 || kind.terrain !== Terrain.Pass)
    return finishMove(store, table, slot, start, left === Left.All, true);
  if (WITH_EDGES && kind.edge >= Edge.Bounce) bounce(store, table, slot, start);
  leaveOrWrap(store, table, slot, kind);
}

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
