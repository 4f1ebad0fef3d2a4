/** The server hands out only a game's own files. To a page, any other would seem to be missing. */
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { HanteiError } from '../../sim/base/errors.ts';
import { statOf } from '../files.ts';
import { isWithin } from '../serve/access.ts';
import type { GameSource } from '../serve/game-source.ts';

/** The others are addresses: of another site, or of a file that is imported. */
export const isRelativeAsset = (path: string): boolean => !/^(\/|\w{2,}:)/.test(path);

/** Throws if one of the paths that a look names leads to a file that is not served. */
export function checkAssetPaths(paths: readonly string[], { folder, type }: GameSource): void {
  for (const path of paths.filter(isRelativeAsset)) {
    const file = resolve(folder, path);
    if (isWithin(folder, statOf(file) ? realpathSync(file) : file)) continue;
    const cure = type === 'data' ? 'move it into that folder' : 'move it into that folder, or reach it with an import';
    throw new HanteiError(`${JSON.stringify(path)} is hidden, or lies outside the game's folder; ${cure}`);
  }
}
