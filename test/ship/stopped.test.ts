import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { writeSite } from '../../src/cli/build/out-folder.ts';
import { addFiles } from '../../src/cli/new/add-files.ts';
import { sandbox } from '../support/cli.ts';

/** Makes one call of a built module, and kills itself before its nth change to the disk. */
const STOPPER = `import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
const [module, name, folder, files, nth] = process.argv.slice(2);
const write = (await import(module))[name];
let changes = 0;
for (const key of ['mkdirSync', 'mkdtempSync', 'writeFileSync', 'renameSync', 'rmSync']) {
  const real = fs[key];
  fs[key] = (...args) => (++changes === Number(nth) ? process.kill(process.pid, 'SIGKILL') : real(...args));
}
syncBuiltinESMExports();
write(folder, new Map(JSON.parse(files)), {});`;

type Box = ReturnType<typeof sandbox>;
const listing = (box: Box) => readdirSync(box.path('out'), { recursive: true }).sort();

/** Whether it was stopped before it had finished. */
function stop(box: Box, module: string, name: string, files: object, nth: number) {
  const url = pathToFileURL(`dist/src/cli/${module}.js`).href;
  const args = [box.path('stop.mjs'), url, name, box.path('out'), JSON.stringify(Object.entries(files)), String(nth)];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stderr).toBe('');
  return status !== 0;
}

const site = (name: string) => ({ [`${name}.js`]: name, 'index.html': `${name}.js` });
const bytes = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));

test.each(['nothing', 'an earlier one'])(
  'wherever a build over %s is stopped, the next leaves no trace of it',
  (over) => {
    const box = sandbox({ 'stop.mjs': STOPPER });
    writeSite(box.path('earlier'), bytes(site('old')));
    let nth = 1;
    for (; ; nth++) {
      rmSync(box.path('out'), { recursive: true, force: true });
      if (over !== 'nothing') cpSync(box.path('earlier'), box.path('out'), { recursive: true });
      if (!stop(box, 'build/out-folder', 'writeSite', site('stopped'), nth)) break;
      if (over !== 'nothing') expect(existsSync(box.path(`out/${box.read('out/index.html')}`))).toBe(true);
      writeSite(box.path('out'), bytes(site('new')));
      expect(listing(box)).toEqual(['.hantei-build', 'index.html', 'new.js']);
    }
    expect(nth).toBeGreaterThan(8);
  },
);

test("wherever a new project is stopped it can be made again, but never over an author's edit", () => {
  const box = sandbox({ 'stop.mjs': STOPPER });
  const again = () => addFiles(box.path('out'), bytes({ 'a.txt': 'second', 'src/b.txt': 'second' }), {});
  let edits = 0;
  for (let nth = 1; stop(box, 'new/add-files', 'addFiles', { 'a.txt': 'first', 'src/b.txt': 'first' }, nth); nth++) {
    if (existsSync(box.path('out/a.txt'))) {
      edits++;
      box.write('out/a.txt', 'mine');
      expect(again).toThrow('already has a.txt;');
      expect(String(box.read('out/a.txt'))).toBe('mine');
      box.write('out/a.txt', 'first');
    }
    again();
    expect([listing(box), String(box.read('out/a.txt'))]).toEqual([['a.txt', 'src', 'src/b.txt'], 'second']);
    rmSync(box.path('out'), { recursive: true });
  }
  expect(edits).toBeGreaterThan(2);
});
