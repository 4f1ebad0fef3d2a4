/** The folder that a build is written to. A list in it says which files are the build's; no other is ever touched. */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HanteiError } from '../../sim/base/errors.ts';
import { isTaken, onFile, statOf } from '../files.ts';
import type { Site } from './site.ts';

const LIST = '.hantei-build';
const HEADING = '# hantei build replaces these files';
const PLAIN_NAME = /^[a-z\d][a-z\d.-]*$/;
const DRAFT = '.hantei-draft-';

/** A build's files are first written in such a folder. One that was stopped leaves it behind. */
const isDraft = (name: string): boolean => name.startsWith(DRAFT);

/** The files of an earlier build in `folder`. Throws unless it is a build's, is empty or does not exist. */
export function earlierBuild(folder: string): string[] {
  if (folder === '') throw new HanteiError('the name of the folder to write is empty');
  if (!isTaken(folder)) return [];
  if (!statOf(folder)?.isDirectory()) throw new HanteiError('this is not a folder; give another with --out', folder);
  const list = join(folder, LIST);
  const [heading, ...names] = statOf(list)?.isFile() ? readFileSync(list, 'utf8').split(/\r?\n/) : [];
  if (heading === HEADING) return names.filter((name) => PLAIN_NAME.test(name));
  if (onFile('read', folder, () => readdirSync(folder)).every(isDraft)) return [];
  throw new HanteiError('this folder is not empty, and hantei build did not make it; give another with --out', folder);
}

/** Puts `site` in the place of the folder's earlier build. Nothing changes until all of it has been written. */
export function writeSite(folder: string, site: Site): void {
  const earlier = earlierBuild(folder).filter((name) => !statOf(join(folder, name))?.isDirectory());
  const taken = [...site.keys()].find((name) => !earlier.includes(name) && isTaken(join(folder, name)));
  if (taken !== undefined) throw new HanteiError('hantei build did not make this; move it away', join(folder, taken));

  onFile('write', folder, () => {
    const made = mkdirSync(folder, { recursive: true });
    const draft = mkdtempSync(join(folder, DRAFT));
    const moveIn = (name: string): void => renameSync(join(draft, name), join(folder, name));
    const writeList = (names: Iterable<string>): void => {
      writeFileSync(join(draft, LIST), [HEADING, ...names, ''].join('\n'));
      moveIn(LIST);
    };
    try {
      for (const [name, bytes] of site) writeFileSync(join(draft, name), bytes);
      // Wherever this is stopped, the list names every file of either build, so the next one can clear them away.
      writeList(new Set([...earlier, ...site.keys()]));
      for (const name of site.keys()) moveIn(name);
      for (const name of earlier) if (!site.has(name)) rmSync(join(folder, name), { force: true });
      writeList(site.keys());
    } catch (error) {
      rmSync(made ?? draft, { recursive: true, force: true });
      throw error;
    }
    for (const name of readdirSync(folder).filter(isDraft)) rmSync(join(folder, name), { recursive: true });
  });
}
