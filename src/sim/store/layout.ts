/**
 * What the cells of each sort of heap block hold, and the bits of the `flags` column. AssemblyScript reads this file
 * too, so it holds only enums.
 */

/** A reference to an object is its slot, shifted up by these bits, plus its table's index. */
export const enum Ref {
  GroupBits = 3,
  GroupMask = 7,
}

export const enum WakeBlock {
  /** Slots share one earliest waking time in blocks of 2 to this power. */
  Shift = 5,
}

/** The picture packs slots, and keeps track of their changes, in blocks. */
export const enum Block {
  Shift = 9,
  Slots = 512,
}

export const enum Work {
  /** What an object's turn counts towards `limits.work`, besides 1 for each of its tasks and what those do. */
  Turn = 4,
  /** What a contact counts. */
  Contact = 8,
}

/** There is room for 16. */
export const enum Flag {
  /** Removed; the slot is empty by the end of the tick. */
  Gone = 1,
  /** Its life ran out in this tick. */
  Dying = 2,
  Spent = Gone | Dying,
  Mirrored = 4,
  Grazed = 8,
  /** Spawned beyond the margin and not yet inside it. */
  Entering = 16,
  /** An item that is flying to the ship. */
  Attracted = 32,
  /** Vanishes when its threads have finished this tick. */
  Lingering = 64,
  /** It may have a rotation or a rate of change, or is attached, so it needs a turn in every tick. */
  EveryTick = 128,
  /** Its hit shapes are not of its kind's size. This and the next two come with EveryTick. */
  Resized = 256,
  /** It is a part or a follower of another. */
  Carried = 512,
  /** It has, or has had, parts or followers. */
  Carries = 1024,
  /** It moves with the ground. This comes with EveryTick too. */
  Rides = 2048,
  /** It belongs to the second player, or is an item that flies to the second's ship. */
  Second = 4096,
  /** If it is tracked in this tick, that is only to note its start: it is not in its table's list. See `trackTurn`. */
  Steered = 8192,
  /** It has been tracked in some tick, so the picture must look at its Extra block. No run depends on this. */
  WasTracked = 16384,
  /** Without these, the columns say all that the picture needs of an object's motion. */
  MayHavePose = EveryTick | Steered | WasTracked,
  Unsteerable = Entering | Resized | Carried | Carries | Rides,
}

/** The heap's first cells, so no block is at 0. Those before these hold the head of each size's list of free blocks. */
export const enum Reserved {
  /** The heads of the lists of free tasks. */
  Threads = 97,
  Changes,
  /** Zeros that nothing writes to. They serve as the Extra block and the first frame of all that would have only zeros. */
  Blank,
  Size = 128,
}

/** What an object has beyond its columns. The `extra` column points here. */
export const enum Extra {
  Variables,
  Rare,
  /** One more than the tick for which the next three hold where the object began. */
  Tracked,
  StartX,
  StartY,
  StartAngle,
  // From here on in the order of PROPERTIES.
  Rotation,
  DriftX,
  DriftY,
  Acceleration,
  TurnRate,
  Spin,
  GravityX,
  GravityY,
  Size,
}

/** Indexes into PROPERTIES. They are hashed, so new ones come last. */
export const enum Prop {
  Direction,
  Speed,
  Rotation,
  DriftX,
  DriftY,
  Scale = 10,
  Opacity,
  Tint,
  Frame,
  Length,
  /** Added to the index of a property from Rotation up to Scale, this gives its cell in the Extra block. */
  ToExtra = Extra.Rotation - Rotation,
}

/** What few objects have. */
export const enum Rare {
  /** Id of the object that it is attached to, and where that one was last seen. */
  Parent,
  ParentX,
  ParentY,
  /** One more than the index of a boss's phase. */
  Phase,
  PhaseStart,
  /** The player's hits and bombs so far, when the phase began; -1 once it has timed out. */
  PhaseFaults,
  /** A block of that name. */
  Trail,
  /** A chain of blocks of the next pointer and the id of a target already pierced. */
  Pierced,
  /** Blocks of those names. */
  Style,
  Family,
  Bounces,
  /** A block of that name. */
  Grip,
  Size,
}

/** The places where a curved laser has been. */
export const enum Trail {
  Count,
  /** Where in the block its points start: an x and a y for each, from the newest on. */
  Newest,
  /** A box around them. It may be too large, and no result depends on it. */
  Left,
  Top,
  Right,
  Bottom,
  /** The room for the points, which is filled from its end. */
  Points,
}

/** How an object holds to the ground. */
export const enum Grip {
  /** The unit vector out of the ground that blocked it in the last tick, or that it follows; or else zeros. */
  NormalX,
  NormalY,
  /** One more than the index of the map's path that it is on, and the index of the point that it makes for. */
  Path,
  Point,
  Size,
}

/** How an object differs from its kind in looks and size. The first five are in the order of PROPERTIES. */
export const enum Style {
  Scale,
  Opacity,
  Tint,
  Frame,
  /** A laser's own length, and how far it is from what stops it. Either is -1 if it has none. */
  Length,
  Reach,
  /** The scale of what carries it. */
  ParentScale,
  /** Its row in this tick's list of beams. */
  Beam,
  Size,
}

/** An object that carries others, or is carried. */
export const enum Family {
  Id,
  /** The Family blocks of what carries it, of the first and last that it carries, and of those beside it. */
  Parent,
  First,
  Last,
  Previous,
  Next,
  Depth,
  /** 1 if it is one of its parent's kind's `parts`, and 0 if it was fired. */
  OfKind,
  /** From its parent's centre, before any mirroring, turning or scaling. */
  OffsetX,
  OffsetY,
  Share,
  /** How far it trails its parent, or -1 if it is fixed to it. */
  Follow,
  /** The parent's angle and scale when it was last placed, and what that angle adds to its rotation. */
  Angle,
  Scale,
  Rotation,
  /** Where it was last placed. */
  X,
  Y,
  /** The block of its own path, and the furthest that anything has followed it. */
  Route,
  Longest,
  Size,
}

/** The path of an object that is followed. */
export const enum Route {
  Count,
  Room,
  Points,
  /** The cells of the newest point. The distance is along the path from its start. */
  X = Points,
  Y,
  Distance,
  PointSize = Distance + 1 - Points,
}

/**
 * An object's tasks form a list, which its `tasks` column points to, and run in its order. There may be millions, so their
 * whole numbers are packed: two of the heap's `ints`, or eight of its `bytes`, to a cell.
 */
export const enum TaskInt {
  Next,
  Wake,
}

export const enum TaskByte {
  Type = 8,
  /** The Reserved cell that it goes back to when it is freed. */
  Pool,
}

/** These numbers are hashed, so new ones come last. */
export const enum TaskType {
  /** Left in the list until the object's next turn, so that nothing running is ever freed. */
  Ended,
  Thread,
  Change,
  Homing,
}

export const enum ThreadByte {
  /** The store's `cause` when it began, if it is a reaction or was started by another thread. */
  Cause = 10,
  /** 1 once it has begun a timed change. */
  HasChanges,
}

export const enum ThreadInt {
  Pc = 3,
  Frame,
  /** The thread whose `parallel` this is a branch of. */
  Parent,
  /** How many more of its branches must end before it goes on. */
  Awaited,
  Name,
  Depth,
  /** A block that describes the other party of a contact or a query, or 0. */
  Other,
}

export const enum Thread {
  /** The fraction of a tick left over from earlier waits. */
  Carry = 5,
  LastDirection,
  LastSpeed,
  Variables,
}

export const enum ChangeByte {
  Property = 10,
  Ease,
}

export const enum ChangeInt {
  /** The thread that began it, while that one runs. */
  Owner = 3,
}

/** A timed change of a property, or homing. */
export const enum Change {
  From = 2,
  /** For homing, the most degrees a tick. */
  To,
  Start,
  Over,
  Size,
}

/**
 * An ended change that heads a long list of tasks and holds two places in it, so that a crowd that tells or hits one
 * object does not walk the list each time. It is freed when any other task is, so neither place outlives its task.
 */
export const enum BookmarkInt {
  /** The last task, or one near it. */
  Last = 3,
  /** All tasks up to this one have ended. */
  Ended,
  /** How many threads have been added since it was made. */
  Added,
}

export const enum Frame {
  Caller,
  ReturnPc,
  Locals,
}
