/** Saving, opening and watching replays. It is loaded only when one of them is asked for. */
import { isReplay } from '../../formats/replay/envelope.ts';
import { replayWorld } from '../../formats/replay/playback.ts';
import type { Replay } from '../../formats/replay/replay.ts';
import { checkFileSize } from '../../formats/text.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import type { Cabinet } from '../cabinet.ts';
import { el } from '../screen/dom.ts';
import { browserLanguage, Words } from '../words.ts';
import { packReplay, unpackReplay } from './packing.ts';
import { Viewer } from './viewer.ts';

export { isReplay, packReplay, unpackReplay };

/** Browsers read a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

/** Hands the replay to the browser as a download. */
export async function saveReplay(replay: Replay): Promise<void> {
  const link = el('a', '');
  link.href = URL.createObjectURL(new Blob([await packReplay(replay)]));
  link.download = `${(replay.game.id ?? 'game').replace(/[^\w-]+/g, '_')}-${replay.result.score}.replay`;
  link.click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_MS, link.href);
}

/** Closing the viewer brings back whatever is going on now. */
export async function watchReplay(cabinet: Cabinet, replay: Replay): Promise<void> {
  const games = [cabinet.mode?.suspend?.()?.game, cabinet.firstGame];
  // Another game's replay can still be watched if it needs no hooks, in the default art.
  const world = replayWorld(
    replay,
    games.find((game) => game && game.id === replay.game.id),
  );
  await cabinet.setGame(world.definition);
  if (!cabinet.signal.aborted) new Viewer(cabinet, replay, world, () => void saveReplay(replay)).start();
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
