/** Saving, opening and watching replays. It is loaded only when one of them is asked for. */
import { isReplay, readReplay, writeReplay } from '../../formats/replay/file.ts';
import { replayWorld } from '../../formats/replay/playback.ts';
import type { Replay } from '../../formats/replay/replay.ts';
import { checkFileSize } from '../../formats/text.ts';
import type { Game } from '../../script/game.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import { el } from '../screen/dom.ts';
import { browserLanguage, Words } from '../words.ts';
import { Viewer, type ViewerParts } from './viewer.ts';

export { isReplay, readReplay, writeReplay };

/** Browsers read a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

/** Hands the replay to the browser as a download. */
export function saveReplay(replay: Replay): void {
  const link = el('a', '');
  link.href = URL.createObjectURL(new Blob([writeReplay(replay)]));
  link.download = `${(replay.game.id ?? 'game').replace(/[^\w-]+/g, '_')}-${replay.result.score}.replay`;
  link.click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_MS, link.href);
}

/** Closing the viewer brings back whatever is going on now. */
export async function watchReplay(
  replay: Replay,
  firstGame: Game,
  parts: ViewerParts,
  signal: AbortSignal,
): Promise<void> {
  const games = [parts.modes.suspend()?.game, firstGame];
  // Another game's replay can still be watched if it needs no hooks, in the default art.
  const world = replayWorld(
    replay,
    games.find((game) => game && game.id === replay.game.id),
  );
  await parts.view.setGame(world.definition);
  if (!signal.aborted) new Viewer(parts, replay, world, () => saveReplay(replay)).start();
}

/** The bytes of a file that is not too large. */
export async function bytesOf(file: File, words = new Words(browserLanguage())): Promise<Uint8Array> {
  checkFileSize(file.size, file.name);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new HanteiError(words.say('unreadable'), file.name, { cause });
  }
}
