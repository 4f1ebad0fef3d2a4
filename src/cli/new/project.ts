/** The files of a new project: the template, named after its folder, and the engine that it depends on. */
import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { HanteiError } from '../../sim/base/errors.ts';
import { PACKAGE_ROOT, PACKAGE_VERSION } from '../package.ts';
import { slug } from '../slug.ts';
import { addFiles } from './add-files.ts';
import { filesUnder, packSelf } from './tarball.ts';

const TEMPLATE = join(PACKAGE_ROOT, 'template');
const ENGINE = `vendor/hantei-${PACKAGE_VERSION}.tgz`;

function manifest(name: string): string {
  const contents = {
    // npm refuses to install a package under another of the same name.
    name: name === 'hantei' ? 'hantei-game' : name,
    private: true,
    type: 'module',
    scripts: {
      start: 'hantei play . --studio',
      test: 'node --test',
      check: 'hantei check .',
      typecheck: 'tsc',
      build: 'hantei build .',
    },
    // A file, so that npm never looks for the name in a registry.
    dependencies: { hantei: `file:${ENGINE}` },
    devDependencies: { typescript: '^6.0.3' },
  };
  return `${JSON.stringify(contents, null, 2)}\n`;
}

/** A TypeScript string in the template's style. */
const literal = (text: string): string => `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;

function projectFiles(folder: string): Map<string, string | Buffer> {
  const name = basename(resolve(folder));
  const packageName = slug(name, 'my-game');
  // Games on one host, such as itch.io, share the browser's storage, where only the id keeps them apart.
  const id = `${packageName}-${randomBytes(4).toString('hex')}`;
  const words = name.split(/[-_\s]+/).filter((word) => word !== '');
  const title = words.map((word) => word.replace(/^[a-z]/, (letter) => letter.toUpperCase())).join(' ') || 'My Game';
  const files = new Map<string, string | Buffer>([['package.json', manifest(packageName)]]);
  for (const path of filesUnder(TEMPLATE)) {
    const text = readFileSync(join(TEMPLATE, path), 'utf8');
    const named = text.replace(/'my-game'|'My Game'/g, (found) => literal(found === "'my-game'" ? id : title));
    // npm leaves a .gitignore out of a package.
    files.set(path === 'gitignore' ? '.gitignore' : path, named);
  }
  files.set(
    '.npmrc',
    '# So that npx never fetches another package named hantei. Other tools need npx --yes.\nyes=false\n',
  );
  return files.set(ENGINE, packSelf());
}

/** Links the running copy as npm would, so that the scripts work at once. `npm install` replaces the links. */
function linkEngine(modules: string): void {
  mkdirSync(join(modules, '.bin'), { recursive: true });
  symlinkSync(PACKAGE_ROOT, join(modules, 'hantei'), 'junction');
  if (process.platform !== 'win32') symlinkSync('../hantei/dist/src/cli/main.js', join(modules, '.bin/hantei'));
  else writeFileSync(join(modules, '.bin/hantei.cmd'), '@node "%~dp0..\\hantei\\dist\\src\\cli\\main.js" %*\r\n');
}

/** Writes a project whole or not at all, and gives the files' paths within it. */
export function writeProject(folder: string): string[] {
  if (folder === '') throw new HanteiError('the name of the folder is empty; use . for this one');
  const files = projectFiles(folder);
  addFiles(folder, files, { node_modules: linkEngine });
  return [...files.keys()];
}
