import type { PlacedShape } from '../../geometry/sweep.ts';

type HalfAxis = readonly [x: number, y: number];

/**
 * The ship positions, relative to a hazard's centre, at which the two touch: the Minkowski sum of their hit shapes. The
 * region is convex and symmetric about its centre.
 */
export class HitRegion {
  /** Half the size of its bounding box. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** Half its width where it is narrowest. */
  readonly thickness: number;
  readonly radius: number;
  /** It is an axis-aligned box, perhaps with round corners. */
  readonly upright: boolean;
  private readonly halfAxes: readonly HalfAxis[];
  /** Six numbers for each side of the polygon: its two ends, and its outward offset by `radius`. Empty if upright. */
  private readonly sides: number[] = [];
  private transposedCopy: HitRegion | undefined;

  static of(a: PlacedShape, b: PlacedShape): HitRegion {
    const halfAxes = [a, b].flatMap(({ ux, uy, vx, vy }): HalfAxis[] => [
      [ux, uy],
      [vx, vy],
    ]);
    return new HitRegion(halfAxes, a.radius + b.radius);
  }

  private constructor(halfAxes: readonly HalfAxis[], radius: number) {
    this.halfAxes = halfAxes.filter(([x, y]) => x !== 0 || y !== 0);
    this.radius = radius;
    this.upright = halfAxes.every(([x, y]) => x * y === 0);
    this.halfWidth = this.extent(1, 0);
    this.halfHeight = this.extent(0, 1);
    this.thickness = Math.min(this.halfWidth, this.halfHeight);
    if (this.upright) return;
    for (const [x, y] of this.halfAxes) {
      const length = Math.sqrt(x * x + y * y);
      this.thickness = Math.min(this.thickness, this.extent(-y / length, x / length));
      this.addSides(x / length, y / length);
    }
  }

  /** The unit vector along which it is longest. */
  get axis(): HalfAxis {
    if (this.upright) return [1, 0];
    const lengths = this.halfAxes.map(([x, y]) => Math.sqrt(x * x + y * y));
    const longest = lengths.indexOf(Math.max(...lengths));
    return [this.halfAxes[longest][0] / lengths[longest], this.halfAxes[longest][1] / lengths[longest]];
  }

  /** How far it reaches along a unit vector. */
  extent(x: number, y: number): number {
    let sum = this.radius;
    for (const span of this.halfAxes) sum += Math.abs(span[0] * x + span[1] * y);
    return sum;
  }

  /** Its greatest x at height `y`, or -Infinity if it isn't there. Its least is `-right(-y)`. */
  right(y: number): number {
    const { radius, sides } = this;
    if (Math.abs(y) > this.halfHeight) return -Infinity;
    if (this.upright) {
      const corner = Math.abs(y) - (this.halfHeight - radius);
      if (corner <= 0) return this.halfWidth;
      return this.halfWidth - radius + Math.sqrt(Math.max(0, radius * radius - corner * corner));
    }
    let most = -Infinity;
    for (let i = 0; i < sides.length; i += 6) {
      const rise = y - sides[i + 1];
      if (Math.abs(rise) <= radius) most = Math.max(most, sides[i] + Math.sqrt(radius * radius - rise * rise));
      const along = (rise - sides[i + 5]) / (sides[i + 3] - sides[i + 1]);
      if (along >= 0 && along <= 1) most = Math.max(most, sides[i] + sides[i + 4] + along * (sides[i + 2] - sides[i]));
    }
    return most;
  }

  /** With x and y swapped. */
  transposed(): HitRegion {
    return (this.transposedCopy ??= new HitRegion(
      this.halfAxes.map(([x, y]) => [y, x]),
      this.radius,
    ));
  }

  /** Adds the two sides parallel to a unit vector. All sides wind the same way, so that each corner starts one. */
  private addSides(alongX: number, alongY: number): void {
    let [x, y, half] = [0, 0, 0];
    for (const [spanX, spanY] of this.halfAxes) {
      const across = alongX * spanY - alongY * spanX;
      const along = Math.abs(alongX * spanX + alongY * spanY);
      if (Math.abs(across) <= along * 1e-14) half += along;
      else [x, y] = [x + Math.sign(across) * spanX, y + Math.sign(across) * spanY];
    }
    const [dx, dy] = [half * alongX, half * alongY];
    const side = [x - dx, y - dy, x + dx, y + dy, -alongY * this.radius, alongX * this.radius];
    this.sides.push(...side, ...side.map((value) => -value));
  }
}
