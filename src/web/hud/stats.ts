import type { Game } from '../../script/game.ts';
import { PARTS } from '../../sim/definition/parts.ts';
import type { World } from '../../sim/world.ts';
import { el, onChange } from '../screen/dom.ts';
import type { Phrase, Words } from '../words.ts';
import { BAR_STEPS } from './styles.ts';

const SCORE_DIGITS = 8;

/** What the HUD shows that is no part of the world. */
export interface Readings {
  /** A whole number. */
  readonly frameRate: number;
  readonly highScore: number | undefined;
}

interface Stat {
  /** Its class in the styles. */
  readonly name: string;
  readonly label: string;
  readonly read: (world: World, readings: Readings) => number;
  /** Beside the figure: a mark for each one, or a bar that is filled from 0 to 1. */
  readonly marks?: boolean;
  readonly bar?: (world: World) => number;
  readonly prefix?: string;
  readonly digits?: number;
}

function maxPower({ player }: Game): number {
  return (
    player?.maxPower ??
    Math.max(0, ...(player?.weapons ?? []).map((weapon) => weapon.power ?? PARTS.weapon.power.default))
  );
}

/** The figures that mean something in this game. */
function statsOf(game: Game, words: Words, withHighScore: boolean): Stat[] {
  const { player, look } = game;
  const most = maxPower(game);
  const stat = (name: Phrase, read: Stat['read'], more?: Partial<Stat>): Stat => ({
    name,
    label: words.say(name),
    read,
    ...more,
  });
  const digits = SCORE_DIGITS;
  return [
    stat('score', (world) => world.score, { digits }),
    withHighScore && stat('highScore', (world, { highScore = 0 }) => Math.max(world.score, highScore), { digits }),
    player && stat('life', (world) => Math.max(0, world.player?.life ?? 0), { marks: true }),
    player?.bomb && stat('bombs', (world) => world.status.bombs, { marks: true }),
    most > 0 && stat('power', (world) => world.status.power, { bar: (world) => world.status.power / most }),
    player?.graze && stat('graze', (world) => world.status.grazes),
    ...(look?.gauges ?? [])
      // An old replay's data may lack a variable that the look of today shows.
      .filter(({ variable, progress = variable }) =>
        [variable, progress].every((name) => Object.hasOwn(game.state ?? {}, name)),
      )
      .map(({ variable, label, prefix, progress }): Stat => {
        const bar = progress === undefined ? undefined : (world: World): number => world.get(progress);
        return { name: 'gauge', label: words.read(label), read: (world) => world.get(variable), prefix, bar };
      }),
    stat('time', (world) => world.tick),
    stat('fps', (_, { frameRate }) => frameRate),
  ].filter((entry) => !!entry);
}

/** The list of figures: score, life, time and whatever else the game uses. */
export class Stats {
  readonly element = el('dl', '');
  private readonly rows: ((world: World, readings: Readings) => void)[];

  constructor(game: Game, words: Words, withHighScore: boolean) {
    this.rows = statsOf(game, words, withHighScore).map(({ name, label, read, marks, bar, prefix = '', digits }) => {
      const text = new Text();
      const drawn = el('i', bar ? 'bar' : '');
      const figure = el('dd', '', text, (marks || !!bar) && drawn);
      this.element.append(el('div', `stat ${name}`, el('dt', '', label), figure));
      const showLength = onChange((length: number) => drawn.style.setProperty('--n', String(length)));
      const showFill = onChange((steps: number) => showLength(steps / BAR_STEPS));
      const showFigure = onChange((value: number) => {
        text.data = prefix + String(Math.round(value * 100) / 100);
        if (digits) figure.dataset.zeros = '0'.repeat(value < 0 ? 0 : Math.max(0, digits - text.length));
        if (marks) showLength(Math.ceil(value));
      });
      return (world, readings) => {
        showFigure(read(world, readings));
        if (bar) showFill(Math.round(bar(world) * BAR_STEPS));
      };
    });
  }

  update(world: World, readings: Readings): void {
    // An iterator would be garbage in each frame.
    for (let i = 0; i < this.rows.length; i++) this.rows[i](world, readings);
  }
}
