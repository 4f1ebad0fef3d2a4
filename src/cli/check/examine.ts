/** Spends a budget on a check, with a crew of threads. */
import { rate } from '../../analysis/bots/rating.ts';
import { agenda, tasksFor, type CheckTask } from '../../analysis/checker.ts';
import type { Course } from '../../analysis/course.ts';
import { hasHooks } from '../../analysis/hazards/influence.ts';
import { mergeSafeSpots, SpotSearch } from '../../analysis/safe-spots.ts';
import { confirm, Judge, strongest } from '../../analysis/verdict.ts';
import { advance } from '../../analysis/work.ts';
import { Crew } from './crew.ts';
import type { Assignment, Haul } from './messages.ts';
import type { Outcome } from './outcome.ts';

export interface Examination {
  readonly assignment: Assignment;
  readonly jobs: number;
  readonly safeSpots: boolean;
  /** When the threads are told to stop, and when they are no longer waited for, as `Date.now` counts. */
  readonly deadline: number;
  readonly giveUp: number;
  readonly onProgress: (task: CheckTask, done: number) => void;
}

export async function examine(course: Course, examination: Examination): Promise<Outcome> {
  const { assignment, jobs, safeSpots, deadline, giveUp, onProgress } = examination;
  const { bots } = assignment;
  let crew = new Crew(assignment, jobs);
  /** As they stood after each task's last turn. */
  const findings: Record<CheckTask, readonly Haul[]> = { route: [], 'safe spots': [], bots: [] };
  const pending = tasksFor(safeSpots, bots);
  let judgement = new Judge(course, 0).result;
  let replay: Uint8Array | undefined;
  try {
    for (const [task, until] of agenda(pending, deadline)) {
      const work = (): Promise<boolean> => crew.work({ task, until }, giveUp, (done) => onProgress(task, done));
      let finished = await work();
      if (crew.tooLarge) {
        await crew.dismiss();
        crew = new Crew(assignment, 1);
        finished = await work();
      }
      if (finished) pending.delete(task);
      findings[task] = crew.findings;
      if (task !== 'route') continue;
      judgement = strongest([...crew.findings.map((found) => found.judgement), judgement]) ?? judgement;
      replay = crew.findings.find((found) => found.judgement === judgement)?.replay;
      // A worker's hooks have run thousands of times. Here they are as fresh as they will be for a player.
      if (judgement.verdict === 'dodgeable' && hasHooks(course.game)) {
        advance(confirm(course, judgement.inputs), () => Date.now() >= giveUp);
      }
    }
  } finally {
    await crew.dismiss();
  }
  const spots = [new SpotSearch(course).result, ...findings['safe spots'].map((found) => found.safeSpots)];
  const runs = findings.bots.flatMap(({ botRuns }) => botRuns).sort((a, b) => a.index - b.index);
  return {
    course,
    judgement,
    replay,
    safeSpots: safeSpots ? mergeSafeSpots(spots) : undefined,
    rating: bots > 0 ? rate(course, runs) : undefined,
    botRuns: runs,
    bots,
    unfinished: pending,
    hung: crew.hung,
  };
}
