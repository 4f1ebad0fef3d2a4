/** What the kernel and the JavaScript around it agree on. AssemblyScript reads this file too, so it holds only enums. */

/** The most that one call of `advance` deals with. */
export const enum Batch {
  Slots = 4096,
  /** Beyond these two, the kernel leaves contacts to `ContactFinder`. */
  Ships = Slots,
  Pairs = 4 * Ships,
  /** Slots that are this far apart share the place where a heading is remembered. */
  Headings = 16384,
  Targets = 48,
  /** The slots that `closeUp` takes at a time. */
  Gathered = 512,
}

/** The doubles of `Kernel.cells`: boxes as left, top, right and bottom, all within ±1e300, and then single values. */
export const enum Cell {
  /** Where an object may have touched something. */
  Hit = 0,
  /** Where the ship may have grazed or collected it. */
  Zone = 4,
  /** Around those two. */
  Near = 8,
  /** Nothing happens at the edge to an object that is in this one. */
  Safe = 12,
  Width = 16,
  Height,
  /** How far a position at the end of the tick can be from a box that its object touched. */
  Pad,
  /** The work that `nextTurn` did, and the greatest velocity along each axis that it set. */
  Work,
  StepX,
  StepY,
  /** The id of an object that is known to be alive, so that the lasers attached to it stay; or 0. */
  Parent,
  Size,
}

/** The integers of `Kernel.ints`. */
export const enum Int {
  /** The lengths of the two lists that `advance` made. */
  Near,
  AtEdge,
  /** The earliest waking time that `nextTurn` passed over. */
  Wake,
  /** How many objects it has turned that are yet to be tracked. `Kernel.atEdge` lists them. */
  ToTrack,
  /** 1 if it must leave all that turns to the general code: queries need to hear of those, or that list is full. */
  NoTracking,
  /** Not 0 if it has applied the rates of the object whose turn it found. */
  Begun,
  /** How many places are listed for shots to home in on, or -1; what choosing one counts as work; and 1 if it lacked them. */
  Targets,
  AimWork,
  WantsTargets,
  /** The side whose ships are all that the table's objects can touch, or -1. */
  Rivals,
  /** How many of them the kernel is to test against, and 1 once it has indexed them for this table and tick. */
  Ships,
  Indexed,
  /** The addresses of the heap, of the rivals' rows, and of the end of the contacts and of their room. */
  Heap,
  Rows,
  Found,
  FoundLimit,
  Size,
}

/** What is added to a slot in `Kernel.near`, after multiplying it by four. */
export const enum Listed {
  AtEdge = 1,
  /** It is in the zone, or for another reason the kernel can't be sure of all its contacts. */
  InDoubt = 2,
}

/** The doubles that describe a kind, as `Outline` does. */
export const enum KindCell {
  ShapeX,
  ShapeY,
  HalfWidth,
  HalfHeight,
  Radius,
  CentreX,
  CentreY,
  /** The age at which it vanishes. */
  Expiry,
  /** Its `hurtBy` with Trait added, in the low bits: 2^52 is added too. */
  Traits,
  Size,
}

/** The bits below these are for `hurtBy`, which has room for 16 sides. */
export const enum Trait {
  /** It needs no turn for its kind's sake, so the kernel may take those that only change its motion. */
  Glides = 1 << 16,
  Plain = 1 << 17,
  Wraps = 1 << 18,
  Bounces = 1 << 19,
  Turns = 1 << 20,
  ShapesTurn = 1 << 21,
  Steers = 1 << 22,
  /** It glides, but is tracked in every tick, as a laser or another large shot is. */
  Laser = 1 << 23,
}

/** A table's arrays, in the order of `Table.columns`: doubles, from Born on 32-bit integers, and from Kind on 16-bit ones. */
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
  Tasks,
  Origin,
  Stamp,
  Kind,
  Tag,
  Flags,
  BlockWake,
  Size,
}

/** The 32-bit words of a block of slots that is packed for the picture. See packing.ts. */
export const enum Pack {
  /** After its 512 slots' places or motions: the flags of all whose motion the columns did not tell, or 0 if there is none. */
  Posed = 1024,
  /** A byte for each kind: 1 if it turns, and 2 if only its sprite does. */
  Facings = Posed + 4,
  Size = Facings + 16384,
  /** In the second word of a motion: the angle is the object's whole angle, and the bits above say how far it turned. */
  Exact = 1 << 16,
  /** What the checksums multiply by. */
  Factor = 0x2c1b3c6d,
}

/** The doubles that the kernel's trigonometry needs. */
export const enum Constant {
  Large,
  RightAngle,
  Half,
  RadiansPerDegree,
  One,
  ToInteger,
  Sign,
  /** Eight pairs of the cosine's and the sine's Taylor coefficients, lowest power first. */
  Series,
  Arctangents = Series + 16,
  Size = Arctangents + 9,
}

/** Byte addresses in the WebAssembly memory, which starts with the cells. All that can grow comes after these. */
export const enum At {
  Scratch = Cell.Size * 8,
  Trig = Scratch + 48,
  Ints = Trig + Constant.Size * 8,
  /** For each table that a reference can name, the address of each Column. */
  Tables = (Ints + Int.Size * 4 + 15) & -16,
  Near = Tables + Column.Size * 32,
  AtEdge = Near + Batch.Slots * 4 + 16,
  /** For each 64 ships, 64 bins across and 64 down, each with a bit for the ships that reach into it. */
  Bins = AtEdge + Batch.Slots * 4 + 16,
  Pairs = Bins + Batch.Ships * 16,
  Times = Pairs + Batch.Pairs * 4 + 16,
  Packed = Times + Batch.Pairs * 8 + 16,
  /** For each of Batch.Headings, a direction with its bits inverted, and its unit vector. No result depends on them. */
  Headings = Packed + Pack.Size * 4,
  Targets = Headings + Batch.Headings * 24,
  Kinds = Targets + Batch.Targets * 16,
}

/** A terrain window: a square of square cells that lies on the map around the field. */
export const enum Grid {
  /** Cells along a side. Those of the outermost ring stand for all that is beyond, and count as solid. */
  Side = 128,
  /** Clearances have this many columns and rows, so that any two bytes are a cell's. Those beyond `Side` are 0. */
  Stride = 256,
  /** An octagon is eight 16-bit integers: its greatest x, y, x + y and x - y, and then the greatest of their negatives. */
  Octagon = 8,
  /** Those count parts of a cell, of which there are 2 to this power along its side. */
  Shift = 7,
}

/** The doubles that tell a terrain filter about one table in this tick. */
export const enum View {
  /** Added to a position before the move, these give its *spot*: pixels from the window's corner as the tick ends. */
  OffsetX,
  OffsetY,
  /** How far the camera moved. */
  MovedX,
  MovedY,
  /** Pixels along a cell's side: a power of two. */
  CellSize,
  /** An object whose spot has more clearance than this meets no ground. */
  Clearance,
  /** The columns and rows, both ends included, in which a spot is too far from the field's edge for a bounce there. */
  Left,
  Top,
  Right,
  Bottom,
  Size,
}

export const enum Speed {
  /** The search for an object that is slower than this along both axes is no work, so a filter may spare it. */
  Free = 64,
}

/** The 16-bit integers that describe a kind to a terrain filter. */
export const enum KindShort {
  /** How far its shapes reach from its position along an octagon's four axes, in parts of a cell. */
  Reach = 0,
  /** 1 if the ground does anything to it, and 1 if the field's edge may bounce it. */
  Meets = 4,
  Bounces,
  Size = 8,
}

/** Byte offsets in a terrain window's memory, which starts with the View. */
export const enum InWindow {
  /** For each cell, how many cells away the nearest one is that holds anything solid. */
  Clearances = 256,
  /** For each cell, the octagon around all that is solid in it, from the window's corner. */
  Octagons = Clearances + Grid.Stride * Grid.Stride,
  Kinds = Octagons + Grid.Side * Grid.Side * Grid.Octagon * 2,
}
