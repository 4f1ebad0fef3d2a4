import type { Game } from '../../script/game.ts';
import type { PlayerStatus } from '../../sim/definition/status.ts';
import type { Events } from '../../sim/definition/events.ts';
import type { World } from '../../sim/world.ts';
import { WITH_BOSSES, WITH_DIALOGUE, WITH_FLOW, WITH_GROUND, WITH_PANELS } from '../features.ts';
import { el, fitTitle } from '../screen/dom.ts';
import { Banner } from './banner.ts';
import { BossBar, bossStyles, overGroundStyles } from './boss-bar.ts';
import { Countdown } from './countdown.ts';
import { DialogueBox } from './dialogue.ts';
import type { PanelView, Readings } from './figure.ts';
import type { HudParts, Overlay } from './hud-parts.ts';
import { panelStyles } from './panel-styles.ts';
import { panelsFor, playerPanels } from './panel-lists.ts';
import { HUD_STYLES, TWO_PLAYER_STYLES } from './styles.ts';
import { Tally } from './tally.ts';

/** More figures than this don't fit across a phone at full size. */
const ROOMY_STATS = 5;
/** More than this need a second line. */
const ONE_LINE_STATS = 9;

/** All that is written around and over the field during play, as real text. */
export class Hud {
  private readonly panels: readonly PanelView[];
  private readonly overlays: Overlay[] = [];
  private readonly banner: Banner;
  private readonly elements: readonly HTMLElement[];

  /** `caption` goes under the title: the difficulty, say. */
  constructor(parts: HudParts, game: Game, statuses: readonly PlayerStatus[], caption: string, withHighScore: boolean) {
    const { screen, words } = parts;
    const { hide = [] } = game.look?.hud ?? {};
    screen.addStyles(HUD_STYLES);
    if (WITH_BOSSES) screen.addStyles(bossStyles());
    if (WITH_PANELS && game.look?.hud) screen.addStyles(panelStyles());
    if (WITH_GROUND && game.stages?.some(({ map }) => map)) screen.addStyles(overGroundStyles());
    const hasTwo = statuses.length > 1;
    if (hasTwo) screen.addStyles(TWO_PLAYER_STYLES);
    const shared = panelsFor(parts, game, statuses[0].ship, withHighScore, hasTwo ? 'shared' : 'all');
    const players = hasTwo ? statuses.map((status) => playerPanels(parts, game, status)) : [];
    this.panels = [...shared, ...players];
    const title = el('h1', '', words.title(game), caption !== '' && el('small', '', caption));
    fitTitle(title, words.title(game));
    const list = el('dl', '', ...shared.map(({ element }) => element));
    const hud = el(
      'div',
      hasTwo ? 'hud two' : 'hud',
      !hide.includes('title') && title,
      list,
      ...players.map(({ element }) => element),
    );
    hud.classList.toggle('full', !hasTwo && this.panels.length > ROOMY_STATS);
    hud.classList.toggle('crowded', !hasTwo && this.panels.length > ONE_LINE_STATS);
    screen.room.append(hud);

    this.banner = new Banner(game, words);
    if (WITH_BOSSES && !hide.includes('boss')) this.overlays.push(new BossBar(game, words));
    if (WITH_DIALOGUE) this.overlays.push(new DialogueBox(game, parts));
    if (WITH_FLOW) this.overlays.push(new Tally(game, parts), new Countdown(parts));
    const overField = [...(hide.includes('banner') ? [] : [this.banner]), ...this.overlays].map(
      ({ element }) => element,
    );
    screen.field.append(...overField);
    this.elements = [hud, ...overField];
  }

  afterTick(world: World, events: Events): void {
    this.banner.afterTick(world, events);
  }

  /** After a jump in time. */
  reset(): void {
    this.banner.clear();
  }

  update(world: World, readings: Readings): void {
    const { panels, overlays } = this;
    // An iterator would be garbage in each frame.
    for (let i = 0; i < panels.length; i++) panels[i].update(world, readings);
    for (let i = 0; i < overlays.length; i++) overlays[i].update(world);
  }

  dispose(): void {
    for (const element of this.elements) element.remove();
  }
}
