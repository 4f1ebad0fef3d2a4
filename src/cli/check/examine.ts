/** Spends a budget on a check, with a crew of threads. */
import { rate } from '../../analysis/bots/rating.ts';
import { agenda, tasksFor, type Task } from '../../analysis/checker.ts';
import type { Course } from '../../analysis/course.ts';
import { mergeSafeSpots, SpotSearch } from '../../analysis/safe-spots.ts';
import { Judge, strongest, type Judgement } from '../../analysis/verdict.ts';
import { Crew } from './crew.ts';
import type { Assignment } from './messages.ts';
import type { Outcome } from './outcome.ts';

export interface Examination {
  readonly assignment: Assignment;
  readonly jobs: number;
  readonly safeSpots: boolean;
  /** When the threads are told to stop, and when they are no longer waited for, as `Date.now` counts. */
  readonly deadline: number;
  readonly giveUp: number;
  readonly onProgress: (task: Task, done: number) => void;
  /** Called as soon as the game is known to be dodgeable, so that what it does has first call on the budget. */
  readonly onRoute: (judgement: Judgement) => void;
}

export async function examine(course: Course, examination: Examination): Promise<Outcome> {
  const { assignment, jobs, safeSpots, deadline, giveUp, onProgress, onRoute } = examination;
  const { bots } = assignment;
  const crew = new Crew(assignment, jobs);
  const pending = tasksFor(safeSpots, bots);
  let judgement = new Judge(course, 0).result;
  try {
    for (const [task, until] of agenda(pending, deadline)) {
      if (await crew.work({ task, until }, giveUp, (done) => onProgress(task, done))) pending.delete(task);
      if (task !== 'route') continue;
      judgement = strongest(crew.findings.map((found) => found.judgement)) ?? judgement;
      if (judgement.verdict === 'dodgeable') onRoute(judgement);
    }
  } finally {
    await crew.dismiss();
  }
  const { findings } = crew;
  const spots = [new SpotSearch(course).result, ...findings.map((found) => found.safeSpots)];
  const runs = findings.flatMap(({ botRuns }) => botRuns);
  return {
    course,
    judgement,
    safeSpots: safeSpots ? mergeSafeSpots(spots) : undefined,
    rating: bots > 0 ? rate(course, runs) : undefined,
    bots,
  };
}
