import type { Control } from './input/bindings.ts';

/** What a cabinet is being used for: play, menus, watching a replay, or a tool. One mode runs at a time. */
export interface Mode {
  /** Starts from the beginning: at first, after an error, and when a mode that replaced it is closed. */
  home(): void;
  /** The loop's tick, unless it is paused. */
  tick(): void;
  /** An action began on some device. */
  press(action: Control): void;
  /** The player can no longer see or steer the game: pause. */
  interrupt(): void;
  /** Once a frame, after the world is drawn, also while paused. */
  frame?(moment: number): void;
  /** Another mode takes over, or the game is unmounted: take away what this one put on the screen. */
  leave?(): void;
}
