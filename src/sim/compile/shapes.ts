import { flawOf } from '../../geometry/convex.ts';
import { Rect } from '../../geometry/rect.ts';
import type { PlacedShape } from '../../geometry/sweep.ts';
import { cosDeg, hypot, sinDeg } from '../../geometry/trig.ts';
import { leftOut, WITH_LASERS, WITH_POLYGONS } from '../base/features.ts';
import { MOST_POINTS, MOST_SHAPES, SHAPES } from '../definition/kind-parts.ts';
import type { Kind, Pair, Polygon, Shape } from '../definition/kind.ts';
import { PARTS } from '../definition/parts.ts';
import { FieldReader, innerFields } from './field-reader.ts';
import type { Validator } from './validator.ts';

const SHAPE_FIELDS = { ...SHAPES.box, ...SHAPES.circle, ...SHAPES.capsule };

/** A polygon is the box around it, with its corners given in that box's terms. So it is placed as any box is. */
function compilePolygon(shape: Polygon, [x, y]: Pair, angle: number, at: Validator): PlacedShape {
  const points = at.list('points', shape.points);
  const spot = at.spot('points', shape);
  if (points.length < 3 || points.length > MOST_POINTS)
    at.fail(`a polygon needs from 3 to ${MOST_POINTS} points, not ${points.length}`, spot);
  const pairs = points.map((point) => at.pair('a point of a polygon', point));
  const flaw = flawOf(pairs);
  if (flaw !== undefined) at.fail(`the polygon ${flaw}`, spot);
  const [[middleX, halfWidth], [middleY, halfHeight]] = [0, 1].map((axis) => {
    const places = pairs.map((pair) => pair[axis]);
    return [(Math.max(...places) + Math.min(...places)) / 2, (Math.max(...places) - Math.min(...places)) / 2];
  });
  const [sin, cos] = [sinDeg(angle), cosDeg(angle)];
  return {
    x: x + (middleX * cos - middleY * sin),
    y: y + (middleX * sin + middleY * cos),
    ux: halfWidth * cos,
    uy: halfWidth * sin,
    vx: 0 - halfHeight * sin,
    vy: halfHeight * cos,
    radius: 0,
    corners: pairs.map(([across, down]) => [(across - middleX) / halfWidth, (down - middleY) / halfHeight]),
  };
}

export function compileShape(shape: Shape, at: Validator): PlacedShape {
  at.choice('shape', at.object('a hit shape', shape).shape, Object.keys(SHAPES));
  const fields = new FieldReader(SHAPE_FIELDS, shape, at);
  const [x, y] = fields.pair('offset');
  if (shape.shape === 'polygon') {
    if (!WITH_POLYGONS) throw leftOut('polygons');
    return compilePolygon(shape, [x, y], fields.number('angle'), at);
  }
  const radius = shape.shape === 'box' ? 0 : fields.number('radius');
  if (shape.shape === 'circle') return { x, y, ux: 0, uy: 0, vx: 0, vy: 0, radius };
  const [width, height] = shape.shape === 'box' ? fields.pair('size') : [0, fields.number('length')];
  const angle = fields.number('angle');
  const [sin, cos] = [sinDeg(angle) / 2, cosDeg(angle) / 2];
  return { x, y, ux: width * cos, uy: width * sin, vx: 0 - height * sin, vy: height * cos, radius };
}

const sizeOf = (kind: Kind, at: Validator): Pair => new FieldReader(PARTS.kind, kind, at).pair('size');

function writtenShapes(kind: Kind, at: Validator): readonly Shape[] {
  const { hit, laser, trail } = kind;
  if (WITH_LASERS && [hit, laser, trail].filter((part) => part !== undefined).length > 1) {
    at.fail('it can have only one of hit, laser and trail');
  }
  if (WITH_LASERS && laser !== undefined) {
    const fields = innerFields('laser', PARTS.laser, laser, at);
    const length = fields.number('length');
    const radius = fields.number('width') / 2;
    return [{ shape: 'capsule', length, radius, offset: [0, -length / 2] }];
  }
  if (WITH_LASERS && trail !== undefined) {
    return [{ shape: 'circle', radius: innerFields('trail', PARTS.trail, trail, at).number('width') / 2 }];
  }
  if (hit === undefined) return [{ shape: 'box', size: sizeOf(kind, at) }];
  const shapes: readonly Shape[] = Array.isArray(hit) ? hit : [hit];
  if (shapes.length > MOST_SHAPES) at.fail(`it has more than ${MOST_SHAPES} hit shapes`);
  return shapes;
}

function includeCorners(bounds: Rect, { x, y, ux, uy, vx, vy }: PlacedShape, corners: readonly Pair[]): void {
  for (let i = 0; i < corners.length; i++) {
    const across = x + (corners[i][0] * ux + corners[i][1] * vx);
    const down = y + (corners[i][0] * uy + corners[i][1] * vy);
    bounds.left = Math.min(bounds.left, across);
    bounds.top = Math.min(bounds.top, down);
    bounds.right = Math.max(bounds.right, across);
    bounds.bottom = Math.max(bounds.bottom, down);
  }
}

/** Grows a rectangle to hold a shape. */
export function include(bounds: Rect, shape: PlacedShape): void {
  if (WITH_POLYGONS && shape.corners !== undefined) return includeCorners(bounds, shape, shape.corners);
  const halfWidth = Math.abs(shape.ux) + Math.abs(shape.vx) + shape.radius;
  const halfHeight = Math.abs(shape.uy) + Math.abs(shape.vy) + shape.radius;
  bounds.left = Math.min(bounds.left, shape.x - halfWidth);
  bounds.top = Math.min(bounds.top, shape.y - halfHeight);
  bounds.right = Math.max(bounds.right, shape.x + halfWidth);
  bounds.bottom = Math.max(bounds.bottom, shape.y + halfHeight);
}

/** Turns a rectangle inside out, so that the first `include` decides it. */
export function empty(bounds: Rect): Rect {
  bounds.left = bounds.top = Infinity;
  bounds.right = bounds.bottom = -Infinity;
  return bounds;
}

/** A kind's sprite rectangle and hit shapes, with what the fast paths want to know about them. */
export class Outline {
  /** Around the object's position. */
  readonly sprite: Rect;
  /** The sprite's centre, from the object's position. Shapes are placed from it and turn about it. */
  readonly centreX: number = NaN;
  readonly centreY: number = NaN;
  /** Never empty: a kind that touches nothing has its sprite's box here, for the edge of the field. */
  readonly shapes: readonly PlacedShape[];
  /** It can touch something. */
  readonly solid: boolean;
  /** Of all the shapes, around the object's position, unturned. */
  readonly bounds = empty(new Rect());
  /** Around both the sprite and those bounds. */
  readonly whole: Rect;
  /** How far the shapes reach from the sprite's centre, however they are turned. */
  readonly radius: number = NaN;
  /** Turning changes nothing. */
  readonly round: boolean;
  /** It is one upright shape, which the next five describe from the object's position. */
  readonly simple: boolean;
  readonly shapeX: number = NaN;
  readonly shapeY: number = NaN;
  readonly halfWidth: number = NaN;
  readonly halfHeight: number = NaN;
  readonly cornerRadius: number = NaN;

  constructor(kind: Kind, touching: boolean, at: Validator) {
    const written = writtenShapes(kind, at).map((shape) => compileShape(shape, at));
    const around = written.length > 0 ? empty(new Rect()) : new Rect();
    for (const shape of written) include(around, shape);
    const [width, height] =
      kind.size === undefined ? [around.width, kind.laser ? around.width : around.height] : sizeOf(kind, at);
    const anchor = PARTS.kind.anchor.choices[new FieldReader(PARTS.kind, kind, at).choice('anchor')];
    this.sprite = Rect.fromSprite(0, 0, width, height, anchor);
    this.centreX = (this.sprite.left + this.sprite.right) / 2;
    this.centreY = (this.sprite.top + this.sprite.bottom) / 2;

    // Where shapes must overlap to be in contact, one with no area can never be.
    const usable = written.filter((s) => touching || s.radius > 0 || s.ux * s.vy !== s.uy * s.vx);
    this.solid = usable.length > 0;
    this.shapes = this.solid ? usable : [compileShape({ shape: 'box', size: [width, height] }, at)];
    this.radius = 0;
    for (const s of this.shapes) {
      include(this.bounds, s);
      const corner = Math.max(hypot(s.ux + s.vx, s.uy + s.vy), hypot(s.ux - s.vx, s.uy - s.vy));
      this.radius = Math.max(this.radius, hypot(s.x, s.y) + corner + s.radius);
    }
    this.bounds.shift(this.centreX, this.centreY);
    const { sprite, bounds } = this;
    this.whole = new Rect(
      Math.min(sprite.left, bounds.left),
      Math.min(sprite.top, bounds.top),
      Math.max(sprite.right, bounds.right),
      Math.max(sprite.bottom, bounds.bottom),
    );
    // A laser of no length may yet grow.
    this.round =
      !kind.laser && this.shapes.every((s) => [s.x, s.y, s.ux, s.uy, s.vx, s.vy].every((value) => value === 0));
    const [first] = this.shapes;
    this.simple =
      !kind.trail &&
      !first.corners &&
      this.shapes.length === 1 &&
      first.ux * first.uy === 0 &&
      first.vx * first.vy === 0;
    this.shapeX = this.centreX + first.x;
    this.shapeY = this.centreY + first.y;
    this.halfWidth = Math.abs(first.ux) + Math.abs(first.vx);
    this.halfHeight = Math.abs(first.uy) + Math.abs(first.vy);
    this.cornerRadius = first.radius;
  }
}
