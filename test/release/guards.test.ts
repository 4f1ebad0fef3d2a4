/** Shows that the other checks of a release can fail. */
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { alteredFiles, digestOf, frozenFiles, writeUnlessFrozen } from '../../scripts/release/frozen.js';
import { listNames, runPrograms } from '../../scripts/release/use-package.js';
import { sandbox } from '../support/cli.ts';
import { compareJson } from './compare-json.ts';

/** A project whose release has frozen two files. */
function project() {
  const box = sandbox({ 'a.replay': 'a', 'b.replay': 'b' });
  const lines = ['a.replay', 'b.replay'].map((name) => `${digestOf(box.path(name))}  ${name}\n`);
  box.write('test/release/1.0.0/frozen.sha256', lines.join(''));
  return box;
}

test('a released file that is changed or missing is named, and a new one is not', () => {
  const box = project();
  box.write('c.replay', 'c');
  expect(alteredFiles(box.dir)).toEqual([]);
  box.write('a.replay', 'A');
  rmSync(box.path('b.replay'));
  expect(alteredFiles(box.dir)).toEqual(['a.replay', 'b.replay']);
});

test('a script may write a new sample, and not a released one', () => {
  const box = project();
  writeUnlessFrozen('c.replay', 'c', box.dir);
  expect(() => writeUnlessFrozen('a.replay', 'A', box.dir)).toThrow('a.replay belongs to a release');
  expect([String(box.read('a.replay')), String(box.read('c.replay'))]).toEqual(['a', 'c']);
});

test.each([
  'golden/classic.replay',
  'kasuri/routes/sky-hard.replay',
  'web/stored/scores-1.json',
  'formats/fixtures/stage.csv',
])('test/%s is frozen', (name) => {
  expect(frozenFiles()).toContainEqual(expect.objectContaining({ path: `test/${name}` }));
});

test('a version cannot be frozen twice, nor its golden replays recorded again', () => {
  const checkout = sandbox({ 'package.json': { version: '0.1.0' } }).dir;
  const run = (...args: string[]) => spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(run('scripts/freeze-release.js', checkout)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('frozen already'),
  });
  expect(run('scripts/record-golden.js', 'classic').stderr).toContain('classic.replay belongs to a release');
  expect(alteredFiles()).toEqual([]);
});

/** A small built package, with one piece of its text replaced. */
function smallPackage(text = '', replacement = '') {
  const entry = (name: string) => `{ "types": "./${name}.d.ts", "default": "./${name}.js" }`;
  const files = {
    'package.json': `{ "type": "module", "bin": { "hantei": "cli.js" }, "exports": { "./web": ${entry('index')}, ".": ${entry('index')} } }`,
    'index.js': 'export const ticks = 60;',
    'index.d.ts': 'export declare const ticks: number;',
    'cli.js': `import { Option, program } from '${pathToFileURL(resolve('node_modules/commander/esm.mjs'))}';
      program.command('run').argument('[game]').option('--bots [runs]', 'how many').option('--json')
        .addOption(new Option('--kernel <name>').choices(['simd', 'js']));
      program.parse();`,
  };
  return sandbox(Object.fromEntries(Object.entries(files).map(([name, all]) => [name, all.replace(text, replacement)])))
    .dir;
}

test.each([
  ['a path to import is removed', '"./web"', '"./page"', 'import hantei/web'],
  ['a value is removed', 'export const', 'const', 'import { ticks } from hantei'],
  ['a command is renamed', "'run'", "'go'", 'hantei run'],
  ['an option is removed', ".option('--json')", '', 'hantei run --json'],
  ['an option comes to need a value', '[runs]', '<runs>', 'hantei run --bots'],
  ["an option's choice is removed", ", 'js'", '', 'hantei run --kernel js'],
  ['an argument comes to be needed', '[game]', '<game>', 'hantei run'],
])('a name is missed when %s', async (_, text, replacement, name) => {
  const [before, after] = await Promise.all([smallPackage(), smallPackage(text, replacement)].map(listNames));
  expect(before).toContain(name);
  expect(after).not.toContain(name);
});

test('no name is missed when an option is added', async () => {
  const grown = smallPackage(".option('--json')", ".option('-q, --quiet').option('--json')");
  expect(await listNames(grown)).toEqual(
    expect.arrayContaining([...(await listNames(smallPackage())), 'hantei run -q']),
  );
});

test('a released program that no longer compiles is an error', async () => {
  const release = sandbox({
    'programs/a.ts': "import { ticks } from 'hantei';\nexport const rate: number = ticks;",
    'tsconfig.json': { compilerOptions: { module: 'NodeNext', lib: ['ES5'], types: [], noEmit: true } },
  });
  await expect(runPrograms(smallPackage(': number', ': string'), release.dir)).rejects.toThrow(/a\.ts.*TS2322/);
});

const PRINTED = { score: 5, events: [{ tick: 1 }], files: [{ bytes: 10 }] };

test.each([
  [{ score: undefined }, ['.score: is gone']],
  [{ score: '5' }, ['.score: was number, and is string']],
  [{ score: 6 }, ['.score: was 5, and is 6']],
  [{ events: [{ at: 1 }] }, ['.events[0].tick: is gone']],
  [{ events: [] }, ['.events: had 1, and has 0']],
  [{ files: [{ size: 10 }] }, ['.files[0].bytes: is gone']],
  [{ files: [{ bytes: 11 }, { bytes: 2 }] }, []],
  [{ continues: 0, events: [{ tick: 1, player: 0 }] }, []],
])('JSON that differs by %j gives %j', (change, breaks) => {
  expect(compareJson(PRINTED, { ...PRINTED, ...change }, ['files'])).toEqual(breaks);
});
