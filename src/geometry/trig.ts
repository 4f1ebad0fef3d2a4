/**
 * Trigonometry in degrees that gives the same bits on every engine, since it uses only + - * / and sqrt.
 * Degrees can be reduced exactly, so a right angle has a sine of exactly 1 and a cosine of exactly 0.
 */

const RADIANS_PER_DEGREE = 0.017453292519943295;
const DEGREES_PER_RADIAN = 57.29577951308232;
/** The arctangents of 0, 1/8, ... 1, in degrees. */
export const ARCTANGENTS = [
  0.0, 7.125016348901798, 14.036243467926479, 20.556045219583467, 26.56505117707799, 32.005383208083494,
  36.86989764584402, 41.18592516570965, 45.0,
];

/**
 * A direction and its vector. The numbers pass through fields because V8 allocates for every fractional argument or
 * result of a call that it doesn't inline.
 */
export class Heading {
  /** Degrees clockwise from up. */
  direction = 0;
  x = 0;
  y = 0;

  /** Sets x and y to the unit vector of the direction. */
  toVector(): void {
    const degrees = Math.abs(this.direction) < 1e9 ? this.direction : this.direction % 360;
    const quarters = Math.floor(degrees / 90 + 0.5);
    // Written as 0.5 * 180, not 90, or V8 would convert the product to an integer and back.
    const r = (degrees - quarters * 0.5 * 180) * RADIANS_PER_DEGREE;
    const q = r * r;
    // Taylor series. Within 45 degrees the first term left out is below 1e-17.
    const sinTail = -1 / 39916800 + q * (1 / 6227020800 + q * (-1 / 1307674368000 + q * (1 / 355687428096000)));
    const sin = r + r * q * (-1 / 6 + q * (1 / 120 + q * (-1 / 5040 + q * (1 / 362880 + q * sinTail))));
    const cosTail = -1 / 3628800 + q * (1 / 479001600 + q * (-1 / 87178291200 + q * (1 / 20922789888000)));
    const cos = 1 + q * (-1 / 2 + q * (1 / 24 + q * (-1 / 720 + q * (1 / 40320 + q * cosTail))));
    const across = quarters & 1 ? cos : sin;
    const down = quarters & 1 ? sin : 0 - cos;
    this.x = quarters & 2 ? 0 - across : across;
    this.y = quarters & 2 ? 0 - down : down;
  }

  /** Sets the direction to that of (x, y), from 0 up to 360. The zero vector points down. */
  toDirection(): void {
    const across = Math.abs(this.x);
    const along = Math.abs(this.y);
    const ratio = across === along ? (across === 0 ? 0 : 1) : Math.min(across, along) / Math.max(across, along);
    const eighths = (ratio * 8 + 0.5) | 0;
    const u = (ratio - eighths / 8) / (1 + (ratio * eighths) / 8);
    const q = u * u;
    const rest = u + u * q * (-1 / 3 + q * (1 / 5 + q * (-1 / 7 + q * (1 / 9 + q * (-1 / 11 + q * (1 / 13))))));
    const octant = ARCTANGENTS[eighths] + rest * DEGREES_PER_RADIAN;
    const quadrant = across > along ? 90 - octant : octant;
    const half = this.y < 0 ? quadrant : 180 - quadrant;
    const whole = this.x < 0 ? 360 - half : half;
    this.direction = whole === 360 ? 0 : whole;
  }
}

const scratch = /* @__PURE__ */ new Heading();

/** The sine of an angle in degrees, the same on every engine. */
export function sinDeg(degrees: number): number {
  scratch.direction = degrees;
  scratch.toVector();
  return scratch.x;
}

/** The cosine of an angle in degrees, the same on every engine. */
export function cosDeg(degrees: number): number {
  scratch.direction = degrees;
  scratch.toVector();
  return 0 - scratch.y;
}

/** The direction of a vector in degrees clockwise from up, from 0 up to 360: the portable `atan2`. */
export function directionOf(dx: number, dy: number): number {
  scratch.x = dx;
  scratch.y = dy;
  scratch.toDirection();
  return scratch.direction;
}

/** The length of a vector, the same on every engine. */
export function hypot(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** Wraps an angle into the range from -180 up to 180. */
export function shortestTurn(degrees: number): number {
  return degrees - 360 * Math.floor(degrees / 360 + 0.5);
}
