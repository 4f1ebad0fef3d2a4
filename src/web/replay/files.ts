/** Saving, opening and watching replays. It is loaded only when one of them is asked for. */
import { isReplay } from '../../formats/replay/envelope.ts';
import { replayWorld } from '../../formats/replay/playback.ts';
import type { Replay } from '../../formats/replay/replay.ts';
import { checkFileSize } from '../../formats/text.ts';
import type { Game } from '../../script/game.ts';
import type { Cabinet } from '../cabinet.ts';
import { el } from '../screen/dom.ts';
import { packReplay, unpackReplay } from './packing.ts';
import { Viewer } from './viewer.ts';

export { isReplay, packReplay, unpackReplay };

/** Browsers read a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

/** What a viewer returns to when it is closed. */
interface Origin {
  readonly game: Game;
  readonly back: () => void;
}

/** By the viewer: a replay that is opened over another returns to where the first came from. */
const origins = new WeakMap<object, Origin>();

/** Hands the replay to the browser as a download. */
export async function saveReplay(replay: Replay): Promise<void> {
  const link = el('a', '');
  link.href = URL.createObjectURL(new Blob([await packReplay(replay)]));
  link.download = `${(replay.game.id ?? 'game').replace(/[^\w-]+/g, '_')}-${replay.result.score}.replay`;
  link.click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_MS, link.href);
}

/** `back` runs when the viewer is closed; by default the present mode starts again. */
export async function watchReplay(cabinet: Cabinet, replay: Replay, back?: () => void): Promise<void> {
  const { mode } = cabinet;
  const origin = origins.get(mode ?? cabinet) ?? { game: cabinet.game, back: back ?? (() => mode?.home()) };
  // Another game's replay can still be watched if it needs no hooks, in the default art.
  const world = replayWorld(
    replay,
    [origin.game, cabinet.firstGame].find(({ id }) => id === replay.game.id),
  );
  const close = (): void => {
    cabinet
      .setGame(origin.game)
      .then(() => cabinet.mode === viewer && origin.back())
      .catch((error: unknown) => cabinet.fail(error));
  };
  const viewer = new Viewer(cabinet, replay, world, { save: () => void saveReplay(replay), close });
  origins.set(viewer, origin);
  await cabinet.setGame(world.definition);
  if (!cabinet.signal.aborted) viewer.start();
}

/** The bytes of a file that is not too large. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size, file.name);
  return new Uint8Array(await file.arrayBuffer());
}
