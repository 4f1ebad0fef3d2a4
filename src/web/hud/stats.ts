import type { Game } from '../../script/game.ts';
import type { World } from '../../sim/world.ts';
import { el, onChange } from '../screen/dom.ts';
import type { Phrase, Words } from '../words.ts';

const SCORE_DIGITS = 8;

/** What the HUD shows that is no part of the world. */
export interface Readings {
  readonly frameRate: number;
  readonly highScore: number | undefined;
}

interface Stat {
  readonly name: Phrase;
  readonly read: (world: World, readings: Readings) => number;
  /** The length of the marks beside the number. */
  readonly gauge?: (value: number) => number;
  readonly digits?: number;
}

export function maxPower({ player }: Game): number {
  return player?.maxPower ?? Math.max(0, ...(player?.weapons ?? []).map((weapon) => weapon.power ?? 0));
}

/** The figures that mean something in this game. */
function statsOf(game: Game, withHighScore: boolean): Stat[] {
  const { player } = game;
  const most = maxPower(game);
  const stats: (Stat | false | undefined)[] = [
    { name: 'score', read: (world) => world.score, digits: SCORE_DIGITS },
    withHighScore && {
      name: 'highScore',
      read: (world, { highScore = 0 }) => Math.max(world.score, highScore),
      digits: SCORE_DIGITS,
    },
    player && { name: 'life', read: (world) => Math.max(0, world.player?.life ?? 0), gauge: Math.ceil },
    player?.bomb && { name: 'bombs', read: (world) => world.status.bombs, gauge: Math.ceil },
    most > 0 && { name: 'power', read: (world) => world.status.power, gauge: (power) => power / most },
    player?.graze && { name: 'graze', read: (world) => world.status.grazes },
    { name: 'time', read: (world) => world.tick },
    { name: 'fps', read: (_, { frameRate }) => Math.round(frameRate) },
  ];
  return stats.filter((stat) => !!stat);
}

/** The list of figures: score, life, time and whatever else the game uses. */
export class Stats {
  readonly element = el('dl', '');
  private readonly rows: { readonly read: Stat['read']; readonly show: (value: number) => void }[];

  constructor(game: Game, words: Words, withHighScore: boolean) {
    this.rows = statsOf(game, withHighScore).map(({ name, read, gauge, digits = 0 }) => {
      const text = new Text();
      const marks = el('i', '');
      const figure = el('dd', '', text, gauge && marks);
      this.element.append(el('div', `stat ${name}`, el('dt', '', words.say(name)), figure));
      const show = onChange((value: number) => {
        text.data = String(Math.round(value * 100) / 100);
        if (digits) figure.dataset.zeros = '0'.repeat(value < 0 ? 0 : Math.max(0, digits - text.length));
        if (gauge) marks.style.setProperty('--n', String(gauge(value)));
      });
      return { read, show };
    });
  }

  update(world: World, readings: Readings): void {
    for (const { read, show } of this.rows) show(read(world, readings));
  }
}
