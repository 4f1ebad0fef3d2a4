/** Turns the state of a search into what may be claimed. */
import type { Pair } from '../sim/definition.ts';
import { HanteiError } from '../sim/errors.ts';
import type { Input } from '../sim/input.ts';
import type { World } from '../sim/world.ts';
import { wasHit, type Course } from './course.ts';
import { Search } from './route/search.ts';
import { isPause, type Work } from './work.ts';

/** `dodgeable` was played, `impossible` was proved, and `unknown` is neither. */
export type Verdict = 'dodgeable' | 'impossible' | 'unknown';

/** Whether a game can be dodged. */
export interface Judgement {
  /** What is known. */
  readonly verdict: Verdict;
  /** If `dodgeable`, the ticks played; if `impossible`, a tick by which every run is hit; else where the search died. */
  readonly tick: number;
  /** For `world.step`, from the first tick, with no hit and no bomb: the way through, or else the longest found. */
  readonly inputs: Int32Array;
  /** Where the ship was at their end. */
  readonly place: Pair;
  /** They clear the game. A game that never ends is `dodgeable` for `tick` ticks without being cleared. */
  readonly cleared: boolean;
}

/** The one that says most. */
export function strongest(judgements: readonly Judgement[]): Judgement | undefined {
  return (
    judgements.find(({ verdict }) => verdict !== 'unknown') ?? [...judgements].sort((a, b) => b.tick - a.tick).at(0)
  );
}

export class Judge {
  private readonly course: Course;
  private readonly search: Search;
  private confirmed = false;
  private cleared = false;

  constructor(course: Course, variant: number) {
    this.course = course;
    this.search = new Search(course, variant);
  }

  get progress(): number {
    return this.search.best.length / Math.max(1, this.course.ticks);
  }

  get result(): Judgement {
    const { best, doomedAt, place } = this.search;
    return {
      verdict: this.confirmed ? 'dodgeable' : doomedAt === undefined ? 'unknown' : 'impossible',
      tick: doomedAt ?? best.length,
      inputs: Int32Array.from(best),
      place: [place.x, place.y],
      cleared: this.cleared,
    };
  }

  *run(open?: Opener): Work {
    yield* this.search.run();
    if (!this.search.found) return;
    this.cleared = yield* confirm(this.course, this.search.best, open);
    this.confirmed = true;
  }
}

/** Gives what steps a fresh world, such as a recorder. */
export type Opener = (world: World) => Pick<World, 'step'>;

/**
 * Plays a route in a fresh world, and says whether it clears the game. Only this makes a game `dodgeable`, whatever the
 * search believed.
 */
export function* confirm(course: Course, inputs: Iterable<Input>, open?: Opener): Work<boolean> {
  const world = course.start();
  const stepper = open?.(world) ?? world;
  for (const input of inputs) {
    stepper.step(input);
    if (wasHit(world)) break;
    if (isPause(world.tick)) yield;
  }
  if (!wasHit(world) && course.isOver(world)) return world.outcome === 'cleared';
  throw new HanteiError(
    `the same inputs gave another run by tick ${world.tick - 1}; does a hook keep state of its own? checkDeterminism can name it`,
    course.game.source,
  );
}
