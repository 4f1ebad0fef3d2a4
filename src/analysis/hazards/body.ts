import type { PlacedShape } from '../../geometry/sweep.ts';

type Span = readonly [x: number, y: number];

/**
 * The places, around a hazard's centre, where the ship would meet it: the Minkowski sum of two hit shapes. It is convex,
 * and the same when turned by half a circle.
 */
export class Body {
  /** Of the box around it. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** Half its width where it is narrowest. */
  readonly thickness: number;
  readonly radius: number;
  /** It is an upright box, perhaps with round corners. */
  readonly upright: boolean;
  private readonly spans: readonly Span[];
  /** Unless it is upright, each side of the polygon: its two ends, then the offset of its rounded outline. */
  private readonly sides: number[] = [];
  private turned: Body | undefined;

  static of(a: PlacedShape, b: PlacedShape): Body {
    const spans = [a, b].flatMap(({ ux, uy, vx, vy }): Span[] => [
      [ux, uy],
      [vx, vy],
    ]);
    return new Body(spans, a.radius + b.radius);
  }

  private constructor(spans: readonly Span[], radius: number) {
    this.spans = spans.filter(([x, y]) => x !== 0 || y !== 0);
    this.radius = radius;
    this.upright = spans.every(([x, y]) => x * y === 0);
    this.halfWidth = this.extent(1, 0);
    this.halfHeight = this.extent(0, 1);
    this.thickness = Math.min(this.halfWidth, this.halfHeight);
    if (this.upright) return;
    for (const [x, y] of this.spans) {
      const length = Math.sqrt(x * x + y * y);
      this.thickness = Math.min(this.thickness, this.extent(-y / length, x / length));
      this.addSides(x / length, y / length);
    }
  }

  /** The unit vector along which it is longest. */
  get axis(): Span {
    if (this.upright) return [1, 0];
    const lengths = this.spans.map(([x, y]) => Math.sqrt(x * x + y * y));
    const longest = lengths.indexOf(Math.max(...lengths));
    return [this.spans[longest][0] / lengths[longest], this.spans[longest][1] / lengths[longest]];
  }

  /** How far it reaches along a unit vector. */
  extent(x: number, y: number): number {
    let sum = this.radius;
    for (const span of this.spans) sum += Math.abs(span[0] * x + span[1] * y);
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
  transposed(): Body {
    return (this.turned ??= new Body(
      this.spans.map(([x, y]) => [y, x]),
      this.radius,
    ));
  }

  /** Adds the two sides that lie along a unit vector, running the same way round so that each corner starts one. */
  private addSides(alongX: number, alongY: number): void {
    let [x, y, half] = [0, 0, 0];
    for (const [spanX, spanY] of this.spans) {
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
