/** What the kernel and the JavaScript around it agree on. AssemblyScript reads this file too, so it holds only enums. */

/** Slots that one call of `advance` may cover, which is also the most that it can list. */
export const enum Batch {
  Slots = 2048,
}

/** The doubles of `Kernel.cells`. Each x is followed by its y, and all stay within ±1e300. */
export const enum Cell {
  /** The box around all places where an object may have touched something. */
  NearLeft,
  NearTop,
  NearRight,
  NearBottom,
  /** Nothing happens at the edge to an object that is strictly inside this box. */
  SafeLeft,
  SafeTop,
  SafeRight,
  SafeBottom,
  /** A place's column in `Kernel.map` is (x - MapLeft) * MapAcross + 1.001, held within 0 to 31. */
  MapLeft,
  MapTop,
  MapAcross,
  MapDown,
  /** Where the ship could graze or collect an object: a centre and half extents. */
  ZoneX,
  ZoneY,
  ZoneWidth,
  ZoneHeight,
  Size,
}

/** The integers of `Kernel.results`. */
export const enum Result {
  /** The lengths of the two lists that `advance` made. */
  Near,
  AtEdge,
  /** The earliest waking time that `nextTurn` passed over. */
  Wake,
  Size,
}

/** A table's arrays, in the order of `Table.columns`. */
export const enum Column {
  X,
  Y,
  Vx,
  Vy,
  Direction,
  Speed,
  Id,
  Life,
  Born,
  Wake,
  Extra,
  Origin,
  Kind,
  Tag,
  Flags,
  BlockWake,
  Size,
}

/** Byte addresses in the WebAssembly memory, which starts with the cells. The tables and the heap come after these. */
export const enum At {
  /** Doubles: the greatest velocity along each axis that `nextTurn` set, and the work that it did. */
  Step = Cell.Size * 8,
  Work = Step + 16,
  Scratch = Work + 16,
  /** Eight pairs of the cosine's and the sine's Taylor coefficients, lowest power first. */
  Series = Scratch + 48,
  Results = Series + 128,
  MapRows = Results + 16,
  /** For each table, the address of each Column. */
  Tables = MapRows + 128,
  Near = Tables + Column.Size * 16,
  AtEdge = Near + Batch.Slots * 4 + 16,
  /** A byte for each kind: 1 if it glides. */
  Kinds = AtEdge + Batch.Slots * 4 + 16,
}
