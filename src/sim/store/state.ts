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
  rank = NaN;
  difficulty = 0;
  ending: Ending = Ending.None;
  /** Ticks left in which a continue can be taken. While there are any, nothing moves. */
  countdown = 0;
  /** One more than the index of the line of dialogue that is shown, its key, and for how many ticks it has been. */
  line = 0;
  lineKey = 0;
  lineAge = 0;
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
  /** One more than the index of the stage that the game has chosen to follow. */
  next = 0;
  /** The last checkpoint's number, and `done` and `tick` as they were when it was passed. */
  checkpoint = 0;
  checkpointDone = 0;
  checkpointTick = 0;
  /** What the stage placed has the ids after the first of these, up to the second. */
  placedAfter = 0;
  placedUpTo = 0;
  /** The id of the director that has the stage's `run`, until that has ended. */
  director = 0;
}

/** One player. A game without a ship has one too, whose last place is where enemies aim. */
export class PlayerState {
  index = 0;
  /** In a run of two, this player's part of the score. */
  score = 0;
  /** This player has left the run for good. */
  withdrawn = 0;
  /** This player had a ship when the last stage was cleared, and so a tally. */
  tallied = 0;
  /** This tick's controls. */
  input: Input = 0;
  /** A bit for each button that is down, and for each that was in the tick before. */
  held = 0;
  wasHeld = 0;
  /** The direction last aimed in, once `hasAimed` is set. */
  aiming = 0;
  hasAimed = 0;
  speed = 0;
  focusSpeed = 0;
  /** The game has set one of the speeds, and the speed with focus in particular. */
  hasSetSpeed = 0;
  hasSetFocusSpeed = 0;
  /** One more than the index of the weapon that the game has chosen. */
  weapon = 0;
  /** Continues taken. */
  continues = 0;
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
  /** The Party block of the last attacker whose hit waited. */
  struckOther = 0;

  /** The speeds count in a hash only once the game has set one. */
  get setSpeed(): number {
    return this.hasSetSpeed * this.speed;
  }

  get setFocusSpeed(): number {
    return this.hasSetSpeed * this.focusSpeed;
  }

  /** Whether that button went down in this tick. */
  pressed(button: number): boolean {
    return (this.held & ~this.wasHeld & button) !== 0;
  }

  get hasShip(): boolean {
    return this.slot >= 0;
  }

  /** The ship is on the field, and not waiting to respawn. */
  get present(): boolean {
    return this.slot >= 0 && this.awayUntil === 0;
  }
}
