/** Quick proofs that shapes are apart, which spare the exact sweep. None of them ever claims too much room. */
import type { PlacedShape } from './sweep.ts';
import { Heading } from './trig.ts';

/** An upright box with round corners: all that is within `radius` of the box. */
export class Zone {
  x = NaN;
  y = NaN;
  halfWidth = NaN;
  halfHeight = NaN;
  radius = NaN;
}

/** A least distance between two shapes: the widest space between their shadows on the axes of either. */
export class Gap {
  /** The second shape's centre minus the first's. */
  x = NaN;
  y = NaN;
  /** After `measure`. It may be negative. */
  width = NaN;

  measure(a: PlacedShape, b: PlacedShape): void {
    this.width = 0;
    this.widen(a, b);
    this.widen(b, a);
    this.width -= a.radius + b.radius;
  }

  /** Tries the two axes of `a`, whose half-axes are at right angles. A circle's axis points at the other shape. */
  private widen(a: PlacedShape, b: PlacedShape): void {
    const { x, y } = this;
    let ex = a.vx;
    let ey = a.vy;
    if (ex === 0 && ey === 0) {
      const round = a.ux === 0 && a.uy === 0;
      ex = round ? x : a.ux;
      ey = round ? y : a.uy;
    }
    const length = Math.sqrt(ex * ex + ey * ey);
    if (!(length > 1e-9)) return;
    for (let axis = 0; axis < 2; axis++) {
      const ofA = Math.abs(ex * a.ux + ey * a.uy) + Math.abs(ex * a.vx + ey * a.vy);
      const ofB = Math.abs(ex * b.ux + ey * b.uy) + Math.abs(ex * b.vx + ey * b.vy);
      const width = (Math.abs(ex * x + ey * y) - ofA - ofB) / length;
      if (width > this.width) this.width = width;
      const turned = 0 - ey;
      ey = ex;
      ex = turned;
    }
  }
}

/** All that a line covers while it turns about one end, and that end stays within a zone whose radius is its thickness. */
export class Fan extends Zone {
  length = NaN;
  /** The direction in which it ends, and the degrees that it turned by to get there. */
  angle = NaN;
  turn = NaN;
  private readonly heading = new Heading();
  /** The direction that `heading` holds the vector of. */
  private middle = NaN;

  misses(zone: Zone): boolean {
    const { length, heading } = this;
    const x = zone.x - this.x;
    const y = zone.y - this.y;
    const halfWidth = zone.halfWidth + this.halfWidth;
    const halfHeight = zone.halfHeight + this.halfHeight;
    const radius = zone.radius + this.radius;
    const across = Math.abs(x);
    const down = Math.abs(y);
    if (across - halfWidth > length + radius || down - halfHeight > length + radius) return true;
    const middle = this.angle - this.turn / 2;
    if (middle !== this.middle) {
      this.middle = heading.direction = middle;
      heading.toVector();
    }
    // Only the part of the line that is no further out than the zone could touch it, and that swings less than the tip.
    const farX = across + halfWidth;
    const farY = down + halfHeight;
    const furthest = Math.sqrt(farX * farX + farY * farY) + radius;
    const room = radius + (Math.abs(this.turn) / 114) * (furthest < length ? furthest : length);
    const sin = Math.abs(heading.x);
    const cos = Math.abs(heading.y);
    const beside = Math.abs(x * heading.y - y * heading.x) - (cos * halfWidth + sin * halfHeight);
    const beyond = Math.abs(x * heading.x + y * heading.y - length / 2) - (sin * halfWidth + cos * halfHeight);
    return beside > room || beyond > room + length / 2;
  }
}
