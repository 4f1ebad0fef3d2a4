import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import classic from '../../games/classic/index.ts';
import { seal } from '../../src/formats/replay/envelope.ts';
import { pack, readReplay, writeReplay } from '../../src/formats/replay/file.ts';
import { Recorder } from '../../src/formats/replay/recorder.ts';
import { verifyReplay } from '../../src/formats/replay/verify.ts';
import type { Game } from '../../src/script/game.ts';
import { World } from '../../src/sim/world.ts';
import { advance, drop, press, stat, tickOf, useLab } from './lab.ts';

const visit = useLab();
const CLASSIC = { game: 'classic', mount: { renderer: 'canvas' } } as const;

const hashOf = (page: Page) => page.evaluate(() => lab.game.world!.hash());

function record(game: Game, ticks: number) {
  const recorder = new Recorder(new World(game, { invincible: true }));
  const hashes = new Map<number, string>();
  for (let tick = 1; tick <= ticks; tick++) {
    recorder.step(16 | (((tick / 37) | 0) % 3));
    if (tick % 100 <= 1) hashes.set(tick, recorder.world.hash());
  }
  return { replay: recorder.replay(), hashes };
}

async function watch(page: Page, bytes: Uint8Array) {
  await drop(page, 'run.replay', bytes);
  await page.locator('.transport').waitFor();
}

test('a run that is saved verifies in Node, and dropped on the page plays to the same state', async () => {
  const { page } = await visit(CLASSIC);
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowLeft');
  await advance(page, 55);
  await page.keyboard.up('ArrowLeft');
  await press(page, 'ArrowUp');
  await advance(page, 65);
  const hash = await hashOf(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 's')]);
  expect(download.suggestedFilename()).toBe('classic-100.replay');
  const bytes = readFileSync(await download.path());
  expect(verifyReplay(readReplay(bytes, 'saved'), { game: classic })).toMatchObject({ ok: true, ticks: 120, hash });

  await watch(page, bytes);
  await advance(page, 200);
  expect([await hashOf(page), await page.evaluate(() => lab.game.paused)]).toEqual([hash, true]);
  await page.getByRole('button', { name: 'Close' }).click();
  await page.locator('.transport').waitFor({ state: 'detached' });
  await press(page, 'p');
  await advance(page, 3);
  expect(await stat(page, 'time')).toBe('123');
});

test('the viewer steps, changes speed and seeks both ways in ten minutes, and a seek is silent', async () => {
  const { replay, hashes } = record(classic, 36_000);
  const before = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (!this.loop) document.body.dataset.sounds = String(Number(document.body.dataset.sounds ?? 0) + 1);
      start.apply(this, args);
    };
  };
  const { page } = await visit({ ...CLASSIC, before });
  const sounds = () => page.evaluate(() => Number(document.body.dataset.sounds ?? 0));
  await watch(page, writeReplay(replay));
  await press(page, ...Array<string>(6).fill('ArrowUp'));
  await advance(page, 10);
  expect(await tickOf(page)).toBe(160);
  await press(page, ...Array<string>(9).fill('ArrowDown'));
  await advance(page, 8);
  expect([await tickOf(page), await page.locator('output.speed').textContent()]).toEqual([162, '0.25×']);
  await press(page, 'ArrowUp', 'ArrowUp');
  await expect.poll(() => advance(page, 8).then(sounds), { timeout: 30_000 }).toBeGreaterThan(0);

  await press(page, 'Space');
  const heard = await sounds();
  for (const tick of [35_900, 1100, 18_000, 700]) {
    await page.getByRole('slider').fill(String(tick));
    await advance(page, 0);
    expect(await hashOf(page)).toBe(hashes.get(tick));
  }
  expect(await sounds()).toBe(heard);
  await press(page, 'ArrowRight');
  expect(await hashOf(page)).toBe(hashes.get(701));
  await press(page, 'ArrowLeft');
  expect(await hashOf(page)).toBe(hashes.get(700));
  await press(page, 'Space', 'ArrowLeft');
  expect(await hashOf(page)).toBe(hashes.get(400));
  expect(await page.locator('.transport p').count()).toBe(0);
});

test('a replay that is out of step with its checkpoints says so', async () => {
  const { replay } = record(classic, 700);
  const { page } = await visit(CLASSIC);
  await watch(page, writeReplay({ ...replay, inputs: replay.inputs.slice().fill(4, 400, 420) }));
  await advance(page, 1);
  expect(await page.locator('.transport p').textContent()).toContain('By tick 600');
});

test("another game's replay plays on its own field, and closing it brings this game back", async () => {
  const { replay, hashes } = record(classic, 100);
  const { page } = await visit({ game: 'sample' });
  await watch(page, writeReplay(replay));
  await advance(page, 100);
  const { width, height } = (await page.locator('canvas').boundingBox())!;
  expect([await hashOf(page), width]).toEqual([hashes.get(100), height]);
  await press(page, 'x');
  expect(await page.locator('.menu h2').textContent()).toBe('Sample');
});

test.each([
  ['more', 100],
  ['less', 2 ** 23 + 1],
])('a replay that unpacks to %s than it states is refused', async (_, size) => {
  const { page } = await visit(CLASSIC);
  await drop(page, 'false.replay', seal({ ...pack(new Uint8Array(2 ** 23)), size }));
  expect(await page.locator('.toasts p').textContent()).toContain('does not unpack to the size that it states');
});

test('a damaged replay is refused by name, and the run in progress is only paused', async () => {
  const { page } = await visit(CLASSIC);
  await advance(page, 20);
  await drop(page, '<i>cut.replay', writeReplay(record(classic, 10).replay).slice(0, 60));
  expect(await page.locator('.toasts p').textContent()).toContain('<i>cut.replay: ');
  await press(page, 'p');
  await advance(page, 1);
  expect(await tickOf(page)).toBe(21);
});
