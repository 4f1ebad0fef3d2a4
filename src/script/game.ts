import type { Look } from '../look/look.ts';
import type { Definition, WorldOptions } from '../sim/definition.ts';

/** The menus around a game: title, difficulty, pause, results, high scores, replays, practice and options. */
export interface Shell {
  /** A line under the title. */
  readonly subtitle?: string;
  /** A line at the foot of the title screen. */
  readonly credit?: string;
  /** The run that plays behind the title, unsteered and invincible; by default the first stage. */
  readonly demo?: WorldOptions;
  /** For each language, what to show in place of the game's own words: title, stages, phases, difficulties. */
  readonly translations?: { readonly [Language in 'en' | 'ja']?: Readonly<Record<string, string>> };
}

/** A definition together with what players see and hear, which never affects a run. */
export interface Game extends Definition {
  /** Names the game in replays and in the browser's storage: keep it once the game is published. */
  readonly id?: string;
  /** The game's own version, which replays record. */
  readonly version?: string;
  readonly title?: string;
  readonly look?: Look;
  /** Without it the game starts at once, with no menu, and stores nothing in the browser. */
  readonly shell?: boolean | Shell;
}
