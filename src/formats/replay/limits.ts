/** Bounds on what a replay may cost whoever opens it. */
export const REPLAY_LIMITS = {
  /** Its unpacked size. */
  bytes: 32 * 1024 * 1024,
  /** Over four and a half hours at 60 ticks a second. */
  ticks: 1_000_000,
  /** How deep its JSON may nest. */
  depth: 1500,
  /** Lists and objects in its JSON, and values of any sort. A few bytes of text can take a hundred in memory. */
  containers: 1_500_000,
  values: 5_000_000,
  /** Of one object, such as the game's variables. */
  keys: 200_000,
  /** What verifying it may simulate, in units of one object moved for one tick. */
  work: 2_000_000_000,
  /** How long verifying it may take, since units of work are only a rough measure. */
  seconds: 60,
} as const;
