import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { goTo, ready, replayed } from '../studio/desk.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { sandbox } from '../support/cli.ts';
import { startPlay } from '../support/play.ts';
import { gameFile, PNG, RICH } from './games.ts';
import { host } from './host.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

async function serve(cwd: string, ...args: string[]) {
  const server = await startPlay(args, { cwd });
  onTestFinished(() => server.stop().then(() => {}));
  return server;
}

async function newPage() {
  const opened = await openPage(browser);
  onTestFinished(() => opened.page.close());
  return opened;
}

async function scoreAt(page: Page, url: string) {
  await page.goto(url);
  await page.waitForFunction('window.hantei?.world?.tick >= 5', null, { polling: 50 });
  return page.evaluate('hantei.world.score');
}

const FOLDER = 'why? 100%/c#-ゲーム %20';
const AWKWARD = {
  [`${FOLDER}/game.ts`]: `import { defineGame, enemy, hook } from 'hantei';
import { one } from 'beside';
import { ten } from 'above';
import { hundred } from '../../outside';
import { thousand } from './what?/f#';
import rock from './art 50%/rock #1?.png';
import waves from './waves #1.csv';

const count = hook('count', (_, world) => void (world.score = one + ten + hundred + thousand));
export default defineGame({
  field: [200, 200],
  kinds: { rock: enemy({ size: [8, 8], look: { image: rock }, run: count() }) },
  stages: [{ commands: waves }],
  look: { hitPoint: { image: 'art 50%/dot #2?.png' }, sounds: { hit: { file: '音 %41#.wav' } } },
});`,
  [`${FOLDER}/what?/f#.ts`]: 'export const thousand: number = 1000;',
  [`${FOLDER}/art 50%/rock #1?.png`]: PNG,
  [`${FOLDER}/art 50%/dot #2?.png`]: PNG,
  [`${FOLDER}/音 %41#.wav`]: RICH['rich/hit.wav'],
  [`${FOLDER}/waves #1.csv`]: RICH['rich/waves.csv'],
  [`${FOLDER}/node_modules/beside/package.json`]: { name: 'beside', main: 'index.js' },
  [`${FOLDER}/node_modules/beside/index.js`]: 'exports.one = 1;',
  'node_modules/above/package.json': { name: 'above', type: 'module', main: 'index.js' },
  'node_modules/above/index.js': 'export const ten = 10;',
  'outside.ts': 'export const hundred = 100;',
};

test('a project with ?, #, % and spaces in the names of its folders and files builds and plays', async () => {
  const box = sandbox(AWKWARD);
  const { page, errors } = await newPage();
  box.json('build', FOLDER);
  expect(await scoreAt(page, pathToFileURL(box.path(`${FOLDER}/dist/index.html`)).href)).toBe(1111);
  const server = await serve(box.dir, FOLDER);
  expect(await scoreAt(page, server.url)).toBe(1111);
  expect(errors).toEqual([]);
  expect(server.output()).not.toContain('warning');
});

test('the studio shows a save in such a project', async () => {
  const box = sandbox(AWKWARD);
  const { page, errors } = await newPage();
  const score = () => page.evaluate(() => hantei.deck.take.world.score);
  await page.goto((await serve(box.dir, FOLDER, '--studio')).url);
  await ready(page);
  await goTo(page, 5);
  expect(await score()).toBe(1111);
  await replayed(page, () => box.write(`${FOLDER}/what?/f#.ts`, 'export const thousand = 2000;'));
  expect(await score()).toBe(2111);
  expect(errors).toEqual([]);
});

test('a browser that is too old gets a sentence on a built, a single and a served page, and no other does', async () => {
  const box = sandbox({ 'a.json': gameFile() });
  box.json('build', 'a.json', '--out', 'www/site');
  box.json('build', 'a.json', '--out', 'www/one', '--single');
  const www = await host(box.path('www'));
  const [modern, lacking, unparsing] = [await newPage(), await newPage(), await newPage()];
  await lacking.page.addInitScript('delete Document.prototype.adoptedStyleSheets');
  await unparsing.page.route(/(\/one\/|(game-\w+|play-page)\.js)$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('function', 'new syntax here') });
  });
  for (const url of [`${www}/site/`, `${www}/one/`, (await serve(box.dir, 'a.json')).url]) {
    await scoreAt(modern.page, url);
    expect(await modern.page.getByText('too old').count()).toBe(0);
    for (const { page } of [lacking, unparsing]) {
      await page.goto(url);
      await page.getByText('this browser is too old').waitFor();
    }
  }
  expect([...modern.errors, ...lacking.errors]).toEqual([]);
});

test('play prints the warnings of its page, also of an edit after a reload', async () => {
  const game = (file: string) => gameFile({ sounds: { hit: { file } } });
  const box = sandbox({ 'a.json': game('first.wav'), 'first.wav': 'text', 'second.wav': 'text' });
  const server = await serve(box.dir, 'a.json');
  const { page } = await newPage();
  for (const file of ['first.wav', 'second.wav']) {
    box.write('a.json', game(file));
    await scoreAt(page, server.url);
    await expect.poll(server.output, { timeout: 60_000 }).toContain(`warning: ${file}: the game plays without`);
  }
});
