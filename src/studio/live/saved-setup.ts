/** Keeps the run across a reload of the page, in the tab's own storage. */
import type { WorldOptions } from '../../sim/definition/game.ts';
import type { ServedGame } from '../../web/dev/server.ts';
import type { Bookmark } from '../run/bookmark.ts';

const KEY = 'hantei-studio/1';

/** All that decides a run, but for the game. */
export interface Setup {
  readonly options: WorldOptions;
  readonly autoFire: boolean;
  /** Whether the ship is invincible in the ticks that are not recorded yet. */
  readonly invincible: boolean;
  readonly mark: Bookmark;
}

/** In storage, a bookmark's inputs are called `beats`. */
interface StoredSetup extends Partial<Omit<Setup, 'mark'>> {
  readonly mark?: Omit<Bookmark, 'inputs'> & { readonly beats: Bookmark['inputs'] };
}

function toStored({ mark, ...others }: Partial<Setup>): StoredSetup {
  if (!mark) return others;
  const { inputs, ...place } = mark;
  return { ...others, mark: { ...place, beats: inputs } };
}

function fromStored({ mark, ...others }: StoredSetup): Partial<Setup> {
  if (!mark) return others;
  const { beats, ...place } = mark;
  return { ...others, mark: { ...place, inputs: beats } };
}

/** The next command on the same port may serve another game, or other options. */
const serverKeyOf = ({ folder, start }: ServedGame): string => JSON.stringify([document.title, folder, start]);

export function saveSetup(served: ServedGame, setup: Partial<Setup>): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ owner: serverKeyOf(served), setup: toStored(setup) }));
  } catch {
    // With storage full or blocked, the next page starts from the beginning.
  }
}

/** Also removes it from storage, so that a run that freezes the page is not tried again. */
export function takeSavedSetup(served: ServedGame): Partial<Setup> | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as { owner: string; setup: StoredSetup } | null;
    sessionStorage.removeItem(KEY);
    return kept?.owner === serverKeyOf(served) ? fromStored(kept.setup) : undefined;
  } catch {
    return undefined;
  }
}
