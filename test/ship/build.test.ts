import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { itchFaults } from '../../src/cli/build/zip.ts';
import { sandbox } from '../support/cli.ts';
import { gameFile, PNG, RICH } from './games.ts';

type Box = ReturnType<typeof sandbox>;
const listing = (box: Box, folder: string) => readdirSync(box.path(folder)).sort();
const textOf = (box: Box, folder: string) =>
  listing(box, folder)
    .map((name) => box.read(`${folder}/${name}`))
    .join('\n');

test('classic, with every file gzipped by itself, is at most 125,000 bytes', () => {
  const box = sandbox();
  const { out } = box.json('build');
  const sizes = listing(box, out).map((name) => gzipSync(box.read(`${out}/${name}`)).length);
  expect(sizes.length).toBeGreaterThan(1);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(125_000);
});

test("a site holds no studio, parser, path or label of the author's, and its zip has each file once, at its root", () => {
  const box = sandbox(RICH);
  const { out, files, zip } = box.json('build', box.path('rich'), '--zip');
  expect(out).toBe(box.path('rich/dist'));
  const zipped = unzipSync(box.read(zip.slice(box.dir.length)));
  const names: string[] = files.map(({ file }: { file: string }) => file);
  expect(names).toContain('inlined-assets.js');
  expect(Object.keys(zipped)).toEqual(names.filter((name) => name !== 'inlined-assets.js'));
  expect(Buffer.from(zipped['index.html'])).toEqual(box.read('rich/dist/index.html'));

  const text = textOf(box, 'rich/dist');
  for (const word of [
    box.dir,
    process.cwd(),
    'waves.csv',
    'shots.xml',
    'game.ts',
    'studio',
    '/@hantei',
    'ZodError',
    'bulletRef',
  ]) {
    expect(text.includes(word), word).toBe(false);
  }
});

test("a second build replaces the first's files and no others", () => {
  const box = sandbox({
    'a.json': gameFile({ kinds: { rock: { image: 'a.png' } } }),
    'a.png': PNG,
    'b.json': gameFile(),
    'keep.txt': 'mine',
  });
  box.json('build', 'a.json', '--out', 'site');
  box.write('site/CNAME', 'mine');
  box.write('site/.hantei-build', `${box.read('site/.hantei-build')}../keep.txt\n`);
  rmSync(box.path('site/index.html'));
  symlinkSync('../keep.txt', box.path('site/index.html'));
  box.json('build', 'b.json', '--out', 'site', '--single');
  expect(listing(box, 'site')).toEqual(['.hantei-build', 'CNAME', 'index.html']);
  expect(String(box.read('keep.txt'))).toBe('mine');

  box.write('site/game.zip', 'mine');
  expect(box.run('build', 'b.json', '--out', 'site', '--zip')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('game.zip'),
  });
  expect(listing(box, 'site')).toEqual(['.hantei-build', 'CNAME', 'game.zip', 'index.html']);
});

test('a folder that a build did not make is used only if it is empty', () => {
  const box = sandbox({ 'mine/index.html': 'mine', 'waves.csv': 'tick,kind,x,y\n5,enemy1,123,45' });
  for (const out of ['mine', 'mine/index.html', 'mine/index.html/below', '.', '']) {
    expect(box.run('build', '--out', out).status, out).toBe(2);
  }
  expect(listing(box, 'mine')).toEqual(['index.html']);
  expect(String(box.read('mine/index.html'))).toBe('mine');

  mkdirSync(box.path('empty'));
  box.json('build', '--out', 'empty', '--stage', 'waves.csv');
  expect(textOf(box, 'empty')).toMatch(/x\\?":123/);
  expect(textOf(box, 'empty')).not.toContain('waves.csv');
});

const drawn = (look: object) => gameFile({ kinds: { rock: look } });

test.each<[string, string, string | object, RegExp]>([
  [
    'an unknown kind',
    'game.json',
    { ...gameFile(), stage: [{ tick: 0, kind: 'rok', x: 0, y: 0 }] },
    /game\.json:\d+.*"rock"/,
  ],
  ['a missing image', 'game.json', drawn({ image: 'god.png' }), /god\.png.*did you mean "good\.png"/],
  ['a broken image', 'game.json', drawn({ image: 'text.png' }), /text\.png: cannot load/],
  ['a missing frame', 'game.json', drawn({ image: 'good.png', grid: [8, 8], pick: [2] }), /no frame 2/],
  ['a broken sound', 'game.json', gameFile({ sounds: { hit: { file: 'text.png' } } }), /not a sound/],
  ['a file outside its folder', 'game.json', drawn({ image: '../private.png' }), /outside the game's folder/],
  [
    "a module of Node's",
    'game.ts',
    `import 'node:fs'; export default { field: [9, 9], kinds: {} };`,
    /game\.ts: a browser has no/,
  ],
])('a game with %s is refused, and nothing is written', (_, name, contents, message) => {
  const box = sandbox({ [`g/${name}`]: contents, 'g/good.png': PNG, 'g/text.png': 'text', 'private.png': PNG });
  expect(box.run('build', 'g')).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(existsSync(box.path('g/dist'))).toBe(false);
});

test('a zip of more files than itch.io takes is written, with a warning', () => {
  const names = Array.from({ length: 999 }, (_, i) => `s${i}.wav`);
  const sounds = Object.fromEntries(names.map((file, i) => [`cue:c${i}`, { file }]));
  const box = sandbox({
    'a.json': gameFile({ sounds }),
    ...Object.fromEntries(names.map((name) => [name, RICH['rich/hit.wav']])),
  });
  expect(box.run('build', 'a.json', '--zip')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/game\.zip: itch\.io takes 1000 files at most, and this has 1001/),
  });
});

test("sizes and paths at itch.io's limits pass, and those just past them are named", () => {
  const faults = (sizes: Record<string, number>) => itchFaults(new Map(Object.entries(sizes)));
  expect(faults({ a: 200e6, b: 200e6, ['c'.repeat(240)]: 100e6 })).toEqual([]);
  expect(faults({ 'big.ogg': 200e6 + 1, b: 200e6, ['c'.repeat(241)]: 100e6 })).toEqual([
    expect.stringContaining('unpacks to 501 MB'),
    expect.stringContaining('big.ogg is 201 MB'),
    expect.stringContaining('has 241'),
  ]);
});

test('an error in the play of a later stage is named with its line, once, even if the stage before never ends', () => {
  const box = sandbox({
    'a.yaml': `field: [200, 200]
difficulties: [{ name: easy }, { name: hard }]
kinds:
  rock: { faction: enemy, size: [8, 8] }
  orb: { faction: enemy-shot, size: [6, 6] }
  turret: { faction: enemy, size: [8, 8], run: { every: 10, index: pass, run: { fire: orb, direction: 360 / pass } } }
stages:
  - commands: [{ tick: 0, kind: rock, x: 50, y: 50 }]
  - commands: [{ tick: 900, kind: turret, x: 50, y: 50 }]`,
  });
  expect(box.run('build', 'a.yaml', '--warnings-as-errors').status).toBe(2);
  expect(existsSync(box.path('a-site'))).toBe(false);
  expect(box.run('build', 'a.yaml')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: a\.yaml:6: the game stops in a trial run from stage 2 on easy: .*\n$/),
  });
});
