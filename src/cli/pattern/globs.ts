import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';

/** Does what PowerShell and cmd leave undone. A file that is really so named wins, and a glob that fits none is kept. */
export function expandGlobs(names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const glob = name.replaceAll(sep, '/');
    if (existsSync(name) || !isDynamicPattern(glob)) return name;
    const found = globSync(glob, { absolute: isAbsolute(name), onlyFiles: false, expandDirectories: false });
    return found.length > 0 ? found.map((path) => path.replace(/\/$/, '')).sort() : name;
  });
}
