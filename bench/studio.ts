/**
 * Times the studio from a save to the picture, three minutes into a stage of Kasuri, on a copy of its sources:
 * node bench/run.js bench/studio.ts
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import type { Studio } from '../src/studio/studio.ts';
import { launchBrowser, openPage } from '../test/support/browser.ts';
import { median } from './race.ts';

declare const hantei: Studio;

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** The longest and heaviest. */
const RUN = ['--start-stage', '2', '--difficulty', 'hard'];
const TICKS = 3 * 60 * 60;
const SAVES = 9;

/** Each save puts one of two values in the first place that the pattern matches. */
interface Edit {
  readonly what: string;
  readonly file: string;
  readonly pattern: RegExp;
  readonly values: readonly [string, string];
}

/**
 * Sweeps from side to side, firing at all but bosses so that the stage lasts, and stops a second short of the last
 * phase's end if that comes sooner. Gives the file of that phase.
 */
function fly(ticks: number): string {
  const { playhead } = hantei;
  const { run } = playhead;
  playhead.setPaused(true);
  run.seek(0);
  for (let tick = 0; tick < ticks; tick++) {
    const [left, right, fire] = [1, 2, 16];
    run.record({ input: ((tick + 30) % 120 < 60 ? left : right) | (run.world.boss ? 0 : fire), invincible: true });
    run.advance();
  }
  playhead.seek(Math.min(ticks, (run.log.spans.at(-1)?.to ?? 0) - 60));
  const source = run.world.boss?.phase.source;
  if (source === undefined) throw new Error('there is no boss at that tick');
  return source.replace(/:\d+$/, '');
}

/** When the new version has been drawn and the page has come to its next frame. */
async function shownAfter(handled: number): Promise<number> {
  const frame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));
  while (hantei.session.handled === handled) await frame();
  if (hantei.session.fault) throw new Error(JSON.stringify(hantei.session.fault));
  return Date.now();
}

async function timeSave(page: Page, file: string, text: string): Promise<{ ms: number; inPage: number }> {
  // An author saves seconds apart, by when the timeline is complete.
  await page.waitForFunction(() => hantei.playhead.run.logIsComplete && !hantei.playhead.run.forecast);
  const place = (): string => `${hantei.world.boss?.phase.name} ${hantei.world.boss?.phaseTick}`;
  const before = await page.evaluate(place);
  const shown = page.evaluate(shownAfter, await page.evaluate(() => hantei.session.handled));
  const start = Date.now();
  writeFileSync(file, text);
  const ms = (await shown) - start;
  if ((await page.evaluate(place)) !== before) throw new Error('the run did not return to its place');
  return { ms, inPage: await page.evaluate(() => hantei.session.report?.milliseconds ?? NaN) };
}

async function measure(page: Page, folder: string): Promise<void> {
  await page.waitForFunction(() => 'hantei' in window && !hantei.session.busy);
  const speed = { pattern: /(?<=speed: )\d+(\.\d+)?/, values: ['2.01', '2.02'] } as const;
  const edits: Edit[] = [
    { what: 'the present phase', file: await page.evaluate(fly, TICKS), ...speed },
    { what: "the stage's enemies", file: 'mountain/enemies.ts', ...speed },
    { what: "one enemy's art", file: 'look/enemies/mountain.ts', pattern: /(?<=width: )[\d.]+/, values: ['2', '3'] },
    {
      what: 'a colour of all the art',
      file: 'look/palette.ts',
      pattern: /(?<=WHITE = ')#\w+/,
      values: ['#fffffe', '#fffffd'],
    },
  ];
  const rows: Record<string, object> = {};
  for (const { what, file, pattern, values } of edits) {
    const path = join(folder, file);
    const text = readFileSync(path, 'utf8');
    if (!pattern.test(text)) throw new Error(`${file} has nothing that matches ${pattern}`);
    const runs = [];
    for (let i = 0; i < SAVES; i++) runs.push(await timeSave(page, path, text.replace(pattern, values[i % 2])));
    const times = runs.map(({ ms }) => ms);
    const inPage = median(runs.map((run) => run.inPage));
    rows[what] = { file, 'median ms': median(times), 'worst ms': Math.max(...times), "the studio's figure": inPage };
  }
  console.log(`From the save to the picture, at tick ${await page.evaluate(() => hantei.playhead.position)}:`);
  console.table(rows);
}

const folder = mkdtempSync(join(tmpdir(), 'hantei-'));
cpSync(join(ROOT, 'games/kasuri'), folder, { recursive: true });
const command = [join(ROOT, 'dist/src/cli/main.js'), 'play', '.', '--studio', '--json', '--port', '0'];
const browser = await launchBrowser();
const server = spawn(process.execPath, [...command, ...RUN], {
  cwd: folder,
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const [printed] = (await once(server.stdout, 'data')) as [Buffer];
  const { page } = await openPage(browser, { viewport: { width: 1280, height: 760 } });
  await page.goto((JSON.parse(String(printed)) as { url: string }).url);
  await measure(page, folder);
} finally {
  await browser.close();
  server.kill();
  rmSync(folder, { recursive: true, force: true });
}
