/** Slots that one call of `advance` may cover, which is also the most that it can list. */
export const enum Batch {
  Slots = 4096,
}

/** The cells of `Kernel.boxes`. Their values stay within ±1e300. */
export const enum Box {
  NearLeft,
  NearTop,
  NearRight,
  NearBottom,
  SafeLeft,
  SafeTop,
  SafeRight,
  SafeBottom,
  Cells,
}

/** Owns a table's position and velocity columns, and moves them. */
export interface Kernel {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  readonly boxes: Float64Array;
  /** The slots that `advance` listed, in order. */
  readonly found: Int32Array;
  /**
   * Moves the slots from `from` up to `to`. Lists those that end in the near box, edges included, or not strictly inside
   * the safe one, and perhaps some that miss by a hair. Returns how many it listed.
   */
  advance(from: number, to: number): number;
}
