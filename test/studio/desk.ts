/** The studio in Chromium, on files in a temporary folder. */
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { Studio } from '../../src/studio/studio.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { sandbox } from '../support/cli.ts';
import { startPlay } from '../support/play.ts';

declare global {
  /** In the page. */
  const hantei: Studio;
}

export const square = (colour: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="${colour}"/></svg>`;

export const ring = (shots: number) => `<bulletml><action label="top">
<repeat><times>${shots}</times><action>
<fire><direction type="sequence">50</direction><speed>0.1</speed><bullet/></fire>
</action></repeat><wait>9999</wait></action></bulletml>`;

/** A rock at (40, 40) that a hook marks, a BulletML turret, and from tick 200 a boss whose second phase begins at 300. */
export const PROJECT = {
  'game.ts': `import { borrow, defineGame, enemy, phase, ship, shot, box, fire, spawn, stage, wait } from 'hantei';
import { rain } from './attacks/rain.ts';
import { mark } from './hooks.ts';
import table from './stage.csv';
import swirl from './swirl.xml';

const rock = enemy({ size: [32, 32], state: { mark: 0 }, run: [wait(50), mark()], look: { image: 'art/rock.svg' } });
const turret = enemy({ size: [8, 8], run: borrow(swirl) });
const boss = enemy({
  size: [30, 20],
  phases: [phase({ name: 'calm', life: 9999, timeout: 100, run: wait(1) }), rain],
});
const bolt = shot({ hit: box(2, 6), speed: 8 });

export default defineGame({
  field: [200, 200],
  difficulties: [{ name: 'normal' }, { name: 'hard', rank: 0.9 }],
  kinds: { rock, turret, boss },
  player: { kind: ship({ size: [4, 4], life: 3 }), x: 100, y: 180, speed: 1, weapons: [{ run: [fire(bolt), wait(9)] }] },
  stages: [stage({ commands: table }), stage({ name: 'second', commands: spawn(rock, 160, 160) })],
});
`,
  'attacks/rain.ts': `import { bullet, circle, every, fire, phase } from 'hantei';

const drop = bullet({ name: 'drop', hit: circle(4) });

export const rain = phase({
  name: 'rain',
  life: 9999,
  timeout: 600,
  run: every(40, fire(drop, { direction: 180, speed: 1 })),
});
`,
  'hooks.ts': `import { hook } from 'hantei';

export const mark = hook('mark', (self) => {
  self.set('mark', 1);
});
`,
  'stage.csv': 'tick,kind,x,y\n10,rock,40,40\n20,turret,170,30\n200,boss,100,30\n',
  'swirl.xml': ring(3),
  'art/rock.svg': square('#f00'),
};

/** Pauses at a tick, and waits until the page shows it. */
export async function goTo(page: Page, tick: number) {
  await page.evaluate((to) => hantei.playhead.step(to - hantei.playhead.position), tick);
  await page.waitForFunction((to) => hantei.world.tick === to, tick);
}

/** Does something that makes the studio replay, or fail to, and waits until it has. */
export async function replayed(page: Page, action: () => unknown) {
  const before = await page.evaluate(() => hantei.session.handled);
  await action();
  await page.waitForFunction((count) => hantei.session.handled > count && !hantei.session.busy, before);
}

export const ready = (page: Page) => page.waitForFunction(() => 'hantei' in window && !hantei.session.busy);

export const tickOf = (page: Page) => page.evaluate(() => hantei.world.tick);

/** A point of the field, on the page. */
export function pointOf(page: Page, place: readonly [number, number]) {
  return page.evaluate(([x, y]) => {
    const { left, top, width } = document.querySelector('.field')!.getBoundingClientRect();
    const scale = width / hantei.playhead.run.game.field[0];
    return { x: left + x * scale, y: top + y * scale };
  }, place);
}

/** Clicks the oldest object of a kind or faction, and gives the place and the text of the line that the inspector shows. */
export async function inspect(page: Page, name: string) {
  const place = await page.evaluate((wanted) => {
    const { x, y } = hantei.world.objects().find(({ kind, faction }) => [kind, faction].includes(wanted))!;
    return [x, y] as const;
  }, name);
  const { x, y } = await pointOf(page, place);
  await page.mouse.click(x, y);
  await page.locator('.st-inspector h3', { hasText: name }).waitFor();
  return sourceIn(page, '.st-inspector');
}

export async function sourceIn(page: Page, part: string) {
  const figure = page.locator(`${part} .st-source`).first();
  return [await figure.locator('b').innerText(), (await figure.locator('[aria-current]').innerText()).trim()];
}

/** Shares one browser among a file's tests. */
export function useDesk() {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  return async (files: Parameters<typeof sandbox>[0] = PROJECT, args = ['.'], command?: (dir: string) => string) => {
    const box = sandbox(files);
    const server = await startPlay([...args, '--studio'], { cwd: box.dir, command: command?.(box.dir) });
    onTestFinished(() => server.stop().then(() => {}));
    const { page, errors } = await openPage(browser, { viewport: { width: 900, height: 560 } });
    onTestFinished(() => page.close());
    await page.goto(server.url);
    await ready(page);
    await goTo(page, 0);
    const changed = (name: string, from: string, to: string) => {
      const text = String(box.read(name));
      if (!text.includes(from)) throw new Error(`${name} does not hold ${from}`);
      return text.replace(from, to);
    };
    const save = (name: string, text: string) => replayed(page, () => box.write(name, text));
    const edit = (name: string, from: string, to: string) => save(name, changed(name, from, to));
    return { box, server, page, errors, changed, save, edit };
  };
}
