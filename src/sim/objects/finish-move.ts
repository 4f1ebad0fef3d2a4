/** What follows one object's move: the edge, the ground, its row for the contact search, and the moves of what it carries. */
import { WITH_EDGES, WITH_GROUND, WITH_PARTS, WITH_QUERIES } from '../base/features.ts';
import { Edge, Group, Side, Terrain, type KindRules } from '../compile/kind.ts';
import { terrainOf } from '../ground/tile-search.ts';
import { Extra, Family, Flag } from '../store/layout.ts';
import { refTo, slotOf, type Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { addArc } from './arcs.ts';
import { listBeam } from './beams.ts';
import { Point } from './carriers.ts';
import { notePlace, placePart, placeParts } from './carry.ts';
import { bounce, wrap } from './edges.ts';
import { familyOf, firstPart, memberOf, nextPart } from './family.ts';
import { Left, siftBeam, siftTrail } from './far-lasers.ts';
import { keepInField } from './field.ts';
import { canCrash, deflect, listCrashes, stopAfterEdge } from './ground/meet.ts';
import { isAway, isHarmless } from './hit-shapes.ts';
import { addMover, detailMover } from './list-movers.ts';
import { followParent } from './motion.ts';
import { isAttached, isTracked, track } from './tracking.ts';
import { Arrival } from './path.ts';

const start = /* @__PURE__ */ new Point();

export function leaveOrWrap(store: Store, table: Table, slot: number, kind: KindRules): void {
  const { edge } = kind;
  if (WITH_EDGES && (edge === Edge.Wrap || edge === Edge.BySide)) wrap(store, table, slot);
  if (edge === Edge.Remove || edge === Edge.BySide) table.leaving.push(slot);
}

/**
 * Gives a tracked object's way its bends, at the ground or else at the field's edge, and lists its crashes. Those that are
 * not tracked have been seen to by `scanTerrain`.
 */
export function meetTerrain(
  store: Store,
  table: Table,
  slot: number,
  from: Point,
  bounces: boolean,
  firstBend: number,
): void {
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
export function finishMove(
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

export function readStart(store: Store, table: Table, slot: number): Point {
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
export function moveCarriers(store: Store): void {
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
export function undoKernelMoves(store: Store, table: Table): void {
  const { early } = store.movers;
  for (let i = 0; i < early.length; i++) {
    if (store.tableOf(early.items[i]) !== table) continue;
    const slot = slotOf(early.items[i]);
    const family = familyOf(store, table, slot);
    table.x[slot] = store.heap.cells[family + Family.X];
    table.y[slot] = store.heap.cells[family + Family.Y];
  }
}

export function finishTracked(store: Store, table: Table, slot: number): void {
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
export function finishLasers(store: Store, table: Table, first: number): number {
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
