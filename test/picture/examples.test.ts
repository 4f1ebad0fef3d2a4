import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';
import { createServer } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser, openPage } from '../support/browser.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** Serves an example as `vite examples/NAME` does, so it gets the built package through its public exports. */
async function open(name: string) {
  const root = fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));
  const cacheDir = mkdtempSync(join(tmpdir(), 'hantei-vite-'));
  const server = await createServer({
    root,
    cacheDir,
    configFile: false,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  const opened = await openPage(browser);
  onTestFinished(async () => {
    await opened.page.close();
    await server.close();
    rmSync(cacheDir, { recursive: true, force: true });
  });
  await opened.page.goto((await server.listen()).resolvedUrls!.local[0]);
  return opened;
}

test('the stress page times as many bullets as its slider says', async () => {
  const { page, errors } = await open('stress');
  await page.locator('#bullets', { hasText: '20,000' }).waitFor();
  await page.locator('#slider').fill('3');
  await page.locator('#tick').evaluate((element) => (element.textContent = ''));
  await page.locator('#tick', { hasText: /^\d+\.\d+ ms$/ }).waitFor();
  const [bullets, , draw, , path] = await page.locator('dd').allTextContents();
  expect([bullets, path]).toEqual(['1,000', 'simd, webgl2']);
  expect(parseFloat(draw)).toBeGreaterThan(0);
  expect(errors).toEqual([]);
});

test('the PixiJS example draws every bullet where the world has it', async () => {
  const { page, errors } = await open('pixi');
  await page.evaluate('import("/main.ts").then((module) => { window.example = module })');
  const seen = await page.evaluate(() => {
    const { app, world } = (window as unknown as { example: typeof import('../../examples/pixi/main.ts') }).example;
    app.stop();
    for (let tick = 0; tick < 90; tick++) world.step();
    app.ticker.update(app.ticker.lastTime + 0.001);
    const context = new OffscreenCanvas(512, 512).getContext('2d')!;
    context.drawImage(app.canvas, 0, 0);
    const { data } = context.getImageData(0, 0, 512, 512);
    const lit = (x: number, y: number) => data[(Math.floor(y) * 512 + Math.floor(x)) * 4] > 60;
    const inside = world.objects('enemy-shot').filter(({ x, y }) => Math.min(x, y) > 8 && Math.max(x, y) < 504);
    const covered = data.filter((value, i) => i % 4 === 0 && value > 60).length / 512 ** 2;
    return { bullets: inside.length, missed: inside.filter(({ x, y }) => !lit(x, y)).length, covered };
  });
  expect(seen.bullets).toBeGreaterThan(80);
  expect(seen.missed).toBe(0);
  expect(seen.covered).toBeLessThan(0.15);
  expect(errors).toEqual([]);
});
