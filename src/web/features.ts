/**
 * Parts of the page that many games never use. All are on, unless `hantei build` defines a flag as false because the
 * game has no use for that part. The bundler then drops the code that the flag guards.
 */
declare const HANTEI_SHELL: boolean | undefined;
declare const HANTEI_FILES: boolean | undefined;
declare const HANTEI_TEXT: boolean | undefined;
declare const HANTEI_PANELS: boolean | undefined;
declare const HANTEI_LANGUAGES: boolean | undefined;
declare const HANTEI_STORY: boolean | undefined;
declare const HANTEI_ONLINE: boolean | undefined;
declare const HANTEI_AHEAD: boolean | undefined;
declare const HANTEI_EDITS: boolean | undefined;

export {
  WITH_BOSSES,
  WITH_CONTROLS,
  WITH_CROWDS,
  WITH_DIALOGUE,
  WITH_FLOW,
  WITH_GROUND,
  WITH_STYLES,
} from '../sim/base/features.ts';

/** The title screen and the other menus. */
export const WITH_SHELL = typeof HANTEI_SHELL === 'undefined' || HANTEI_SHELL;
/** Images, atlases and recorded sounds. */
export const WITH_FILES = typeof HANTEI_FILES === 'undefined' || HANTEI_FILES;
/** Text in the field, and a font of the game's own. */
export const WITH_TEXT = typeof HANTEI_TEXT === 'undefined' || HANTEI_TEXT;
/** A HUD that the look arranges. */
export const WITH_PANELS = typeof HANTEI_PANELS === 'undefined' || HANTEI_PANELS;
/** Languages other than English and Japanese, and a game's own words for the engine's. */
export const WITH_LANGUAGES = typeof HANTEI_LANGUAGES === 'undefined' || HANTEI_LANGUAGES;
/** Menu pages of the game's own, endings, and the choice of a ship. */
export const WITH_STORY = typeof HANTEI_STORY === 'undefined' || HANTEI_STORY;
/** Playing with another page. */
export const WITH_ONLINE = typeof HANTEI_ONLINE === 'undefined' || HANTEI_ONLINE;
/** Painting in slices what a run will show later. A game with one scenery and no image has nothing of the sort. */
export const WITH_AHEAD = typeof HANTEI_AHEAD === 'undefined' || HANTEI_AHEAD;
/** Keeping what was painted when one version of a game takes the place of another. No build has it. */
export const WITH_EDITS = typeof HANTEI_EDITS === 'undefined' || HANTEI_EDITS;
