/** A frame as a flat list of quads, which either renderer can draw. */
import { WITH_CROWDS } from '../features.ts';
import type { CrowdData } from './crowd-data.ts';
import type { TexturePage } from './texture-page.ts';

/** A record is x, y, angle and a code. The code is a cell's number on the current page, plus the flags below. */
export const CELL = 0x7ffff;
/** Without it the angle is not read, so it need not be written. */
export const ROTATED = 1 << 19;
export const ADDITIVE = 1 << 20;
/** The next record is not a quad, but this one's horizontal scale, vertical scale and opacity, and its tint. */
export const STYLED = 1 << 21;
export const WHITE = 0xffffff;
/** Added to a tint, it gives a negative number, which no code is. */
export const TINT_OFFSET = -0x1000000;

/** Records in a row of the data texture. The list always holds whole rows. */
export const ROW_LENGTH = 2048;

const DEGREES = 180 / Math.PI;

/**
 * Set the fields, which act like a pen, and then call `put` or `line`. They are not arguments because JavaScript
 * engines allocate for each fractional number passed to a function that is not inlined.
 */
export class QuadBatch {
  x = 0.5;
  y = 0.5;
  angle = 0.5;
  scaleX = 0.5;
  scaleY = 0.5;
  opacity = 0.5;
  /** An object's own colour and opacity, which multiply all that it is drawn with. `resetStyle` leaves them. */
  tint = WHITE;
  fade = 0.5;
  /** The other end of a `line`. */
  toX = 0.5;
  toY = 0.5;
  /** The screen shake's offset. */
  shakeX = 0.5;
  shakeY = 0.5;

  count = 0;
  floats = new Float32Array(ROW_LENGTH * 4);
  /** A run is a stretch of records that use one page. `pages` and `starts` hold each run's page and first record. */
  runs = 0;
  readonly pages: TexturePage[] = [];
  readonly starts: number[] = [];
  /**
   * A run with a crowd stands for a stretch of its slots. Its one record is the first slot, the end, the pass, and minus
   * the number of quads for each slot.
   */
  readonly crowds: (CrowdData | undefined)[] = [];

  clear(): void {
    this.count = this.runs = this.shakeX = this.shakeY = 0;
    this.fade = 1;
  }

  usePage(page: TexturePage, crowd?: CrowdData): void {
    // A page that nothing was drawn from needs no run.
    if (this.runs > 0 && this.starts[this.runs - 1] === this.count) this.runs--;
    if (this.runs > 0 && this.pages[this.runs - 1] === page && !crowd && !this.crowds[this.runs - 1]) return;
    this.pages[this.runs] = page;
    this.crowds[this.runs] = crowd;
    this.starts[this.runs++] = this.count;
  }

  endOf(run: number): number {
    return run + 1 < this.runs ? this.starts[run + 1] : this.count;
  }

  /** Resets the angle, scale and opacity. */
  resetStyle(): void {
    this.angle = 0;
    this.scaleX = this.scaleY = this.opacity = 1;
  }

  reserve(records: number): void {
    const needed = (this.count + records) * 4;
    if (needed <= this.floats.length) return;
    const floats = new Float32Array(Math.ceil((needed * 1.5) / (ROW_LENGTH * 4)) * ROW_LENGTH * 4);
    floats.set(this.floats);
    this.floats = floats;
  }

  put(code: number): void {
    this.reserve(2);
    const { floats } = this;
    const at = this.count++ * 4;
    floats[at] = this.x;
    floats[at + 1] = this.y;
    // What has spun for hours has an angle too large for a float.
    floats[at + 2] = this.angle - Math.trunc(this.angle / 360) * 360;
    floats[at + 3] = code | ROTATED;
    const opacity = this.opacity * this.fade;
    if (this.scaleX === 1 && this.scaleY === 1 && opacity === 1 && this.tint === WHITE) return;
    this.count++;
    floats[at + 3] = code | ROTATED | STYLED;
    floats[at + 4] = this.scaleX;
    floats[at + 5] = this.scaleY;
    floats[at + 6] = opacity;
    floats[at + 7] = this.tint + TINT_OFFSET;
  }

  /** Has the shader draw the objects of one pass among some of a crowd's slots. None has more than `parts` sprites. */
  putCrowd(crowd: CrowdData, from: number, to: number, pass: number, parts: number): void {
    if (!WITH_CROWDS) return;
    const page = this.pages[this.runs - 1];
    this.usePage(page, crowd);
    this.reserve(1);
    const { floats } = this;
    const at = this.count++ * 4;
    floats[at] = from;
    floats[at + 1] = to;
    floats[at + 2] = pass;
    floats[at + 3] = -parts;
    this.usePage(page);
  }

  /** Stretches a cell that spans y from -1 to 0 from the pen to (toX, toY), and moves the pen there. */
  line(code: number): void {
    const dx = this.toX - this.x;
    const dy = this.toY - this.y;
    this.angle = Math.atan2(dx, -dy) * DEGREES;
    this.scaleY = Math.sqrt(dx * dx + dy * dy);
    this.put(code);
    this.x = this.toX;
    this.y = this.toY;
  }

  /** Draws a circle of lines around the pen, through (toX, toY). */
  ring(code: number): void {
    const { x, y } = this;
    let dx = this.toX - x;
    let dy = this.toY - y;
    const sides = Math.min(96, 6 + Math.ceil(6 * Math.sqrt(Math.sqrt(dx * dx + dy * dy))));
    const cos = Math.cos((2 * Math.PI) / sides);
    const sin = Math.sin((2 * Math.PI) / sides);
    this.x = this.toX;
    this.y = this.toY;
    for (let side = 0; side < sides; side++) {
      const turned = dx * cos - dy * sin;
      dy = dx * sin + dy * cos;
      dx = turned;
      this.toX = x + dx;
      this.toY = y + dy;
      this.line(code);
    }
  }
}
