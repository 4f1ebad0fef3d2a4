import type { Game } from '../script/game.ts';
import type { World } from '../sim/world.ts';
import type { Cabinet } from './cabinet.ts';
import { openCabinet } from './open-cabinet.ts';
import { openFile } from './open-file.ts';
import type { MountOptions } from './options.ts';
import { Arcade } from './run/arcade.ts';
import { onDrop } from './screen/dom.ts';
import { loadedCode } from './screen/messages.ts';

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

async function begin(cabinet: Cabinet): Promise<void> {
  try {
    const shell = cabinet.game.shell ? await loadedCode(import('./shell/shell.ts'), cabinet.words) : undefined;
    if (cabinet.signal.aborted) return;
    onDrop(cabinet.surface, (file) => void openFile(cabinet, file), cabinet.signal);
    if (shell) new shell.Shell(cabinet).begin();
    else new Arcade(cabinet, cabinet.options.start).home();
  } catch (error) {
    if (!cabinet.signal.aborted) cabinet.fail(error);
  }
}

/** Plays a game in an element, which it fills. An element with no height of its own gets one that suits the field. */
export function mount(element: Element, game: Game, options: MountOptions = {}): MountedGame {
  const life = new AbortController();
  let cabinet: Cabinet | undefined;
  const ready = openCabinet(element, game, options, life.signal).then(async (opened) => {
    if (opened && !life.signal.aborted) await begin((cabinet = opened));
  });
  return {
    ready,
    get world() {
      return cabinet?.world;
    },
    get paused() {
      return cabinet?.loop.paused ?? true;
    },
    pause: () => cabinet?.interrupt(),
    open: (file) => ready.then(() => cabinet && openFile(cabinet, file)),
    unmount() {
      life.abort();
      cabinet = undefined;
    },
  };
}
