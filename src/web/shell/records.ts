import type { Replays } from '../replay/lazy.ts';
import type { Summary } from '../storage/formats.ts';
import type { Saves } from '../storage/saves.ts';
import { isPractice, type Attempt } from './attempt.ts';
import type { Preferences } from './preferences.ts';

/** Puts ended runs among the high scores and the kept replays. */
export class Records {
  constructor(
    private readonly saves: Pick<Saves, 'scores' | 'putScore' | 'keepReplay'>,
    private readonly replays: Pick<Replays, 'withCode'>,
    private readonly preferences: Pick<Preferences, 'current'>,
  ) {}

  /** The score to beat. Practice has none. */
  highScoreFor({ options }: Attempt): number | undefined {
    return isPractice(options) ? undefined : (this.saves.scores(options.difficulty ?? '').at(0)?.score ?? 0);
  }

  /** Stores an ended run at once, under the last name used, so that leaving the results or the page loses nothing. */
  add(attempt: Attempt): Summary {
    const { saves, replays, preferences } = this;
    const { run, options } = attempt;
    run.finish();
    if (attempt.summary) return attempt.summary;
    const { score } = run;
    const { stage, outcome } = run.world;
    const difficulty = options.difficulty ?? '';
    const summary = { score, difficulty, stage: stage.index, cleared: outcome === 'cleared', date: Date.now() };
    attempt.summary = summary;
    if (isPractice(options)) return summary;
    if (score > 0) saves.putScore({ ...summary, name: preferences.current.name });
    if (run.finished) void replays.withCode(({ writeReplay }) => saves.keepReplay(summary, writeReplay(run.replay())));
    return summary;
  }
}
