/**
 * Vite treats a file's path as a URL, in which `?`, `#` and `%` mean something else. So it is given such a file through
 * a link that has a plain name.
 */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, realpathSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SPECIAL_CHARACTER = /[?#%*\\\p{Cc}]/gu;
/** A path up to the end of the last name that has such a character, and the rest of it. */
const UP_TO_LAST_SPECIAL = new RegExp(`^(.*${SPECIAL_CHARACTER.source}[^/]*)(.*)$`, 'su');

/** The folder of the links. It is made when the first is needed, and removed when the process ends. */
export const LINKS = normalizePath(join(realpathSync(tmpdir()), `hantei-links-${randomUUID()}`));

/** Each link's path, by its target. */
const links = new Map<string, string>();

export const needsLink = (path: string): boolean => UP_TO_LAST_SPECIAL.test(normalizePath(path));

function linkTo(target: string): string {
  if (links.size === 0) {
    mkdirSync(LINKS, { mode: 0o700 });
    process.once('exit', () => rmSync(LINKS, { recursive: true, force: true }));
  }
  const link = `${LINKS}/${links.size}-${basename(target).replace(SPECIAL_CHARACTER, '_')}`;
  links.set(target, link);
  symlinkSync(target, link, statSync(target, { throwIfNoEntry: false })?.isDirectory() ? 'junction' : 'file');
  return link;
}

/** The name by which Vite knows what is at this absolute path. */
export function vitePath(path: string): string {
  const normal = normalizePath(diskPath(path));
  const [, target, rest] = UP_TO_LAST_SPECIAL.exec(normal) ?? [];
  return target === undefined ? normal : (links.get(target) ?? linkTo(target)) + rest;
}

/** The reverse of `vitePath`. Any other path is left as it is. */
export function diskPath(path: string): string {
  for (const [target, link] of links) {
    if (`${normalizePath(path)}/`.startsWith(`${link}/`))
      return resolve(target + normalizePath(path).slice(link.length));
  }
  return path;
}

/** An import's path, and a query such as `?url`. A `?` may also belong to the name of a file or folder. */
function splitQuery(specifier: string): [path: string, query: string] {
  const at = specifier.search(/\?[\w&=-]*$/);
  return at < 0 ? [specifier, ''] : [specifier.slice(0, at), specifier.slice(at)];
}

/**
 * Resolves the imports that lead into or out of a link. With `preservesLinks`, which a game or an engine behind a link
 * needs, Vite follows no link at all, so the author's own are followed here.
 */
export function linkedPaths(preservesLinks: boolean): Plugin {
  return {
    name: 'hantei:linked-paths',
    enforce: 'pre',
    async resolveId(specifier, importer, options) {
      const [path, query] = splitQuery(specifier);
      const asked = path.replace(/^\/@fs(\/(?=\w:))?/, '');
      if (asked.startsWith(LINKS) && statSync(asked, { throwIfNoEntry: false })?.isFile()) return asked + query;
      if (importer === undefined || !isAbsolute(importer)) return undefined;
      const isRelative = path.startsWith('.');
      if (!preservesLinks && !importer.startsWith(LINKS) && !(isRelative && needsLink(path))) return undefined;

      const from = diskPath(splitQuery(importer)[0]);
      const target = resolve(dirname(from), path);
      // The import of a file may leave out its ending, and a link must lead to all of the name.
      const named = ['', '.ts', '.js'].map((ending) => target + ending).find(existsSync);
      const wanted = isRelative ? vitePath(named ?? target) : path;
      if (isRelative && statSync(wanted, { throwIfNoEntry: false })?.isFile())
        return vitePath(realpathSync(wanted)) + query;

      let found = await this.resolve(wanted + query, importer, options);
      // A package may be installed above the folder that the link leads to.
      for (let folder = dirname(from); !found && !isRelative && needsLink(folder);) {
        folder = dirname(folder);
        found = await this.resolve(specifier, `${vitePath(folder)}/index.js`, options);
      }
      const [file, ending] = splitQuery(found?.id ?? '');
      return found && existsSync(file) ? { ...found, id: vitePath(realpathSync(file)) + ending } : found;
    },
  };
}
