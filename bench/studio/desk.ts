/** One version's studio, open in Chromium on a copy of its own Kasuri, three minutes into a stage. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import type { SeekableRun } from '../../src/studio/run/seekable-run.ts';
import type { Studio } from '../../src/studio/studio.ts';
import { launchBrowser, openPage } from '../../test/support/browser.ts';

/** Both versions know `deck` and `take`. */
declare const hantei: Studio;

/** With the release's names for `track` and `logIsComplete`. */
type EitherRun = SeekableRun & { readonly tape?: SeekableRun['track']; readonly scouted?: boolean };

/** The longest and heaviest. */
const RUN = ['--start-stage', '2', '--difficulty', 'hard'];
const TICKS = 3 * 60 * 60;
/** The complete timeline is drawn within this time. */
const QUIET_MS = 250;

/** Each save puts a value that it has not had before in the first place that the pattern matches. */
export interface Edit {
  /** By default, the file of the phase on show. */
  readonly file?: string;
  readonly pattern: RegExp;
  readonly value: (save: number) => string;
}

/**
 * Sweeps from side to side, firing at all but bosses so that the stage lasts, and stops a second short of the last
 * phase's end if that comes sooner. Gives the file of that phase.
 */
function fly(ticks: number): string {
  const { deck: playhead } = hantei;
  const { take: run } = playhead;
  playhead.setPaused(true);
  run.seek(0);
  for (let tick = 0; tick < ticks; tick++) {
    const [left, right, fire] = [1, 2, 16];
    const fires = run.world.dialogue ? tick % 2 === 0 : !run.world.boss;
    run.record({ input: ((tick + 30) % 120 < 60 ? left : right) | (fires ? fire : 0), invincible: true });
    run.advance();
  }
  playhead.seek(Math.min(ticks, (run.log.spans.at(-1)?.to ?? 0) - 60));
  const source = run.world.boss?.phase.source;
  if (source === undefined) throw new Error('there is no boss at that tick');
  return source.replace(/:\d+$/, '');
}

/** After the picture, the server loads the game for its warnings. That would take a core from the other studio's save. */
function skipServerWarnings(): void {
  const send = fetch;
  window.fetch = (url, init) =>
    typeof url === 'string' && url.startsWith('/@hantei/load')
      ? Promise.resolve(Response.json({ value: null }))
      : send(url, init);
}

/** When the new version has been drawn and the page has come to its next frame; and the hash of what it shows. */
async function shownAfter(handled: number): Promise<{ time: number; hash: string }> {
  const frame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));
  while (hantei.session.handled === handled) await frame();
  if (hantei.session.fault) throw new Error(JSON.stringify(hantei.session.fault));
  return { time: Date.now(), hash: hantei.deck.take.world.hash() };
}

/** Throws unless a new world comes to this hash with the inputs of the run on show. */
function checkHash(hash: string): void {
  const run: EitherRun = hantei.deck.take;
  const { world, game, options, tape: track = run.track } = run;
  const fresh = new (world.constructor as new (...args: unknown[]) => typeof world)(game, options);
  while (fresh.tick < world.tick) track.play(fresh);
  if (fresh.hash() !== hash) throw new Error('the run on show is not what a fresh replay gives');
}

export class Desk {
  private saves = 0;
  private hash = '';

  private constructor(
    readonly page: Page,
    private readonly folder: string,
    private readonly phaseFile: string,
  ) {}

  /** `root` is a built checkout. What must be undone afterwards, even if this fails, is added to `cleanUps`. */
  static async open(root: string, cleanUps: (() => unknown)[]): Promise<Desk> {
    const folder = mkdtempSync(join(tmpdir(), 'hantei-'));
    cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
    cpSync(join(root, 'games/kasuri'), folder, { recursive: true });
    const command = [join(root, 'dist/src/cli/main.js'), 'play', '.', '--studio', '--json', '--port', '0', ...RUN];
    const server = spawn(process.execPath, command, { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
    cleanUps.push(() => server.kill());
    const printed = once(server.stdout, 'data') as Promise<[Buffer]>;
    const browser = await launchBrowser();
    cleanUps.push(() => browser.close());
    const { page } = await openPage(browser, { viewport: { width: 1280, height: 760 } });
    await page.addInitScript(skipServerWarnings);
    await page.goto((JSON.parse(String((await printed)[0])) as { url: string }).url);
    await page.waitForFunction(() => 'hantei' in window && !hantei.session.busy);
    const desk = new Desk(page, folder, await page.evaluate(fly, TICKS));
    await desk.settle();
    return desk;
  }

  get tick(): Promise<number> {
    return this.page.evaluate(() => hantei.deck.position);
  }

  /** Gives the milliseconds from the write to the frame after the new picture. */
  async save({ file = this.phaseFile, pattern, value }: Edit): Promise<number> {
    const { page } = this;
    const path = join(this.folder, file);
    const text = readFileSync(path, 'utf8');
    if (!pattern.test(text)) throw new Error(`${file} has nothing that matches ${pattern}`);
    const place = (): string => `${hantei.deck.take.world.boss?.phase.name} ${hantei.deck.take.world.boss?.phaseTick}`;
    const before = await page.evaluate(place);
    const shown = page.evaluate(shownAfter, await page.evaluate(() => hantei.session.handled));
    const start = Date.now();
    writeFileSync(path, text.replace(pattern, value(++this.saves)));
    const { time, hash } = await shown;
    this.hash = hash;
    if ((await page.evaluate(place)) !== before) throw new Error('the run did not return to its place');
    return time - start;
  }

  /** An author saves seconds apart, by when the timeline is complete. */
  async settle(): Promise<void> {
    await this.page.waitForFunction(() => {
      const run: EitherRun = hantei.deck.take;
      return (run.scouted ?? run.logIsComplete) && !run.forecast;
    });
    await this.page.waitForTimeout(QUIET_MS);
  }

  /** Throws unless the last save showed what a replay from the start gives. */
  check(): Promise<void> {
    return this.page.evaluate(checkHash, this.hash);
  }
}
