import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';

/**
 * Expands globs, which PowerShell and cmd don't. An existing file's name, or a glob with no match, is kept as it is.
 */
export function expandGlobs(names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const glob = name.replaceAll(sep, '/');
    if (existsSync(name) || !isDynamicPattern(glob)) return name;
    const found = globSync(glob, { absolute: isAbsolute(name), onlyFiles: false, expandDirectories: false });
    return found.length > 0 ? found.map((path) => path.replace(/\/$/, '')).sort() : name;
  });
}
