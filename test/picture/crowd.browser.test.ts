import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { bundle, openScript } from '../support/bundle.ts';
import type { Trial } from './crowd-kit.ts';

declare const kit: typeof import('./crowd-kit.ts');

let browser: Browser;
let script: string;
beforeAll(async () => {
  [browser, script] = await Promise.all([launchBrowser(), bundle(new URL('crowd-kit.ts', import.meta.url))]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => browser.close());

test.each<Trial>([
  { seed: 1, kernel: 'simd' },
  { seed: 2, kernel: 'js', odd: true },
  { seed: 3, kernel: 'simd', zoom: 50, odd: true },
])('the shader draws a crowd as quads would, whatever is done to it: %o', async (trial) => {
  const { page, errors } = await openScript(browser, script);
  const [faults, bytes] = await page.evaluate((trial) => kit.trial(trial), trial);
  expect(faults).toEqual([]);
  expect(bytes).toBeGreaterThan(100_000);
  expect(errors).toEqual([]);
});
