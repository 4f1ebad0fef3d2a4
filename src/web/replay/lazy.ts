import type { Replay } from '../../formats/replay/replay.ts';
import type { Game } from '../../script/game.ts';
import type { Errors } from '../host/errors.ts';
import { loadedCode } from '../screen/messages.ts';
import type { ViewerParts } from './viewer.ts';

type ReplayCode = typeof import('./files.ts');

/** The way to replay files and their viewer. Play needs neither, so their code is loaded when it is first used. */
export class Replays {
  constructor(
    /** The one that the page was opened with, which a dropped file may since have replaced. */
    private readonly firstGame: Game,
    private readonly parts: ViewerParts & { readonly errors: Pick<Errors, 'report'> },
    private readonly signal: AbortSignal,
  ) {}

  /** A failure, in loading or in `use`, is shown to the player and stops nothing. */
  async withCode(use: (code: ReplayCode) => void | Promise<void>): Promise<void> {
    const { parts, signal } = this;
    try {
      const code = await loadedCode(import('./files.ts'), parts.words);
      if (!signal.aborted) await use(code);
    } catch (error) {
      parts.errors.report(error);
    }
  }

  /** Hands the replay to the browser as a download. */
  save(replay: Replay): void {
    void this.withCode(({ saveReplay }) => saveReplay(replay));
  }

  watch(replay: Replay): Promise<void> {
    return this.withCode(({ watchReplay }) => watchReplay(replay, this.firstGame, this.parts, this.signal));
  }
}
