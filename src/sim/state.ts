/**
 * The world's single numbers, in the parts that a hash reports. Snapshots and hashes are derived from these
 * declarations, and a field that is 0 adds nothing to a hash: a new one must be 0 in games that don't use it.
 * Stored replays depend on the names.
 */

export const enum Ending {
  None,
  Cleared,
  Over,
}

export class RunState {
  tick = 0;
  /** The newest object's id. */
  lastId = 0;
  /** Shots made so far. */
  fired = 0;
  enemies = 0;
  score = 0;
  rank = 0;
  difficulty = 0;
  ending: Ending = Ending.None;
}

export class StageState {
  index = 0;
  tick = 0;
  /** Commands already run. */
  done = 0;
  announced = 0;
  cleared = 0;
  /** Ticks since it was cleared. */
  rested = 0;
}

export class PlayerState {
  /** The ship is in slot 0 of its table. */
  alive = 0;
  /** Where enemies aim once there is no ship. */
  lastX = 0;
  lastY = 0;
  invincible = 0;
  focused = 0;
  power = 0;
  bombs = 0;
  bombsUsed = 0;
  bombHeld = 0;
  grazes = 0;
  hits = 0;
  extraLives = 0;
  /** Each is the first tick in which that no longer holds. */
  mercyUntil = 0;
  bombingUntil = 0;
  awayUntil = 0;
  /** The tick in which a pending hit lands, or 0. */
  struckUntil = 0;
  struckDamage = 0;
  /** The key of the attacker's kind. */
  struckBy = 0;
}
