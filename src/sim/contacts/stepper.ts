/** One object's way through a tick, for a test that takes several steps. */
import { shortestTurn } from '../../geometry/trig.ts';
import type { KindRules } from '../compile/kind.ts';
import { ShapeList, Slack } from '../objects/hit-shapes.ts';
import { Flag } from '../store/layout.ts';
import type { RowList } from '../store/lists.ts';
import { Bend, Mover } from '../store/rows.ts';
import type { Store } from '../store/store.ts';

/** A turning shape's tip, or a curved laser's head, moves about this many pixels in each step of a sweep. */
const STEP = 1;

/** A part of the tick. */
export class Span {
  from = 0;
  to = 0;
}

export class Stepper {
  readonly shapes = new ShapeList();
  kind: KindRules;
  /** How far it moves in the present step. */
  dx = 0;
  dy = 0;
  steps = 0;
  /** Degrees in the whole tick. */
  turn = 0;
  /** More than rounding can misplace its shapes by. */
  slack = NaN;
  /** The sprite's centre, from the object's position, and how far the shapes reach from that. */
  centreX = NaN;
  radius = NaN;
  private cells: Float64Array = new Float64Array(0);
  private row = 0;
  private slot = 0;
  /** The leg of its path that it is on, and the next row of the bends. */
  private bend = 0;
  private lastBend = 0;
  private t0 = 0;
  private x0 = 0;
  private y0 = 0;
  t1 = 0;
  private x1 = 0;
  private y1 = 0;

  constructor(store: Store) {
    this.kind = store.kinds[0];
  }

  begin(store: Store, cells: Float64Array, row: number): void {
    const { outline, trailTicks, group } = (this.kind = store.kinds[cells[row + Mover.Kind] | 0]);
    const { shapes } = this;
    const table = store.tables[group];
    const slot = (this.slot = cells[row + Mover.Slot] | 0);
    const { radius } = shapes.size(store, table, slot);
    const plain = cells[row + Mover.Plain] === 1;
    this.cells = cells;
    this.row = row;
    this.bend = plain ? 0 : cells[row + Mover.FirstBend] | 0;
    this.lastBend = plain ? 0 : cells[row + Mover.LastBend] | 0;
    if (plain) cells[row + Mover.Angle0] = cells[row + Mover.Angle1] = 0;
    this.turn = outline.round ? 0 : shortestTurn(cells[row + Mover.Angle1] - cells[row + Mover.Angle0]);
    this.t1 = 0;
    this.x1 = cells[row + Mover.X0];
    this.y1 = cells[row + Mover.Y0];
    this.radius = radius;
    const ends =
      Math.abs(this.x1) + Math.abs(this.y1) + Math.abs(cells[row + Mover.X1]) + Math.abs(cells[row + Mover.Y1]);
    this.slack = Slack.Least + (ends + radius * (1 + Math.abs(cells[row + Mover.Angle1]))) * Slack.Share;
    this.centreX = table.flags[slot] & Flag.Mirrored ? 0 - outline.centreX : outline.centreX;
    const laid =
      trailTicks === 0 ? 0 : Math.abs(cells[row + Mover.X1] - this.x1) + Math.abs(cells[row + Mover.Y1] - this.y1);
    this.steps = Math.ceil(Math.max((Math.abs(this.turn) * radius) / 57, laid / 4) / STEP);
  }

  /** Moves on to the leg that holds the start of the step. */
  findLeg(span: Span, bends: RowList): void {
    while (this.t1 <= span.from) {
      const bent = this.bend < this.lastBend;
      this.t0 = this.t1;
      this.x0 = this.x1;
      this.y0 = this.y1;
      this.t1 = bent ? bends.cells[this.bend + Bend.Time] : 1;
      this.x1 = bent ? bends.cells[this.bend + Bend.X] : this.cells[this.row + Mover.X1];
      this.y1 = bent ? bends.cells[this.bend + Bend.Y] : this.cells[this.row + Mover.Y1];
      this.bend += Bend.Size;
    }
  }

  /** Places the shapes at the start of the step, turned as they are in the middle of it, or at the tick's two ends. */
  place(store: Store, span: Span): void {
    const { shapes, cells, row, t0, t1, x0, y0, x1, y1 } = this;
    const from = (span.from - t0) / (t1 - t0);
    const to = (span.to - t0) / (t1 - t0);
    shapes.x = x0 + (x1 - x0) * from;
    shapes.y = y0 + (y1 - y0) * from;
    this.dx = (to === 1 ? x1 : x0 + (x1 - x0) * to) - shapes.x;
    this.dy = (to === 1 ? y1 : y0 + (y1 - y0) * to) - shapes.y;
    const moment = span.to === 1 ? 1 : span.from === 0 ? 0 : (span.from + span.to) / 2;
    shapes.angle = cells[row + Mover.Angle1] - this.turn * (1 - moment);
    shapes.place(store, store.tables[this.kind.group], this.slot);
  }
}
