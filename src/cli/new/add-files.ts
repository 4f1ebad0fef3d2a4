/** Adds files to a folder that may hold an author's own. An attempt that was stopped, however abruptly, can be repeated. */
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HanteiError } from '../../sim/base/errors.ts';
import { isTaken, onFile, statOf } from '../files.ts';

/** Each file is written here and then moved, so none is ever seen half-written. */
const DRAFT = '.hantei-draft';
/** Has a line for each file, with its hash. It is there until all of them are in place. */
const UNFINISHED = '.hantei-unfinished';

const lineOf = (name: string, contents: string | Buffer): string =>
  `${createHash('sha256').update(contents).digest('hex')} ${name}`;

/** Those of `names` that a stopped attempt wrote, and that nobody has changed since. */
function leftovers(folder: string, names: readonly string[]): string[] {
  const list = join(folder, UNFINISHED);
  const lines = statOf(list)?.isFile() ? readFileSync(list, 'utf8').split('\n') : [];
  if (lines.length === 0) return [];
  return names.filter((name) => {
    const path = join(folder, name);
    return lstatSync(path).isFile() && lines.includes(lineOf(name, readFileSync(path)));
  });
}

/** Throws if a file of the author's is in the way. Gives the files that a stopped attempt left, which may be replaced. */
function checkFree(folder: string, names: readonly string[]): string[] {
  for (const parent of new Set([folder, ...names.map((name) => dirname(join(folder, name)))])) {
    if (isTaken(parent) && !statOf(parent)?.isDirectory()) throw new HanteiError('this is not a folder', parent);
  }
  const taken = names.filter((name) => isTaken(join(folder, name)));
  const ours = onFile('read', folder, () => leftovers(folder, taken));
  const theirs = taken.filter((name) => !ours.includes(name));
  if (theirs.length === 0) return ours;
  throw new HanteiError(`this folder already has ${theirs.join(', ')}; nothing was written`, folder);
}

/** Writes all of `files` or none. Each of `extras` that is missing is then made by its function, at the path given. */
export function addFiles(
  folder: string,
  files: ReadonlyMap<string, string | Buffer>,
  extras: Readonly<Record<string, (path: string) => void>>,
): void {
  const earlier = checkFree(folder, [...files.keys()]);
  const [draft, list] = [join(folder, DRAFT), join(folder, UNFINISHED)];
  const made: (string | undefined)[] = [];
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
  const add = (name: string, make: (path: string) => void): void => {
    const path = join(folder, name);
    made.push(mkdirSync(dirname(path), { recursive: true }), draft);
    make(draft);
    renameSync(draft, path);
    made.push(path);
  };
  onFile('write', folder, () => {
    for (const name of [...earlier, DRAFT]) remove(join(folder, name));
    try {
      add(UNFINISHED, (path) => writeFileSync(path, [...files].map((file) => lineOf(...file)).join('\n')));
      for (const [name, contents] of files) add(name, (path) => writeFileSync(path, contents));
      for (const [name, make] of Object.entries(extras)) if (!isTaken(join(folder, name))) add(name, make);
    } catch (error) {
      for (const path of made) if (path !== undefined) remove(path);
      throw error;
    }
    remove(list);
  });
}
