/** Keeps the run across a reload of the page, in the tab's own storage. */
import type { WorldOptions } from '../../sim/definition/game.ts';
import type { ServedGame } from '../../web/dev/server.ts';
import type { Bookmark } from '../run/retake.ts';

const KEY = 'hantei-studio/1';

/** All that decides a run, but for the game. */
export interface Setup {
  readonly options: WorldOptions;
  readonly autoFire: boolean;
  /** In the ticks that are not on the tape yet. */
  readonly invincible: boolean;
  readonly mark: Bookmark;
}

/** The next command on the same port may serve another game, or other options. */
const ownerOf = ({ folder, start }: ServedGame): string => JSON.stringify([document.title, folder, start]);

export function remember(served: ServedGame, setup: Partial<Setup>): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ owner: ownerOf(served), setup }));
  } catch {
    // With storage full or blocked, the next page starts from the beginning.
  }
}

/** Gives it once, so that a run that freezes the page is not tried again. */
export function recall(served: ServedGame): Partial<Setup> | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as { owner: string; setup: Setup } | null;
    sessionStorage.removeItem(KEY);
    return kept?.owner === ownerOf(served) ? kept.setup : undefined;
  } catch {
    return undefined;
  }
}
