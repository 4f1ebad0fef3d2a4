/** AssemblyScript reads this file too, so it holds only numbers. */

/** Ticks a second, unless the game sets its `tickRate`. */
export const DEFAULT_TICK_RATE = 60;

export const enum Time {
  /** A tick that never comes. It fits the 31-bit integers that engines keep unboxed. */
  Never = 0x3fffffff,
}
