import type { Replay } from '../../formats/replay/replay.ts';
import { writeReplayInSteps } from '../../formats/replay/write-in-steps.ts';
import type { Steps } from '../loop/steps.ts';
import type { Score, Summary } from '../storage/formats.ts';
import type { Saves } from '../storage/saves.ts';
import { isPractice, type Attempt } from './attempt.ts';
import type { Preferences } from './preferences.ts';
import type { Unlocks } from './unlocks.ts';

type NameSetting = 'name' | 'secondName';

/** Where each player's name is remembered. Online, `name` is that of the player at this page, whichever that is. */
export const nameSettings = ({ run }: Attempt): NameSetting[] =>
  run.localPlayer === 1
    ? ['secondName', 'name']
    : (['name', 'secondName'] as const).slice(0, run.world.statuses.length);

/** A run's entry in the high scores, under the names last used. */
export function named(attempt: Attempt, summary: Summary, settings: Record<NameSetting, string>): Score {
  const [name, secondName] = nameSettings(attempt).map((setting) => settings[setting]);
  return { ...summary, name, ...(summary.second && { secondName }) };
}

/** Puts ended runs among the high scores and the kept replays. */
export class Records {
  constructor(
    private readonly saves: Pick<Saves, 'scores' | 'putScore' | 'keepReplay'>,
    private readonly later: (work: Steps) => void,
    private readonly preferences: Pick<Preferences, 'current'>,
    private readonly unlocks: Pick<Unlocks, 'kept' | 'store'>,
  ) {}

  /** Stores the game's `keep` variables as the run has them. Call it whenever the run may be left. */
  keep(attempt: Attempt): void {
    if (isPractice(attempt.options)) return;
    const { unlocks } = this;
    const { world, localPlayer } = attempt.run;
    // An online run begins without the player's own values, and must not undo those that are further on.
    const stored = unlocks.kept;
    const follows = ([name]: [string, number]): boolean =>
      localPlayer === undefined || stored[name] === attempt.kept[name];
    const kept = Object.fromEntries(Object.entries(world.kept).filter(follows));
    unlocks.store(attempt.kept, kept);
    attempt.kept = { ...attempt.kept, ...kept };
  }

  /** The score to beat. Practice has none. */
  highScoreFor({ options, run }: Attempt): number | undefined {
    if (isPractice(options)) return undefined;
    return this.saves.scores(options.difficulty ?? '', run.world.statuses.length).at(0)?.score ?? 0;
  }

  /** Stores an ended run at once, under the last name used, so that leaving the results or the page loses nothing. */
  add(attempt: Attempt): Summary {
    const { saves, preferences } = this;
    const { run, options } = attempt;
    run.finish();
    if (attempt.summary) return attempt.summary;
    this.keep(attempt);
    const { score } = run;
    const { stage, outcome, ship, statuses } = run.world;
    const second = statuses.at(1);
    const continues = statuses.reduce((sum, status) => sum + status.continues, 0);
    const difficulty = options.difficulty ?? '';
    const summary = {
      score,
      difficulty,
      stage: stage.index,
      cleared: outcome === 'cleared',
      date: Date.now(),
      ...(ship && { ship }),
      ...(continues > 0 && { continues }),
      ...(second && { second: { score: second.score, ship: second.ship } }),
    };
    attempt.summary = summary;
    if (isPractice(options)) return summary;
    if (score > 0) saves.putScore(named(attempt, summary, preferences.current));
    if (run.finished) this.later(this.keepReplay(summary, run.replay()));
    return summary;
  }

  private *keepReplay(summary: Summary, replay: Replay): Steps {
    const bytes = yield* writeReplayInSteps(replay);
    yield;
    this.saves.keepReplay(summary, bytes);
  }
}
