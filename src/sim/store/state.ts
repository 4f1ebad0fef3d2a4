/** The world's single numbers. A snapshot copies every field; hash.ts says under which key each is hashed. */
import type { Input } from '../definition/input.ts';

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

/** One player. A game without a ship has one too, whose last place is where enemies aim. */
export class PlayerState {
  /** This tick's controls. */
  input: Input = 0;
  shipId = 0;
  /** The ship's slot in the table of ships, or -1 if there is no ship. */
  slot = -1;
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
  /** The tick in which a hit that waits for a bomb lands, or 0. */
  struckUntil = 0;
  struckDamage = 0;
  /** The key of the attacker's kind. */
  struckBy = 0;

  get hasShip(): boolean {
    return this.slot >= 0;
  }

  /** The ship is on the field, and not waiting to respawn. */
  get present(): boolean {
    return this.slot >= 0 && this.awayUntil === 0;
  }
}
