/** Why a page could not import a game. A browser says only that some module failed to load. */
import { stripVTControlCharacters } from 'node:util';
import type { DevEnvironment, EnvironmentModuleNode } from 'vite';
import { HanteiError } from '../../sim/base/errors.ts';
import { shownPath } from '../serve/game-plugin.ts';

/** What Vite and its plugins add to an error. */
interface BuildError extends Error {
  readonly loc?: { readonly line: number };
  readonly errors?: readonly BuildError[];
}

function asHanteiError(error: unknown, { id, file }: EnvironmentModuleNode): HanteiError {
  if (error instanceof HanteiError) return new HanteiError(error.reason, error.source);
  const { message, loc } = (error as BuildError).errors?.[0] ?? (error as BuildError);
  const reason = stripVTControlCharacters(message)
    .split('\n')[0]
    .replace(/^\[\w+\] (Error: )?/, '')
    .replace(/^Failed to resolve import (".*?") from .*/, 'cannot find the module $1');
  if (file === null || id?.startsWith('\0')) return new HanteiError(reason);
  // The reader of JSON modules tells the line only in words.
  const line = loc?.line ?? / at line (\d+)/.exec(reason)?.[1];
  return new HanteiError(reason, shownPath(file) + (line === undefined ? '' : `:${line}`));
}

/** The first fault among the modules that `entry` leads to and that are the author's. */
export async function findModuleFault(
  client: DevEnvironment,
  entry: EnvironmentModuleNode,
  isAuthorsFile: (file: string) => boolean,
): Promise<HanteiError | undefined> {
  const modules = new Set([entry]);
  for (const module of modules) {
    try {
      await client.transformRequest(module.url);
    } catch (error) {
      return asHanteiError(error, module);
    }
    for (const next of module.importedModules) {
      if (next.id !== null && (next.id.startsWith('\0') || isAuthorsFile(next.file ?? ''))) modules.add(next);
    }
  }
  return undefined;
}
