/** Learns from their values what the axes of a gamepad with no standard mapping are, since the browser doesn't say. */

/** A bit for each direction of a d-pad, in the order of the standard gamepad's buttons. */
const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];

/** A hat is a d-pad on one axis: -1 is up, each eighth of a turn clockwise adds 2/7, and it rests outside -1 to 1. */
const HAT_DIRECTIONS = [UP, UP | RIGHT, RIGHT, DOWN | RIGHT, DOWN, DOWN | LEFT, LEFT, UP | LEFT];
/** Where Chromium on Windows and macOS lists a hat: as the last of ten axes. */
export const USUAL_HAT = 9;
/** How far a switch's reading may be from its exact value. */
const TOLERANCE = 0.02;
/** A smaller change is only a sensor's noise. */
export const NOISE = 0.1;
/** A stick that is let go, however worn, comes to rest nearer the middle than this. A pedal or throttle does not. */
const WIDEST_REST = 0.5;
/** A pedal passes through the middle, but does not stay there this long. */
const REST_MS = 150;

/** A missing or broken reading counts as the middle. */
export const axisAt = (axes: readonly number[], index: number): number =>
  Number.isFinite(axes[index]) ? axes[index] : 0;

/** One axis of a stick. It reads 0 until it has shown that it is one, and is not a pedal or stuck. */
export class StickAxis {
  private moved = false;
  private rested: boolean;
  private still: number;
  private stillSince = 0;

  constructor(private readonly first: number) {
    this.rested = Math.abs(first) < WIDEST_REST;
    this.still = first;
  }

  read(value: number, time: number): number {
    if (Math.abs(value - this.still) > NOISE / 2) {
      this.still = value;
      this.stillSince = time;
    }
    this.moved ||= Math.abs(value - this.first) > NOISE;
    this.rested ||= Math.abs(value) < WIDEST_REST && time - this.stillSince >= REST_MS;
    return this.moved && this.rested ? value : 0;
  }
}

/** An axis that may turn out to be a hat. */
export class Hat {
  /** It has been seen to rest as only a hat does. */
  certain = false;

  /** An axis that is `likely` to be a hat counts as one until it gives a value that no hat does. */
  constructor(private likely: boolean) {}

  read(value: number): number {
    const step = Math.round((value + 1) * 3.5);
    if (Math.abs(step / 3.5 - 1 - value) > TOLERANCE) {
      // A hat reads 0 until the pad's first report.
      this.likely &&= value === 0;
      return 0;
    }
    if (step >= 0 && step < HAT_DIRECTIONS.length) return this.certain || this.likely ? HAT_DIRECTIONS[step] : 0;
    this.certain = true;
    return 0;
  }
}

const isSwitch = (value: number): boolean => Math.abs(value - Math.round(value)) <= TOLERANCE;

/** Two axes that may be a d-pad, as Linux gives it: each is -1, 0 or 1, and both rest at 0. */
export class AxisPair {
  private rested = false;
  private analogue = false;

  read(x: number, y: number): number {
    this.analogue ||= !isSwitch(x) || !isSwitch(y);
    const directions = (y < -0.5 ? UP : y > 0.5 ? DOWN : 0) | (x < -0.5 ? LEFT : x > 0.5 ? RIGHT : 0);
    this.rested ||= directions === 0;
    return this.rested && !this.analogue ? directions : 0;
  }
}
