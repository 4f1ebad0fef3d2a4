/** One thread's share of a check, and the order in which a budget is spent. */
import { playBot, type BotRun } from './bots/rating.ts';
import { SKILLS } from './bots/skills.ts';
import type { Course } from './course.ts';
import { SpotSearch, type SafeSpots } from './safe-spots.ts';
import { Judge, type Judgement, type Opener } from './verdict.ts';
import { advance, type Claim, type Work } from './work.ts';

/** A part of a check. */
export type CheckTask = 'route' | 'safe spots' | 'bots';

/** What a checker has found so far. */
export interface Findings {
  readonly judgement: Judgement;
  readonly safeSpots: SafeSpots;
  readonly botRuns: readonly BotRun[];
}

export interface Share {
  /** Which of those that work together this one is, from 0. */
  readonly index: number;
  /** Runs for each level of skill, by all of them together. */
  readonly bots: number;
  readonly claimPlace: Claim;
  readonly claimRun: Claim;
  /** For the run that confirms a route. */
  readonly open?: Opener;
}

/** Of the time that is left, what a task may take at its first turn if others are waiting. */
const FIRST_TURN = 0.6;

/**
 * Gives each task a turn and the time at which it must stop, and then again those that want more. The verdict is always
 * first. The caller deletes from `pending` what is done.
 */
export function* agenda(pending: Set<CheckTask>, deadline: number): Generator<[CheckTask, until: number], void> {
  for (const lastRound of [false, true]) {
    for (const task of ['route', 'safe spots', 'bots'] as const) {
      const now = Date.now();
      if (!pending.has(task) || (lastRound && now >= deadline)) continue;
      yield [task, lastRound || pending.size === 1 ? deadline : now + (deadline - now) * FIRST_TURN];
    }
  }
}

export function tasksFor(safeSpots: boolean, bots: number): Set<CheckTask> {
  return new Set<CheckTask>([
    'route',
    ...(safeSpots ? ['safe spots' as const] : []),
    ...(bots > 0 ? ['bots' as const] : []),
  ]);
}

export class Checker {
  private readonly judge: Judge;
  private readonly spots: SpotSearch;
  private readonly botRuns: BotRun[] = [];
  private readonly runs: number;
  private readonly works: Record<CheckTask, Work>;

  constructor(course: Course, { index, bots, claimPlace, claimRun, open }: Share) {
    this.judge = new Judge(course, index);
    this.spots = new SpotSearch(course);
    this.runs = bots * SKILLS.length;
    this.works = {
      route: this.judge.run(open),
      'safe spots': this.spots.run(claimPlace),
      bots: this.playBots(course, claimRun),
    };
  }

  get findings(): Findings {
    return { judgement: this.judge.result, safeSpots: this.spots.result, botRuns: this.botRuns };
  }

  /** Goes on with a task until it is done, which it says, or until `stop` holds. */
  work(task: CheckTask, stop: () => boolean): boolean {
    return advance(this.works[task], stop);
  }

  /** How much of the whole task this checker has done, from 0 to 1. */
  progress(task: CheckTask): number {
    if (task === 'route') return this.judge.progress;
    const { tried, places } = this.spots.result;
    return task === 'bots' ? this.botRuns.length / this.runs : tried / places;
  }

  private *playBots(course: Course, claim: Claim): Work {
    for (let run = claim(); run < this.runs; run = claim()) this.botRuns.push(yield* playBot(course, run));
  }
}
