import type { Game } from '../../script/game.ts';
import type { World } from '../../sim/world.ts';
import { el, fitTitle } from '../screen/dom.ts';
import type { Screen } from '../screen/screen.ts';
import type { Words } from '../words.ts';
import { Banner } from './banner.ts';
import { BossBar } from './boss-bar.ts';
import { Stats, type Readings } from './stats.ts';
import { HUD_STYLES } from './styles.ts';

/** More figures than this don't fit across a phone at full size. */
const ROOMY_STATS = 5;
/** More than this need a second line. */
const ONE_LINE_STATS = 9;

/** All that is written around and over the field during play, as real text. */
export class Hud {
  private readonly panel: HTMLElement;
  private readonly stats: Stats;
  private readonly boss: BossBar;
  private readonly banner: Banner;

  /** `caption` goes under the title: the difficulty, say. */
  constructor(screen: Screen, game: Game, words: Words, caption: string, withHighScore: boolean) {
    this.stats = new Stats(game, words, withHighScore);
    this.boss = new BossBar(game, words);
    this.banner = new Banner(game, words);
    const title = el('h1', '', words.title(game), caption !== '' && el('small', '', caption));
    fitTitle(title, words.title(game));
    const count = this.stats.element.childElementCount;
    this.panel = el('div', 'hud', title, this.stats.element);
    this.panel.classList.toggle('full', count > ROOMY_STATS);
    this.panel.classList.toggle('crowded', count > ONE_LINE_STATS);
    screen.addStyles(HUD_STYLES);
    screen.room.append(this.panel);
    screen.field.append(this.boss.element, this.banner.element);
  }

  afterTick(world: World): void {
    this.banner.afterTick(world);
  }

  /** After a jump in time. */
  reset(): void {
    this.banner.clear();
  }

  update(world: World, readings: Readings): void {
    this.stats.update(world, readings);
    this.boss.update(world);
  }

  dispose(): void {
    for (const element of [this.panel, this.boss.element, this.banner.element]) element.remove();
  }
}
