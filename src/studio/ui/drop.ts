import { preloadDropping } from '../../web/dev/server.ts';
import { withReplays } from '../../web/replay/lazy.ts';
import { onDrop } from '../../web/screen/dom.ts';
import type { Studio } from '../studio.ts';

/** A replay that is dropped on the page gives its inputs and options to the game as it is now. */
export function acceptReplays(studio: Studio): void {
  preloadDropping();
  onDrop(window, (file) => {
    void withReplays(studio.deck.cabinet, async ({ bytesOf, unpackReplay }) => {
      const { inputs, options, rules } = await unpackReplay(await bytesOf(file), file.name);
      studio.follow(inputs, { ...options, rules }, 0);
    });
  });
}
