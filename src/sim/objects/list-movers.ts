/** Writes the rows that tell the contact search how an object moved. */
import { Rect } from '../../geometry/rect.ts';
import type { KindRules } from '../compile/kind.ts';
import { Extra, Flag } from '../store/layout.ts';
import { Bend, Mover } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Point } from './carriers.ts';
import { ShapeList } from './hit-shapes.ts';
import { isTracked } from './tracking.ts';

/** Boxes are this much larger than the truth, so that rounding never hides a touch from the exact test. */
const SLACK = 1e-6;

const shapes = /* @__PURE__ */ new ShapeList();
const box = /* @__PURE__ */ new Rect();

/** Adds a row for an object that came in one straight line from that place, and returns it. */
export function addMover(store: Store, table: Table, slot: number, kind: KindRules, from: Point): number {
  const list = store.movers.bySide[kind.side];
  const row = list.add(Mover.Size);
  const { cells } = list;
  const { bounds } = kind.outline;
  const x0 = from.x;
  const y0 = from.y;
  const x1 = table.x[slot];
  const y1 = table.y[slot];
  // The middle and half the length of the path, which unlike its ends' order needs no branch.
  const x = (x0 + x1) / 2;
  const y = (y0 + y1) / 2;
  const across = Math.abs(x1 - x0) / 2 + SLACK;
  const down = Math.abs(y1 - y0) / 2 + SLACK;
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
export function detailMover(store: Store, table: Table, slot: number, row: number, firstBend: number): void {
  const kind = store.kindOf(table, slot);
  const { outline } = kind;
  const { bends } = store.movers;
  const bounced = bends.end > firstBend;
  if (kind.plain && !bounced && !(table.flags[slot] & (Flag.Mirrored | Flag.EveryTick))) return;
  const { cells } = store.movers.bySide[kind.side];
  const tracked = isTracked(store, table, slot);
  shapes.pose(store, table, slot);
  const angle1 = outline.round ? 0 : shapes.angle;
  // A bounce turns an object at once, but a part's bends are those of its arc.
  const turned = tracked && !outline.round && (!bounced || (table.flags[slot] & Flag.Carried) !== 0);
  const angle0 = turned ? store.heap.cells[table.extra[slot] + Extra.StartAngle] : angle1;
  const reshaped = kind.stops || kind.endsAtTerrain || (table.flags[slot] & (Flag.Mirrored | Flag.Resized)) !== 0;
  if (outline.simple && angle0 === 0 && angle1 === 0 && !bounced && !reshaped) return;

  cells[row + Mover.Plain] = 0;
  cells[row + Mover.Angle0] = angle0;
  cells[row + Mover.Angle1] = angle1;
  cells[row + Mover.FirstBend] = firstBend;
  cells[row + Mover.LastBend] = bends.end;
  shapes.measure(store, table, slot, box);
  // Which of the untracked and the steered come here depends on the kernel, and the count of work must not.
  if (tracked && !(table.flags[slot] & Flag.Steered)) store.workLeft -= shapes.length * 4;
  // The box at the end of the tick, widened by the furthest that the path and the turn take any point from there.
  const radius = table.flags[slot] & Flag.Resized ? shapes.radius : outline.radius;
  const swing = Math.min(2, Math.abs(angle1 - angle0) / 57) * radius + SLACK;
  let across = Math.abs(cells[row + Mover.X0] - shapes.x);
  let down = Math.abs(cells[row + Mover.Y0] - shapes.y);
  for (let bend = firstBend; bend < bends.end; bend += Bend.Size) {
    across = Math.max(across, Math.abs(bends.cells[bend + Bend.X] - shapes.x));
    down = Math.max(down, Math.abs(bends.cells[bend + Bend.Y] - shapes.y));
  }
  cells[row + Mover.Left] = box.left - across - swing;
  cells[row + Mover.Top] = box.top - down - swing;
  cells[row + Mover.Right] = box.right + across + swing;
  cells[row + Mover.Bottom] = box.bottom + down + swing;
}
