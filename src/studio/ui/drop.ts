import { preloadDropping } from '../../web/dev/server.ts';
import type { Replays } from '../../web/replay/lazy.ts';
import { onDrop } from '../../web/screen/dom.ts';
import type { Studio } from '../studio.ts';

/** A replay that is dropped on the page gives its inputs and options to the game as it is now. */
export function acceptReplays(studio: Pick<Studio, 'follow'>, replays: Pick<Replays, 'withCode'>): void {
  preloadDropping();
  onDrop(window, (file) => {
    void replays.withCode(async ({ bytesOf, readReplay }) => {
      const { inputs, options, rules } = readReplay(await bytesOf(file), file.name);
      studio.follow(inputs, { ...options, rules }, 0);
    });
  });
}
