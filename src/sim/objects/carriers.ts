/**
 * Small objects that carry fractions into and out of the calls that run for every bullet. V8 allocates for each
 * fractional argument or result of a call that it doesn't inline, and collecting that garbage would cost frames. A module
 * makes the carriers that it needs, fills one in just before a call, and keeps nothing in it.
 *
 * They are classes because V8 shares one layout among all literals with the same keys, and boxes its numbers for good once
 * any of them has held something else. Fields start as NaN so that they are laid out as fractions from the start.
 */

export class Amount {
  value = NaN;
}

export class Point {
  x = NaN;
  y = NaN;
}

/** Where and how an object starts. */
export class Launch extends Point {
  direction = NaN;
  speed = NaN;
  /** How far from that place, along its direction. */
  distance = NaN;

  constructor() {
    super();
    this.distance = 0;
  }
}

/** An object's centre, and that of what it aims at. */
export class Sighting extends Point {
  targetX = NaN;
  targetY = NaN;
}
