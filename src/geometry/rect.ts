/** Where each anchor lies in a sprite, as fractions of its width and height. */
export const ANCHORS = {
  center: [0.5, 0.5],
  left: [0, 0.5],
  right: [1, 0.5],
  top: [0.5, 0],
  bottom: [0.5, 1],
  'top-left': [0, 0],
  'top-right': [1, 0],
  'bottom-left': [0, 1],
  'bottom-right': [1, 1],
} as const;

/** The point of a sprite that is placed at its position. */
export type Anchor = keyof typeof ANCHORS;

/** An axis-aligned rectangle with left ≤ right and top ≤ bottom. Methods change it in place and return it. */
export class Rect {
  /** The least x. */
  left = NaN;
  /** The least y. */
  top = NaN;
  /** The greatest x. */
  right = NaN;
  /** The greatest y. */
  bottom = NaN;

  /** Takes two opposite corners in any order; all zeros by default. */
  constructor(left = 0, top = 0, right = 0, bottom = 0) {
    this.set(left, top, right, bottom);
  }

  /** The rectangle around a centre. */
  static fromCenter(x: number, y: number, halfWidth: number, halfHeight: number): Rect {
    return new Rect(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
  }

  /** The rectangle of a sprite whose anchor stands at (x, y). */
  static fromSprite(x: number, y: number, width: number, height: number, anchor: Anchor = 'center'): Rect {
    if (!Object.hasOwn(ANCHORS, anchor)) {
      throw new RangeError(`unknown anchor "${anchor}"; use one of ${Object.keys(ANCHORS).join(', ')}`);
    }
    const [across, down] = ANCHORS[anchor];
    return new Rect(x - width * across, y - height * down, x + width * (1 - across), y + height * (1 - down));
  }

  /** From left to right. */
  get width(): number {
    return this.right - this.left;
  }

  /** From top to bottom. */
  get height(): number {
    return this.bottom - this.top;
  }

  /** Takes two opposite corners in any order. */
  set(left: number, top: number, right: number, bottom: number): this {
    // Adding 0 turns -0 into 0, so that equal rectangles compare and print alike.
    this.left = Math.min(left, right) + 0;
    this.top = Math.min(top, bottom) + 0;
    this.right = Math.max(left, right) + 0;
    this.bottom = Math.max(top, bottom) + 0;
    return this;
  }

  /** Moves it. */
  shift(dx: number, dy: number): this {
    return this.set(this.left + dx, this.top + dy, this.right + dx, this.bottom + dy);
  }

  /** Negates x. */
  mirrorX(): this {
    return this.set(-this.right, this.top, -this.left, this.bottom);
  }

  /** Negates y. */
  mirrorY(): this {
    return this.set(this.left, -this.bottom, this.right, -this.top);
  }

  /** Grows it by that much on each side. Shrunk too far, an axis collapses to its midpoint. */
  inflate(x: number, y: number): this {
    const midX = (this.left + this.right) / 2;
    const midY = (this.top + this.bottom) / 2;
    return this.set(
      Math.min(this.left - x, midX),
      Math.min(this.top - y, midY),
      Math.max(this.right + x, midX),
      Math.max(this.bottom + y, midY),
    );
  }

  /** Shrinks it by that much on each side. Shrunk too far, an axis collapses to its midpoint. */
  deflate(x: number, y: number): this {
    return this.inflate(-x, -y);
  }

  /** Copies another rectangle's values into this one. */
  copy(other: Readonly<Rect>): this {
    return this.set(other.left, other.top, other.right, other.bottom);
  }

  /** Makes a new one with the same values. */
  clone(): Rect {
    return new Rect(this.left, this.top, this.right, this.bottom);
  }

  /** Whether the two overlap or touch. */
  intersects(other: Readonly<Rect>): boolean {
    return this.left <= other.right && other.left <= this.right && this.top <= other.bottom && other.top <= this.bottom;
  }

  /** Whether the two share some area. Touching edges don't count. */
  overlaps(other: Readonly<Rect>): boolean {
    return (
      Math.max(this.left, other.left) < Math.min(this.right, other.right) &&
      Math.max(this.top, other.top) < Math.min(this.bottom, other.bottom)
    );
  }

  /** Whether a point is inside. The left and top edges count as inside; the right and bottom ones don't. */
  contains(x: number, y: number): boolean {
    return this.left <= x && x < this.right && this.top <= y && y < this.bottom;
  }
}
