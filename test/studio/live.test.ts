import { cpSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { goTo, inspect, pointOf, PROJECT, ready, replayed, ring, sourceIn, square, tickOf, useDesk } from './desk.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const open = useDesk();

const objectsOf = (page: Page, name: string) =>
  page.evaluate(
    (wanted) =>
      hantei.world
        .objects()
        .filter(({ kind, faction }) => [kind, faction].includes(wanted))
        .map(({ x, speed }) => ({ x, speed })),
    name,
  );

async function colourAt(page: Page, place: readonly [number, number]) {
  const shot = await page.screenshot({ clip: { ...(await pointOf(page, place)), width: 1, height: 1 } });
  const context = createCanvas(1, 1).getContext('2d');
  context.drawImage(await loadImage(shot), 0, 0);
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

async function faultOf(page: Page) {
  return [...(await sourceIn(page, '.st-fault:visible')), await page.locator('.st-fault h2').innerText()];
}

test('a saved table, hook, BulletML file, sprite or pattern shows at the same tick', async () => {
  const { box, page, errors, changed, save, edit } = await open();
  await goTo(page, 150);

  await edit('stage.csv', '20,turret,170', '20,turret,150');
  expect(await objectsOf(page, 'turret')).toMatchObject([{ x: 150 }]);

  await edit('hooks.ts', "'mark', 1", "'mark', 7");
  expect(await page.evaluate(() => hantei.world.objects('enemy')[0].get('mark'))).toBe(7);

  await save('swirl.xml', ring(5));
  expect(await objectsOf(page, 'enemy-shot')).toHaveLength(5);

  expect(await colourAt(page, [40, 40])).toEqual([255, 0, 0]);
  await save('art/rock.svg', square('#00f'));
  expect(await colourAt(page, [40, 40])).toEqual([0, 0, 255]);
  expect(await tickOf(page)).toBe(150);

  // As editors do that save through a rename; twice, since the first replaces the file that was being watched.
  await goTo(page, 350);
  for (const speed of [2, 3]) {
    box.write('attacks/.rain.ts.swp', changed('attacks/rain.ts', `speed: ${speed - 1}`, `speed: ${speed}`));
    await replayed(page, () => renameSync(box.path('attacks/.rain.ts.swp'), box.path('attacks/rain.ts')));
    expect((await objectsOf(page, 'drop')).at(-1)).toMatchObject({ speed });
  }
  expect(await page.locator('.st-status').innerText()).toMatch(/^attacks.rain\.ts replayed in \d+ ms$/);

  const phaseTick = await page.evaluate(() => hantei.world.boss!.phaseTick);
  await edit('game.ts', 'timeout: 100', 'timeout: 170');
  await page.locator('.st-where', { hasText: `rain, tick ${phaseTick}` }).waitFor();
  expect(await tickOf(page)).toBe(420);

  await page.reload();
  await ready(page);
  expect(await page.evaluate(() => [hantei.playhead.position, hantei.playhead.paused])).toEqual([420, true]);
  expect(errors).toEqual([]);
});

test('the console reaches the world on show by both of its names, also after a save', async () => {
  const { page, edit } = await open();
  await goTo(page, 30);
  await edit('stage.csv', '10,rock,40', '10,rock,60');
  const seen = await page.evaluate(() =>
    [hantei.world, hantei.deck.take.world].map((world) => [world.tick, world.objects('enemy')[0].x]),
  );
  expect(seen).toEqual([
    [30, 60],
    [30, 60],
  ]);
});

test('a broken save shows file, line and cause over the last good version, and a good one recovers', async () => {
  const { box, page, save, edit } = await open();
  await goTo(page, 350);
  const hash = () => page.evaluate(() => hantei.world.hash());
  const good = await hash();
  const breakages: [file: keyof typeof PROJECT, from: string, to: string, line: number, cause: RegExp][] = [
    ['attacks/rain.ts', 'life: 9999', 'life: 99 99', 7, /Expected/],
    ['attacks/rain.ts', 'circle(4)', 'circel(4)', 3, /circel is not defined/],
    ['attacks/rain.ts', 'circle(4)', 'circle(-4)', 3, /radius/],
    ['game.ts', '{ mark }', '{ marks as mark }', 3, /module 'hooks.ts' .* named 'marks'/],
    ['hooks.ts', "self.set('mark', 1)", 'throw new Error("<b>no</b>")', 4, /"mark".*"rock".*tick 6\d: <b>no<\/b>/],
    ['game.ts', "image: 'art/rock.svg'", "color: 'reddish'", 7, /color/],
    ['stage.csv', '20,turret', '20,turet', 3, /did you mean "turret"/],
    ['stage.csv', '200,boss', 'soon,boss', 4, /soon/],
    ['swirl.xml', '<speed>0.1', '<speed>$nope', 3, /nope/],
  ];
  for (const [file, from, to, line, cause] of breakages) {
    await edit(file, from, to);
    expect(await faultOf(page)).toEqual([`${file}:${line}`, expect.stringContaining(to), expect.stringMatching(cause)]);
    expect(await hash()).toBe(good);
    await save(file, PROJECT[file]);
    expect(await page.locator('.st-fault').isHidden()).toBe(true);
  }

  await replayed(page, () => rmSync(box.path('art/rock.svg')));
  expect(await page.locator('.st-fault').innerText()).toMatch(/missing\s+art\/rock\.svg/);
  await save('art/rock.svg', square('#0f0'));
  expect(await colourAt(page, [40, 40])).toEqual([0, 255, 0]);

  await edit('game.ts', './hooks.ts', './new/hooks.ts');
  expect(await faultOf(page)).toEqual(['game.ts:3', expect.any(String), 'cannot find the module "./new/hooks.ts"']);
  await page.reload();
  expect((await faultOf(page))[0]).toBe('game.ts:3');
  box.write('new/hooks.ts', PROJECT['hooks.ts']);
  await ready(page);
  expect(await hash()).toBe(good);

  await edit('new/hooks.ts', "(self) => {\n  self.set('mark', 1);", '(self) => {\n  self.set("merk", 1);');
  expect((await faultOf(page))[0]).toBe('new/hooks.ts:4');
  // The same fault, once it lies ahead of the present, no longer keeps the save from being shown.
  await goTo(page, 30);
  await edit('new/hooks.ts', 'merk', 'murk');
  await page.getByRole('button', { name: 'Go there' }).click();
  expect(await faultOf(page)).toEqual(['new/hooks.ts:4', 'self.set("murk", 1);', expect.stringContaining('"murk"')]);
  await expect.poll(() => tickOf(page)).toBeGreaterThan(55);
});

test('a game file and the table of --stage are both live', async () => {
  const game = 'field: [200, 200]\nkinds:\n  rock: { faction: enemy, size: [8, 8], speed: 1, direction: 90 }\n';
  const files = { 'rocks.yaml': game, 'tables/one.tsv': 'tick\tkind\tx\ty\n0\trock\t10\t50\n' };
  const { page, edit } = await open(files, ['rocks.yaml', '--stage', 'tables/one.tsv']);
  await goTo(page, 21);
  await edit('rocks.yaml', 'speed: 1', 'speed: 2');
  await edit('tables/one.tsv', '\t10\t', '\t30\t');
  expect(await objectsOf(page, 'rock')).toEqual([{ x: 70, speed: 2 }]);
  expect(await inspect(page, 'rock')).toEqual(['tables/one.tsv:2', '0\trock\t30\t50']);
  await edit('rocks.yaml', 'enemy', 'enemi');
  expect(await faultOf(page)).toEqual(['rocks.yaml:3', expect.any(String), expect.stringContaining('enemi')]);
});

test('a BulletML file is live by itself, and no other file can be read through the studio', async () => {
  const { page, save, server } = await open({ 'ring.xml': ring(3), 'notes.txt': 'private\n' }, ['ring.xml']);
  await goTo(page, 300);
  await save('ring.xml', ring(6));
  expect(await objectsOf(page, 'enemy-shot')).toHaveLength(6);
  expect(await inspect(page, 'enemy-shot')).toEqual(['ring.xml:3', expect.stringMatching(/^<fire>/)]);
  const excerpt = await fetch(`${server.url}@hantei/excerpt?name=notes.txt:1`, { method: 'POST' });
  expect(await excerpt.json()).toEqual({ value: null });

  expect(await server.stop('SIGINT')).toBe(0);
  await page.locator('.st-status', { hasText: 'The server has stopped' }).waitFor();
});

test('it works from an installed package, also for a game that ships', async () => {
  const install = (dir: string) => {
    const home = join(dir, 'node_modules/hantei');
    for (const name of ['dist', 'package.json']) cpSync(join(ROOT, name), join(home, name), { recursive: true });
    for (const name of readdirSync(join(ROOT, 'node_modules')).filter((entry) => !entry.startsWith('.')))
      symlinkSync(join(ROOT, 'node_modules', name), join(dir, 'node_modules', name), 'junction');
    return join(home, 'dist/src/cli/main.js');
  };
  const files = { 'stage.csv': 'tick,kind,x,y\n0,enemy1,100,50\n' };
  const { page, errors, edit } = await open(files, ['classic', '--stage', 'stage.csv'], install);
  await goTo(page, 120);
  await edit('stage.csv', '100,50', '300,50');
  expect(await objectsOf(page, 'enemy1')).toMatchObject([{ x: 300 }]);
  expect(await inspect(page, 'enemy-shot')).toEqual([
    expect.stringMatching(/classic.index\.js:\d+$/),
    expect.stringContaining('orb'),
  ]);
  expect(errors).toEqual([]);
});
