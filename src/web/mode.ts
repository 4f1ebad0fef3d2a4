import type { Game } from '../script/game.ts';
import type { Cabinet } from './cabinet.ts';
import type { Control } from './input/bindings.ts';

/** A mode that waits while a replay or a dropped game is on show. */
export interface Suspended {
  readonly game: Game;
  /** Takes over again as it was, with its run paused. */
  resume(): void;
}

/** What a cabinet is being used for: play, menus, watching a replay, or a tool. One mode runs at a time. */
export interface Mode {
  /** What it took the place of, and can return to. */
  readonly behind?: Suspended;
  /** Starts from the beginning: at first, and after an error. */
  home(): void;
  /** The loop's tick, unless it is paused. */
  tick(): void;
  /** An action began on some device. */
  press(action: Control): void;
  /** The player can no longer see or steer the game: pause. */
  interrupt(): void;
  /** Once a frame, after the world is drawn, also while paused. */
  frame?(moment: number): void;
  /** The way back to the present moment, for a mode that takes over for a while. It changes nothing. */
  suspend?(): Suspended | undefined;
  /** Another mode takes over, or the game is unmounted: take away what this one put on the screen. */
  leave?(): void;
}

/** Loads a waiting mode's game again and resumes it, unless something else has taken over in the meantime. */
export function returnTo(cabinet: Cabinet, suspended: Suspended): void {
  const { mode } = cabinet;
  cabinet
    .setGame(suspended.game)
    .then(() => cabinet.mode === mode && suspended.resume())
    .catch((error: unknown) => cabinet.fail(error));
}
