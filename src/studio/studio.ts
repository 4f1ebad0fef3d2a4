import type { WorldOptions } from '../sim/definition/game.ts';
import type { Entity } from '../sim/entity.ts';
import type { Input } from '../sim/definition/input.ts';
import type { Deck } from './deck.ts';
import { Dodge } from './dodge/dodge.ts';
import type { Session } from './live/session.ts';
import type { Mark, Span } from './run/log.ts';
import { loopOfPhase } from './run/loop.ts';

/** Of a loop that is begun outside a boss fight, with no range given. */
const LOOP_SECONDS = 4;

/** What the inspector shows: an object, or something on the timeline. */
export type Chosen = { readonly id: number; readonly kind: string } | Mark | Span;

/** The state that the studio's panels share, and the commands that go beyond one of them. */
export class Studio {
  readonly dodge = new Dodge();
  /** Whether the overlay shows them for everything. */
  paths = false;
  chosen: Chosen | undefined;

  private version: Session['version'];

  constructor(
    readonly session: Session,
    readonly deck: Deck,
  ) {}

  /** Unless it is not in the world at this tick. */
  get chosenObject(): Entity | undefined {
    const { chosen } = this;
    return (chosen && 'id' in chosen && this.deck.take.world.find(chosen.id)) || undefined;
  }

  choose(chosen: Chosen | undefined): void {
    this.chosen = chosen;
  }

  /** Once a frame. */
  update(): void {
    const { version } = this.session;
    const { chosen } = this;
    // After an edit, the same id may well be another object's.
    if (version !== this.version && chosen && this.chosenObject?.kind !== ('id' in chosen ? chosen.kind : ''))
      this.chosen = undefined;
    this.version = version;
    if (version) this.dodge.update(version, this.deck.take.options, this.session.busy);
  }

  /** Puts another run's inputs on the tape, in place of the author's, and goes to one of its ticks. */
  follow(inputs: ArrayLike<Input>, { invincible = false, ...options }: WorldOptions, tick: number): void {
    const beats = Array.from(inputs, (input) => ({ input, invincible }));
    this.deck.flying = false;
    this.session.change({ options, autoFire: false, mark: { tick: Math.min(tick, beats.length), beats } });
  }

  /** Goes to the nearest command, hit or phase in one direction. */
  goToMark(way: -1 | 1): void {
    const { take, position } = this.deck;
    const distance = (thing: Mark | Span): number => way * (('tick' in thing ? thing.tick : thing.from) - position);
    const ahead = [...take.log.spans, ...take.log.marks].filter((thing) => distance(thing) > 0);
    const nearest = ahead.sort((a, b) => distance(a) - distance(b)).at(0);
    if (!nearest) return;
    this.chosen = nearest;
    this.deck.seek(position + way * distance(nearest));
  }

  /** Makes the present tick the loop's start, or its end. */
  setLoopEnd(way: -1 | 1): void {
    const { range, position, take } = this.deck;
    const length = LOOP_SECONDS * take.tickRate;
    if (way < 0) this.deck.range = [position, range && range[1] > position ? range[1] : position + length];
    else if (position > 0)
      this.deck.range = [range && range[0] < position ? range[0] : Math.max(0, position - length), position];
  }

  /** Loops the present phase, or else the seconds around the present tick. */
  toggleLoop(): void {
    const { loop, position, take } = this.deck;
    const span = take.log.spanAt(position);
    const half = (LOOP_SECONDS * take.tickRate) / 2;
    if (loop) this.deck.loop = undefined;
    else if (span && (span.to > position || span.to === take.log.length)) this.deck.loop = loopOfPhase(take, span);
    else this.deck.range = [Math.max(0, position - half), position + half];
  }
}
