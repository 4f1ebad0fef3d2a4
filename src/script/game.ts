import type { Localised, Look, Setting } from '../look/look.ts';
import type { FieldsOf, FieldTable } from '../sim/definition/field.ts';
import type { WorldOptions } from '../sim/definition/game.ts';
import type { PARTS } from '../sim/definition/parts.ts';
import type { Definition } from '../sim/hooks.ts';

/** The menus around a game: title, difficulty, pause, results, high scores, replays, practice and options. */
export interface Shell {
  /** A line at the foot of the title screen. */
  readonly credit?: Localised;
  /** A run to show behind the title, with an invincible ship and no input, in place of the title's scenery. */
  readonly demo?: WorldOptions;
  /** What players read for each difficulty, by its name. `easy`, `normal` and `hard` are translated already. */
  readonly difficulties?: Readonly<Record<string, Pick<Setting, 'name' | 'caption'>>>;
}

/** A definition together with what players see and hear, which never affects a run. */
export interface Game extends Definition {
  /** Names the game in replays and in the browser's storage: keep it once the game is published. */
  readonly id?: string;
  /** The game's own version, which replays record. */
  readonly version?: string;
  /** The game's name, as players read it. */
  readonly title?: string;
  /** What players see and hear. */
  readonly look?: Look;
  /**
   * The menus around the game, or `true` for the usual ones. Without it the game starts at once, with no menu, and
   * stores nothing in the browser.
   */
  readonly shell?: boolean | Shell;
}

type Covers<Type, Table extends FieldsOf<Type> & FieldTable> = Table;

/** A field that is added to these types and not to their description fails to compile. */
export type DescribedTypes = [
  Covers<Game, typeof PARTS.game>,
  Covers<Shell, typeof PARTS.shell>,
  Covers<NonNullable<Shell['difficulties']>[string], typeof PARTS.caption>,
];
