/**
 * What an expression can read, and its operators. docs/reference.md takes its words from the comments here. The
 * compiler's `Calc` has an instruction for each, in the same order.
 */

/** The parts of an object's motion that a pattern can read and change. A mirror negates those that are `mirrored`. */
export const PROPERTIES = {
  /** Degrees clockwise from up. */
  direction: { mirrored: true },
  /** Pixels a tick, along the direction. */
  speed: { mirrored: false },
  /** Degrees that the sprite and hit shapes are turned by. */
  rotation: { mirrored: true },
  /** Pixels a tick to the right, added to the velocity that direction and speed give. */
  driftX: { mirrored: true },
  /** Pixels a tick downward, added to the velocity that direction and speed give. */
  driftY: { mirrored: false },
  /** Added to the speed each tick. */
  acceleration: { mirrored: false },
  /** Added to the direction each tick. */
  turnRate: { mirrored: true },
  /** Added to the rotation each tick. */
  spin: { mirrored: true },
  /** Added to `driftX` each tick. */
  gravityX: { mirrored: true },
  /** Added to `driftY` each tick. */
  gravityY: { mirrored: false },
} as const;

/** What a pattern can only read. `check` relies on `dependsOnPlayer` to know which runs are all alike. */
export const READINGS = {
  /** The object's position across the field. */
  x: { dependsOnPlayer: false },
  /** The object's position down the field. */
  y: { dependsOnPlayer: false },
  /** The life that the object has left. */
  life: { dependsOnPlayer: false },
  /** Ticks since the object was spawned. */
  age: { dependsOnPlayer: false },
  /** -1 if the object is mirrored, otherwise 1. */
  side: { dependsOnPlayer: false },
  /** The direction from the object's centre to the target's, from 0 up to 360. */
  aim: { dependsOnPlayer: true },
  /** Pixels from the object's centre to the target's. */
  distance: { dependsOnPlayer: true },
  /** The target's position across the field. */
  targetX: { dependsOnPlayer: true },
  /** The target's position down the field. */
  targetY: { dependsOnPlayer: true },
  /** The direction of this thread's last volley; at first the object's own. */
  lastDirection: { dependsOnPlayer: false },
  /** The speed of this thread's last volley; at first the object's own. */
  lastSpeed: { dependsOnPlayer: false },
  /** A fresh random number from 0 up to 1. */
  random: { dependsOnPlayer: false },
  /** The run's rank, from 0 to 1. */
  rank: { dependsOnPlayer: false },
  /** The place of the run's difficulty in the game's list, from 0. */
  difficulty: { dependsOnPlayer: false },
  /** Ticks since the run began. */
  tick: { dependsOnPlayer: false },
  /** The player's power. */
  power: { dependsOnPlayer: true },
  /** 1 while the player holds focus, otherwise 0. */
  focus: { dependsOnPlayer: true },
  /** How many enemies are alive. */
  enemies: { dependsOnPlayer: false },
} as const;

export const PROPERTY_NAMES = Object.keys(PROPERTIES) as readonly (keyof typeof PROPERTIES)[];

/** The properties, and then the other readings. */
export const READING_NAMES: readonly string[] = [...PROPERTY_NAMES, ...Object.keys(READINGS)];

export function dependsOnPlayer(reading: string): boolean {
  return Object.hasOwn(READINGS, reading) && READINGS[reading as keyof typeof READINGS].dependsOnPlayer;
}

/** Each operator with the number of its operands. */
export const OPERATORS = {
  /** The sum. */
  '+': 2,
  /** The first less the second. */
  '-': 2,
  /** The product. */
  '*': 2,
  /** The first divided by the second. */
  '/': 2,
  /** The remainder, with the divisor's sign. */
  '%': 2,
  /** Whether the first is less. */
  '<': 2,
  /** Whether the first is less or equal. */
  '<=': 2,
  /** Whether the first is more. */
  '>': 2,
  /** Whether the first is more or equal. */
  '>=': 2,
  /** Whether they are equal. */
  '==': 2,
  /** Whether they differ. */
  '!=': 2,
  /** Whether both are true. Both are always worked out. */
  and: 2,
  /** Whether either is true. Both are always worked out. */
  or: 2,
  /** Whether it is 0. */
  not: 1,
  /** The second if the first is true, otherwise the third. Only the one that is chosen is worked out. */
  if: 3,
  /** With the other sign. */
  neg: 1,
  /** Without its sign. */
  abs: 1,
  /** Rounded down. */
  floor: 1,
  /** Rounded towards 0. */
  trunc: 1,
  /** Rounded to the nearest whole number. */
  round: 1,
  /** The square root. */
  sqrt: 1,
  /** The lesser. */
  min: 2,
  /** The greater. */
  max: 2,
  /** The sine of this many degrees. */
  sin: 1,
  /** The cosine of this many degrees. */
  cos: 1,
  /** The direction of the vector (dx, dy), from 0 up to 360. */
  directionOf: 2,
  /** The angle with whole turns added or taken off until it is within 0 to 360, both included. */
  wrap: 1,
  /** The shortest turn from the first direction to the second: positive if it is clockwise. */
  turn: 2,
} as const;
