/** Turns the state of a search into what may be claimed. */
import type { Pair } from '../sim/definition/game.ts';
import { HanteiError } from '../sim/base/errors.ts';
import type { Input } from '../sim/definition/input.ts';
import type { World } from '../sim/world.ts';
import { wasHit, type Course } from './course.ts';
import { CoverageWatch, type Coverage } from './coverage.ts';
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
  /** If `dodgeable`: the bosses' kinds that never came onto the field, so that their fights were not checked. */
  readonly missedBosses?: readonly string[];
  /** If `dodgeable`: the kinds of the enemies that are alive at the route's end. */
  readonly enemiesLeft?: readonly string[];
  /** If `unknown`: many dodges failed at `tick`. If not, the budget ran out while the search was still getting on. */
  readonly stuck?: boolean;
}

/** The one that says most. */
export function strongest(judgements: readonly Judgement[]): Judgement | undefined {
  const furthest = [...judgements].sort((a, b) => b.tick - a.tick || Number(b.stuck) - Number(a.stuck)).at(0);
  return (
    judgements.find(({ cleared }) => cleared) ?? judgements.find(({ verdict }) => verdict !== 'unknown') ?? furthest
  );
}

export class Judge {
  private readonly course: Course;
  private readonly search: Search;
  /** Of the route, once that is confirmed. */
  private coverage: Coverage | undefined;

  constructor(course: Course, variant: number) {
    this.course = course;
    this.search = new Search(course, variant);
  }

  get progress(): number {
    return this.search.best.length / Math.max(1, this.course.ticks);
  }

  get result(): Judgement {
    const { best, doomedAt, place, stuck } = this.search;
    const verdict = this.coverage ? 'dodgeable' : doomedAt === undefined ? 'unknown' : 'impossible';
    return {
      verdict,
      tick: doomedAt ?? best.length,
      inputs: Int32Array.from(best),
      place: [place.x, place.y],
      cleared: false,
      ...this.coverage,
      ...(verdict === 'unknown' && { stuck }),
    };
  }

  *run(open?: Opener): Work {
    yield* this.search.run();
    if (!this.search.found) return;
    this.coverage = yield* confirm(this.course, this.search.best, open);
  }
}

/** Gives what steps a fresh world, such as a recorder. */
export type Opener = (world: World) => Pick<World, 'step'>;

/**
 * Plays a route in a fresh world, and says how far that gets. Only this makes a game `dodgeable`, whatever the
 * search believed.
 */
export function* confirm(course: Course, inputs: Iterable<Input>, open?: Opener): Work<Coverage> {
  const world = course.start();
  const stepper = open?.(world) ?? world;
  const watch = new CoverageWatch(course, world);
  for (const input of inputs) {
    stepper.step(input);
    watch.observe();
    if (wasHit(world)) break;
    if (isPause(world.tick)) yield;
  }
  if (!wasHit(world) && course.isOver(world)) return watch.finish();
  throw new HanteiError(
    `the same inputs gave another run by tick ${world.tick - 1}; does a hook keep state of its own? checkDeterminism can name it`,
    course.game.source,
  );
}
