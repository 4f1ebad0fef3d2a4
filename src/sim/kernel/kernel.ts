/** Slots that one call of `advance` may cover, which is also the most that it can list. */
export const enum Batch {
  Slots = 4096,
}

/** The cells of `Kernel.boxes`. Each box is a centre and two half extents. */
export const enum Box {
  NearX,
  NearY,
  NearWidth,
  NearHeight,
  SafeX,
  SafeY,
  SafeWidth,
  SafeHeight,
  Cells,
}

/** Owns a table's position and velocity columns, and moves them. */
export interface Kernel {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  readonly boxes: Float64Array;
  /** What `advance` listed, three numbers each: the slot, and the x and y that it came from. */
  readonly found: Float64Array;
  /** Makes room for more slots, keeping the first `used`. All the arrays are replaced. */
  grow(capacity: number, used: number): void;
  /** Moves the slots from `from` (even) up to `to`, and lists those that end in the near box or not in the safe one. */
  advance(from: number, to: number): number;
}
