/** Chooses the flags of sim/base/features.ts and web/features.ts for a game. */
import { assetsOf, hasFieldText } from '../../look/assets.ts';
import { languagesOf } from '../../look/languages.ts';
import type { Game } from '../../script/game.ts';
import { featuresOf } from '../../sim/base/feature-marks.ts';

/** A volley of ten or more, a counted loop, a wait that is short or computed, or shots that stay or that fire. */
const CROWD_MARKS =
  /"(ways|stack)":(?!\d[,}])|"times":|"op":"wait","ticks":(?!([5-9]|[1-9]\d+)[,}.])|"edge":|"op":"call"/;

/** Whether a game may have shots by the thousand. A wrong guess costs only bytes, or speed. */
function mayCrowd({ kinds, stages, player, patterns }: Game): boolean {
  const shotsAct = Object.values(kinds).some(({ faction, run }) => faction?.endsWith('shot') && run !== undefined);
  return shotsAct || CROWD_MARKS.test(JSON.stringify([kinds, stages, player, patterns]));
}

/**
 * The bundler's `define`. A game that goes in as code may come up with another look than it did in Node, and nothing in
 * the page would notice, so it keeps all that a look can ask for.
 */
export function featureFlags(game: Game, isCode: boolean, online = false): Record<string, string> {
  const { shell, look = {} } = game;
  const needs = Object.fromEntries(featuresOf(game));
  const menus = typeof shell === 'object' ? shell : {};
  const hasFiles = assetsOf(look, game.stages).length > 0;
  const flags = {
    ...needs,
    controls: needs.controls || look.buttons !== undefined,
    crowds: isCode || needs.hooks || needs.bosses || mayCrowd(game),
    warnings: false,
    edits: false,
    shell: Boolean(shell),
    files: isCode || hasFiles,
    text: isCode || hasFieldText(look) || look.font !== undefined,
    panels: isCode || look.hud !== undefined,
    languages: isCode || languagesOf(game).join() !== 'en,ja' || look.words !== undefined,
    online,
    ahead: isCode || hasFiles || Boolean(shell ?? look.bosses) || needs.styles || (game.stages?.length ?? 0) > 1,
    story: isCode || needs.ships || (menus.pages ?? menus.endings) !== undefined,
  };
  return Object.fromEntries(Object.entries(flags).map(([name, isOn]) => [`HANTEI_${name.toUpperCase()}`, `${isOn}`]));
}
