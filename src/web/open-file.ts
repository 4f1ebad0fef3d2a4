import { validate } from '../sim/validate.ts';
import type { Cabinet } from './cabinet.ts';
import { withReplays } from './replay/lazy.ts';
import { Arcade } from './run/arcade.ts';

/** Watches a replay, or plays the game that `readDropped` makes of another file. `back` runs when a viewer is closed. */
export function openFile(cabinet: Cabinet, file: File, back?: () => void): Promise<void> {
  cabinet.interrupt();
  return withReplays(cabinet, async ({ bytesOf, isReplay, unpackReplay, watchReplay }) => {
    const bytes = await bytesOf(file);
    const { readDropped } = cabinet.options;
    if (!readDropped || isReplay(bytes)) return watchReplay(cabinet, await unpackReplay(bytes, file.name), back);
    const game = await readDropped(bytes, file.name);
    validate(game);
    await cabinet.setGame(game);
    if (!cabinet.signal.aborted) new Arcade(cabinet, {}).home();
  });
}
