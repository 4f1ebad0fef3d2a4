/** Finds cheaply that a laser passes the other object by, and which pieces of a curved one may not. */
import { Fan, Zone } from '../../geometry/gap.ts';
import { Point } from '../objects/carriers.ts';
import { pointsIn, Stretch, trailOf } from '../objects/trails.ts';
import { Bend, Mover } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import type { Stepper } from './stepper.ts';

const fan = /* @__PURE__ */ new Fan();
const head = /* @__PURE__ */ new Zone();
const centre = /* @__PURE__ */ new Point();
const other = /* @__PURE__ */ new Zone();

/** Sets a zone to the box around the path of the sprite's centre, with only the slack as its radius. */
function coverPath({ movers: { bends } }: Store, object: Stepper, zone: Zone): void {
  const { cells, row } = object;
  const x = (cells[row + Mover.X0] + cells[row + Mover.X1]) / 2;
  const y = (cells[row + Mover.Y0] + cells[row + Mover.Y1]) / 2;
  zone.x = x + object.centreX;
  zone.y = y + object.kind.outline.centreY;
  zone.halfWidth = Math.abs(cells[row + Mover.X0] - x);
  zone.halfHeight = Math.abs(cells[row + Mover.Y0] - y);
  zone.radius = object.slack;
  for (let bend = object.bend; bend < object.lastBend; bend += Bend.Size) {
    zone.halfWidth = Math.max(zone.halfWidth, Math.abs(bends.cells[bend + Bend.X] - x));
    zone.halfHeight = Math.max(zone.halfHeight, Math.abs(bends.cells[bend + Bend.Y] - y));
  }
}

/** Sets `other` to all that an object covers in the tick. */
function cover(store: Store, object: Stepper): void {
  const { outline, trailTicks } = object.kind;
  coverPath(store, object, other);
  if (!object.isPlain || object.isProbe) {
    other.radius += trailTicks === 0 || object.isProbe ? object.radius : Infinity;
    return;
  }
  other.x += object.side * (outline.shapeX - outline.centreX);
  other.y += outline.shapeY - outline.centreY;
  other.halfWidth += outline.halfWidth;
  other.halfHeight += outline.halfHeight;
  other.radius += outline.cornerRadius;
}

/**
 * Whether the first is a laser that can't meet the second. Call it once both have begun. From then on a curved one
 * places only the pieces that may.
 */
export function passesBy(store: Store, laser: Stepper, object: Stepper): boolean {
  const { kind, shapes } = laser;
  if (!kind.isLaser || laser.isProbe) return false;
  cover(store, object);
  const zone = kind.trailTicks === 0 ? fan : head;
  coverPath(store, laser, zone);
  zone.radius += kind.outline.cornerRadius * shapes.scale;
  if (zone === fan) {
    fan.length = shapes.beam;
    fan.angle = laser.cells[laser.row + Mover.Angle1];
    fan.turn = laser.turn;
    return fan.misses(other);
  }
  centre.x = laser.centreX;
  centre.y = kind.outline.centreY;
  const trail = trailOf(store, store.tables[kind.group], laser.slot);
  const stretch = (shapes.stretch ??= new Stretch());
  const isNear = stretch.takeNear(store.heap.cells, trail, head, centre, other);
  store.workLeft -= (pointsIn(store.heap.cells, trail) - (stretch.end - stretch.first)) >> 2;
  return !isNear;
}
