import type { Game } from '../script/game.ts';
import type { WorldOptions } from '../sim/definition/game.ts';
import { HanteiError } from '../sim/base/errors.ts';
import { validate } from '../sim/validate.ts';
import type { Cabinet } from './cabinet.ts';
import { withReplays } from './replay/lazy.ts';
import { Arcade } from './run/arcade.ts';

/** The page's start options that mean something in another game. */
function startOf(game: Game, { stage, phase, singleStage, power, ...start }: WorldOptions = {}): WorldOptions {
  const known = game.difficulties?.some(({ name }) => name === start.difficulty);
  return { ...start, difficulty: known ? start.difficulty : undefined };
}

/** A page refuses a file in `readDropped` with a plain `Error`, whose message is meant for the player. */
function asRefusal(error: unknown): never {
  throw error instanceof Error && error.name === 'Error' ? new HanteiError(error.message) : error;
}

/** Watches a replay, or plays the game that `readDropped` makes of another file. What was going on waits behind it. */
export function openFile(cabinet: Cabinet, file: File): Promise<void> {
  cabinet.interrupt();
  return withReplays(cabinet, async ({ bytesOf, isReplay, unpackReplay, watchReplay }) => {
    const bytes = await bytesOf(file, cabinet.words);
    const { readDropped, start } = cabinet.options;
    if (!readDropped || isReplay(bytes)) return watchReplay(cabinet, await unpackReplay(bytes, file.name));
    const game = await Promise.resolve()
      .then(() => readDropped(bytes, file.name))
      .catch(asRefusal);
    validate(game);
    await cabinet.setGame(game);
    if (cabinet.signal.aborted) return;
    new Arcade(cabinet, startOf(game, start), cabinet.mode?.suspend?.()).home();
  });
}
