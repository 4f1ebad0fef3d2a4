import type { Game } from '../script/game.ts';
import type { World } from '../sim/world.ts';
import type { Host } from './host/host.ts';
import { openHost } from './host/open-host.ts';
import type { MountOptions } from './options.ts';
import { startGame, type FileOpener } from './start-game.ts';

/** A game on a page. */
export interface MountedGame {
  /** Settles once the game has started, has shown why it can't, or was unmounted. It never rejects. */
  readonly ready: Promise<void>;
  /** The run that is being played or watched, to read only. There is none while loading or on the title screen. */
  readonly world: World | undefined;
  /** Whether time stands still. */
  readonly paused: boolean;
  /** Pauses as losing focus does. The player resumes. */
  pause(): void;
  /** Opens a file as if it were dropped on the game: a replay is watched. */
  open(file: File): Promise<void>;
  /** Takes away all that `mount` made: elements, listeners, frames, graphics and sound. */
  unmount(): void;
}

/** Plays a game in an element, which it fills. An element with no height of its own gets one that suits the field. */
export function mount(element: Element, game: Game, options: MountOptions = {}): MountedGame {
  const life = new AbortController();
  let host: Host | undefined;
  let openFile: FileOpener | undefined;
  const ready = openHost(element, game, options, life.signal).then(async (opened) => {
    if (opened && !life.signal.aborted) openFile = await startGame((host = opened), options);
  });
  return {
    ready,
    get world() {
      return host?.view.world;
    },
    get paused() {
      return host?.playback.paused ?? true;
    },
    pause: () => host?.interrupt(),
    open: (file) => ready.then(() => host && openFile?.(file)),
    unmount() {
      life.abort();
      host = undefined;
    },
  };
}
