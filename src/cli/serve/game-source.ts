import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Game } from '../../script/game.ts';
import { validate } from '../../sim/validate.ts';
import { loadGame, locateGame, type GameFile } from '../load-game.ts';

/** A validated game, and where a page gets it from. */
export interface GameSource {
  /** The GAME argument, and the file of `--stage`. */
  readonly name: string | undefined;
  readonly stage: string | undefined;
  readonly type: GameFile['type'];
  /** The file that it starts from, as a real path. */
  readonly file: string;
  /** The folder of that file, which its look's files are relative to. */
  readonly folder: string;
  /** As it was last loaded in Node. */
  game: Game;
}

/** Loads and validates a game. Throws a HanteiError if it is faulty. */
export async function openGame(name?: string, stage?: string): Promise<GameSource> {
  const game = await loadGame(name, { stage });
  validate(game);
  const { type, path } = locateGame(name);
  const file = realpathSync(path);
  return { name, stage, type, file, folder: dirname(file), game };
}
