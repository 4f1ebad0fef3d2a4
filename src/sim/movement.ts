/** Moves every object by its velocity, and lists for the contact search those that the kernel has not finished with. */
import { Bend, Mover } from './contacts/rows.ts';
import { prepareSieve } from './contacts/sieve.ts';
import { bounce, wrap } from './edges.ts';
import { isHarmless, isShip } from './hit-shapes.ts';
import { Batch, Cell, Whole, Why } from './kernel/cells.ts';
import { isInside } from './kernel/twin.ts';
import { isTracked, track } from './motion.ts';
import { parentOf } from './objects.ts';
import { keepInField } from './parts/player.ts';
import { Edge, Group, Side, type KindRules } from './rules/kind.ts';
import type { Sim } from './sim.ts';
import { Extra, Flag, Part } from './store/layout.ts';
import { isSpent, type Table } from './store/table.ts';

/** Boxes are this much larger than the truth, so that rounding never hides a touch from the exact test. */
const HAIR = 1e-6;

/** Adds a row for an object that went in one straight line from `sim.from`, and returns it. */
function addMover(sim: Sim, table: Table, slot: number, kind: KindRules): number {
  const movers = sim.contacts.movers[kind.side];
  const row = movers.add(Mover.Size);
  const cells = movers.cells;
  const { bounds } = kind.outline;
  const x0 = sim.from.x;
  const y0 = sim.from.y;
  const x1 = table.x[slot];
  const y1 = table.y[slot];
  // The middle and half the length of the path, which unlike its ends' order needs no branch.
  const x = (x0 + x1) / 2;
  const y = (y0 + y1) / 2;
  const across = Math.abs(x1 - x0) / 2 + HAIR;
  const down = Math.abs(y1 - y0) / 2 + HAIR;
  cells[row + Mover.Left] = x - across + bounds.left;
  cells[row + Mover.Top] = y - down + bounds.top;
  cells[row + Mover.Right] = x + across + bounds.right;
  cells[row + Mover.Bottom] = y + down + bounds.bottom;
  cells[row + Mover.X0] = x0;
  cells[row + Mover.Y0] = y0;
  cells[row + Mover.X1] = x1;
  cells[row + Mover.Y1] = y1;
  cells[row + Mover.Slot] = slot;
  cells[row + Mover.Kind] = kind.index;
  cells[row + Mover.Id] = table.id[slot];
  cells[row + Mover.Plain] = 1;
  return row;
}

/** Completes the row of an object that may be turned, mirrored, of several shapes, or bounced since `firstBend`. */
function detailMover(sim: Sim, table: Table, slot: number, row: number, firstBend: number): void {
  const kind = sim.kinds[table.kind[slot]];
  const { outline } = kind;
  const { bends } = sim.contacts;
  const bounced = bends.end > firstBend;
  if (kind.plain && !bounced && !(table.flags[slot] & (Flag.Mirrored | Flag.Restless))) return;
  const cells = sim.contacts.movers[kind.side].cells;
  const shapes = sim.shapes.pose(sim, table, slot);
  const angle1 = outline.round ? 0 : shapes.angle;
  const turned = !outline.round && !bounced && isTracked(sim, table, slot);
  const angle0 = turned ? sim.heap.cells[table.extra[slot] + Extra.StartAngle] : angle1;
  if (outline.simple && angle0 === 0 && angle1 === 0 && !bounced && !(table.flags[slot] & Flag.Mirrored)) return;

  cells[row + Mover.Plain] = 0;
  cells[row + Mover.Angle0] = angle0;
  cells[row + Mover.Angle1] = angle1;
  cells[row + Mover.FirstBend] = firstBend;
  cells[row + Mover.LastBend] = bends.end;
  const box = shapes.place(sim, table, slot).measure(sim.bounds);
  // Which of the others come here depends on the kernel.
  if (isTracked(sim, table, slot)) sim.fuel -= shapes.length * 4;
  // The box at the end of the tick, widened by the furthest that the path and the turn take any point from there.
  const swing = Math.min(2, Math.abs(angle1 - angle0) / 57) * outline.radius + HAIR;
  let across = Math.abs(sim.from.x - shapes.x);
  let down = Math.abs(sim.from.y - shapes.y);
  for (let bend = firstBend; bend < bends.end; bend += Bend.Size) {
    across = Math.max(across, Math.abs(bends.cells[bend + Bend.X] - shapes.x));
    down = Math.max(down, Math.abs(bends.cells[bend + Bend.Y] - shapes.y));
  }
  cells[row + Mover.Left] = box.left - across - swing;
  cells[row + Mover.Top] = box.top - down - swing;
  cells[row + Mover.Right] = box.right + across + swing;
  cells[row + Mover.Bottom] = box.bottom + down + swing;
}

/** Deals with an object that has moved from `sim.from`. `near` is false if it can't have touched anything. */
function settle(sim: Sim, table: Table, slot: number, near: boolean, atEdge: boolean): void {
  const kind = sim.kinds[table.kind[slot]];
  const firstBend = sim.contacts.bends.end;
  const bounces = atEdge && kind.edge === Edge.Bounce;
  if (bounces) bounce(sim, table, slot);
  if ((near || bounces) && kind.outline.solid) {
    if (table.extra[slot] === 0 && kind.plain && !bounces) addMover(sim, table, slot, kind);
    else if (!isHarmless(sim, table, slot)) detailMover(sim, table, slot, addMover(sim, table, slot, kind), firstBend);
  }
  if (atEdge) leaveOrWrap(sim, table, slot, kind);
}

function leaveOrWrap(sim: Sim, table: Table, slot: number, kind: KindRules): void {
  if (kind.edge === Edge.Wrap) wrap(sim, table, slot);
  else if (kind.edge === Edge.Remove) table.leaving.push(slot);
}

/** Adds the parent's motion to that of an attached object. Where the parent jumped, so does it. */
function follow(sim: Sim, table: Table, slot: number, parts: number): void {
  const parents = parentOf(sim, parts);
  if (parents === undefined) return;
  const parent = sim.foundSlot;
  const cells = sim.heap.cells;
  const extra = table.extra[slot];
  if (parents === sim.ships && isTracked(sim, parents, parent)) {
    cells[extra + Extra.StartX] += cells[parents.extra[parent] + Extra.StartX] - cells[parts + Part.ParentX];
    cells[extra + Extra.StartY] += cells[parents.extra[parent] + Extra.StartY] - cells[parts + Part.ParentY];
  }
  table.x[slot] += parents.x[parent] - cells[parts + Part.ParentX];
  table.y[slot] += parents.y[parent] - cells[parts + Part.ParentY];
  cells[parts + Part.ParentX] = parents.x[parent];
  cells[parts + Part.ParentY] = parents.y[parent];
}

function settleTracked(sim: Sim, table: Table, slot: number): void {
  if (isSpent(table, slot)) return;
  const parts = sim.partsOf(table, slot);
  if (parts !== 0 && sim.heap.cells[parts + Part.Parent] !== 0) follow(sim, table, slot, parts);
  const ship = isShip(sim, table, slot);
  if (ship) keepInField(sim);
  sim.from.x = sim.heap.cells[table.extra[slot] + Extra.StartX];
  sim.from.y = sim.heap.cells[table.extra[slot] + Extra.StartY];
  settle(sim, table, slot, true, !ship);
  if (ship) sim.contacts.shipPresent = sim.contacts.movers[Side.Player].end > 0;
}

/** Objects spawned in this tick don't move, but can be hit where they stand. */
function settleNewborn(sim: Sim, table: Table): void {
  for (let slot = table.moving; slot < table.slots; slot++) {
    const near = table === sim.ships || table.extra[slot] !== 0 || isInside(sim.kernel.cells, Cell.Near, table, slot);
    if (!near || isSpent(table, slot)) continue;
    sim.from.x = table.x[slot];
    sim.from.y = table.y[slot];
    settle(sim, table, slot, true, false);
  }
}

/** Looks at the few slots that the kernel listed. Few are in the cache, so each case reads as few columns as it can. */
function settleListed(sim: Sim, table: Table): void {
  const { near, atEdge, numbers } = sim.kernel;
  const { x, y, vx, vy, flags, kind: kinds } = table;
  const someTracked = table.tracked.length > 0;
  const { from } = sim;
  for (let i = 0, count = numbers[Whole.Near]; i < count; i++) {
    const slot = near[i] >> 2;
    if (isSpent(table, slot) || (someTracked && isTracked(sim, table, slot))) continue;
    const kind = sim.kinds[kinds[slot]];
    from.x = x[slot] - vx[slot];
    from.y = y[slot] - vy[slot];
    if (!(near[i] & Why.AtEdge) && kind.plain && !(flags[slot] & Flag.Mirrored)) addMover(sim, table, slot, kind);
    else settle(sim, table, slot, true, (near[i] & Why.AtEdge) !== 0);
  }
  for (let i = 0, count = numbers[Whole.AtEdge]; i < count; i++) {
    const slot = atEdge[i];
    if (isSpent(table, slot) || (someTracked && isTracked(sim, table, slot))) continue;
    const kind = sim.kinds[kinds[slot]];
    if (kind.edge !== Edge.Bounce) {
      leaveOrWrap(sim, table, slot, kind);
      continue;
    }
    from.x = x[slot] - vx[slot];
    from.y = y[slot] - vy[slot];
    settle(sim, table, slot, false, true);
  }
}

function moveShips(sim: Sim): void {
  const { ships } = sim;
  for (let slot = 0; slot < ships.moving; slot++) {
    if (isSpent(ships, slot)) continue;
    track(sim, ships, slot);
    ships.x[slot] += ships.vx[slot];
    ships.y[slot] += ships.vy[slot];
    settleTracked(sim, ships, slot);
  }
  settleNewborn(sim, ships);
}

function moveSwarm(sim: Sim, table: Table): void {
  if (table.count === 0) return;
  prepareSieve(sim, table);
  for (let from = table.oldest & -4; from < table.moving; from += Batch.Slots) {
    sim.kernel.advance(sim, table, from, Math.min(table.moving, from + Batch.Slots));
    settleListed(sim, table);
  }
  for (let i = 0; i < table.tracked.length; i++) settleTracked(sim, table, table.tracked.items[i]);
  settleNewborn(sim, table);
}

export function moveAll(sim: Sim): void {
  sim.contacts.clear();
  moveShips(sim);
  sim.behaving = false;
  sim.contacts.measureCrowd();
  // The largest table first, so that its columns don't push the others' rows out of the cache.
  moveSwarm(sim, sim.tables[Group.EnemyShots]);
  moveSwarm(sim, sim.tables[Group.PlayerShots]);
  moveSwarm(sim, sim.tables[Group.Items]);
}
