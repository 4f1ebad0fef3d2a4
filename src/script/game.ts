import type { Look } from '../look/look.ts';
import type { Definition } from '../sim/definition.ts';

/** A definition together with what players see and hear, which never affects a run. */
export interface Game extends Definition {
  /** Names the game in replays and in the browser's storage: keep it once the game is published. */
  readonly id?: string;
  /** The game's own version, which replays record. */
  readonly version?: string;
  readonly title?: string;
  readonly look?: Look;
}
