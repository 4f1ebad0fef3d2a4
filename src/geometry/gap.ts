/** Quick proofs that shapes are apart, which spare the exact sweep. None of them ever claims too much room. */
import type { PlacedShape } from './sweep.ts';
import { sinDeg } from './trig.ts';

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

const enum Sines {
  /** In a whole turn. A quarter more follow, for the cosines. */
  Count = 2048,
  Quarter = Count / 4,
}

let sines: Float32Array | undefined;

/** All that a line covers while it turns about one end, and that end stays within a zone whose radius is its thickness. */
export class Fan extends Zone {
  length = NaN;
  /** The direction in which it ends, and the degrees that it turned by to get there. */
  angle = NaN;
  turn = NaN;
  private readonly sines = (sines ??= Float32Array.from({ length: Sines.Count + Sines.Quarter }, (_, i) =>
    sinDeg((i * 360) / Sines.Count),
  ));

  misses(zone: Zone): boolean {
    const { length, turn, sines } = this;
    const x = zone.x - this.x;
    const y = zone.y - this.y;
    const halfWidth = zone.halfWidth + this.halfWidth;
    const halfHeight = zone.halfHeight + this.halfHeight;
    const radius = zone.radius + this.radius;
    const farX = Math.abs(x) + halfWidth;
    const farY = Math.abs(y) + halfHeight;
    const furthest = Math.sqrt(farX * farX + farY * farY) + radius;
    // A direction near the middle of the turn. The line is never more radians from it than `spread`.
    const index = Math.floor((this.angle - turn * 0.5) * (Sines.Count / 360) + 0.5) & (Sines.Count - 1);
    const spread = Math.abs(turn) * (1 / 114) + 3.2 / Sines.Count;
    const sin = sines[index];
    const cos = sines[index + Sines.Quarter];
    // Only the part of the line that is no further out than the zone could touch it, and that swings less than the tip.
    const room = radius + spread * furthest;
    const tipRoom = radius + spread * length + 1e-6 * furthest;
    const beside = Math.abs(x * cos + y * sin) - (Math.abs(cos) * halfWidth + Math.abs(sin) * halfHeight);
    const along = Math.abs(x * sin - y * cos - length * 0.5) - length * 0.5;
    const beyond = along - (Math.abs(sin) * halfWidth + Math.abs(cos) * halfHeight);
    // Which of these holds can't be predicted, but that one does mostly can.
    return (+(beside > room) | +(beyond > room) | +(beside > tipRoom) | +(beyond > tipRoom)) !== 0;
  }
}
