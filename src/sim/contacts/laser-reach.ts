/** Finds cheaply that a laser passes the other object by, and which pieces of a curved one may not. */
import { Fan, Zone } from '../../geometry/gap.ts';
import { shortestTurn } from '../../geometry/trig.ts';
import type { KindRules } from '../compile/kind.ts';
import { Point } from '../objects/carriers.ts';
import { ShapeList, Slack } from '../objects/hit-shapes.ts';
import { pointsIn, Stretch, trailOf } from '../objects/trails.ts';
import { Flag } from '../store/layout.ts';
import { Bend, Mover } from '../store/rows.ts';
import type { Store } from '../store/store.ts';

export class LaserReach {
  /** All that the other object covers in the tick. */
  readonly other = new Zone();
  private readonly store: Store;
  private readonly fan = new Fan();
  private readonly sized = new ShapeList();
  /** The sprite's centre, from the position of the laser in hand. */
  private readonly centre = new Point();

  constructor(store: Store) {
    this.store = store;
  }

  /** Takes a row as the other object. */
  cover(cells: Float64Array, row: number): void {
    const { store, other } = this;
    const { outline, trailTicks, group } = store.kinds[cells[row + Mover.Kind] | 0];
    const table = store.tables[group];
    const slot = cells[row + Mover.Slot] | 0;
    this.coverPath(cells, row, other);
    if (cells[row + Mover.Plain] === 1 && !(table.flags[slot] & Flag.Mirrored)) {
      other.x += outline.shapeX;
      other.y += outline.shapeY;
      other.halfWidth += outline.halfWidth;
      other.halfHeight += outline.halfHeight;
      other.radius += outline.cornerRadius;
      return;
    }
    other.x += table.flags[slot] & Flag.Mirrored ? 0 - outline.centreX : outline.centreX;
    other.y += outline.centreY;
    other.radius += trailTicks === 0 ? this.sized.size(store, table, slot).radius * (1 + Slack.Share) : Infinity;
  }

  /** Takes a point at the centre of a ship's sprite as the other object, for the caller to add a radius to. */
  coverCentre(cells: Float64Array, row: number): void {
    const { outline } = this.store.kinds[cells[row + Mover.Kind] | 0];
    this.coverPath(cells, row, this.other);
    this.other.x += outline.centreX;
    this.other.y += outline.centreY;
  }

  /** Whether a laser can't meet the other object. From then on `shapes` places only the pieces of a curved one that may. */
  passesBy(cells: Float64Array, row: number, { outline, trailTicks, group }: KindRules, shapes: ShapeList): boolean {
    const { store, fan, centre } = this;
    const table = store.tables[group];
    const slot = cells[row + Mover.Slot] | 0;
    const { scale, beam, radius } = this.sized.size(store, table, slot);
    this.coverPath(cells, row, fan);
    fan.x += centre.x = table.flags[slot] & Flag.Mirrored ? 0 - outline.centreX : outline.centreX;
    fan.y += centre.y = outline.centreY;
    const isPlain = cells[row + Mover.Plain] === 1;
    const angle = isPlain ? 0 : cells[row + Mover.Angle1];
    fan.radius += outline.cornerRadius * scale + radius * (1 + Math.abs(angle)) * Slack.Share;
    if (trailTicks === 0) {
      fan.length = beam;
      fan.angle = angle;
      fan.turn = isPlain ? 0 : shortestTurn(angle - cells[row + Mover.Angle0]);
      return fan.misses(this.other);
    }
    const trail = trailOf(store, table, slot);
    const stretch = (shapes.stretch ??= new Stretch());
    const isNear = stretch.takeNear(store.heap.cells, trail, fan, centre, this.other);
    store.workLeft -= (pointsIn(store.heap.cells, trail) - (stretch.end - stretch.first)) >> 2;
    return !isNear;
  }

  /** Sets a zone to the box around the path of the object's position, with only some slack as its radius. */
  private coverPath(cells: Float64Array, row: number, zone: Zone): void {
    const x = (cells[row + Mover.X0] + cells[row + Mover.X1]) * 0.5;
    const y = (cells[row + Mover.Y0] + cells[row + Mover.Y1]) * 0.5;
    const across = Math.abs(cells[row + Mover.X0] - x);
    const down = Math.abs(cells[row + Mover.Y0] - y);
    zone.x = x;
    zone.y = y;
    zone.halfWidth = across;
    zone.halfHeight = down;
    zone.radius = Slack.Least + (Math.abs(x) + Math.abs(y) + across + down) * Slack.Share;
    if (cells[row + Mover.Plain] === 1) return;
    const bends = this.store.movers.bends.cells;
    for (let bend = cells[row + Mover.FirstBend] | 0; bend < cells[row + Mover.LastBend]; bend += Bend.Size) {
      zone.halfWidth = Math.max(zone.halfWidth, Math.abs(bends[bend + Bend.X] - x));
      zone.halfHeight = Math.max(zone.halfHeight, Math.abs(bends[bend + Bend.Y] - y));
    }
  }
}
