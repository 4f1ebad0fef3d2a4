import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { bundle, openScript } from '../support/bundle.ts';
import type { Trial } from './zoo.ts';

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
  { seed: 2, kernel: 'js', zoom: 50, odd: true },
])('the shader draws a crowd as quads would, whatever is done to it: %o', async (trial) => {
  const { page, errors } = await openScript(browser, script);
  const seen = await page.evaluate(async (trial) => {
    const game = kit.zoo(trial.zoom);
    const { crowded, apart } = await kit.twoPictures(game);
    const sent = kit.meter(crowded);
    const faults = [];
    let frame = 0;
    for (const [world, what] of kit.tour(trial, game))
      if (++frame % 2 && apart(world, [0, 0.3, 0.7, 1, 0.5][frame % 5]) > 3) faults.push(what);
    return { faults, bytes: sent() };
  }, trial);
  expect(seen.faults).toEqual([]);
  expect(seen.bytes).toBeGreaterThan(100_000);
  expect(errors).toEqual([]);
});

test('only what has changed is sent: places after a tick, and nothing between ticks', async () => {
  const { page } = await openScript(browser, script);
  const sent = await page.evaluate(async () => {
    const game = kit.zoo();
    const [picture, world] = [await kit.createPicture(game), new kit.World(game)];
    const kinds = ['animated', 'spinning', 'turning', 'layered'];
    const objects = Array.from({ length: 3 * 2048 }, (_, i) =>
      world.spawn(kinds[i % 4], 99, 99, { direction: i, speed: 0.1, 'style.tint': i }),
    );
    const meter = kit.meter(picture);
    const after = (act: () => unknown) => (act(), picture.draw(world, Math.random()), meter() / 2048);
    after(() => world.step());
    after(() => world.step());
    return {
      tick: after(() => world.step()),
      nothing: after(() => undefined),
      tint: after(() => (objects[3000].tint = 0)),
      push: after(() => (objects[3000].speed = 1)),
    };
  });
  expect(sent).toEqual({ tick: 3 * 4, nothing: 0, tint: 16, push: 8 });
});

test('frames and spins are right after a day of play, and after the context was lost', async () => {
  const { page, errors } = await openScript(browser, script);
  const seen = await page.evaluate(async () => {
    const game = kit.zoo();
    const world = new kit.World(game);
    const { crowded, apart } = await kit.twoPictures(game);
    for (let i = 0; i < 600; i++) world.spawn(['animated', 'spinning', 'once'][i % 3], (i * 37) % 384, i * 0.64);
    world.sim.run.tick += 5_184_001;
    world.step();
    const late = apart(world, 0.4);
    const control = crowded.canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    const event = (name: string) => new Promise((resolve) => crowded.canvas.addEventListener(name, resolve));
    control.loseContext();
    await event('webglcontextlost');
    setTimeout(() => control.restoreContext());
    await event('webglcontextrestored');
    return { late, restored: apart(world, 0.6), lit: kit.pixels(crowded).filter((value) => value > 99).length };
  });
  expect(seen.late + seen.restored).toBeLessThan(4);
  expect(seen.lit).toBeGreaterThan(384 * 384 + 5000);
  expect(errors).toEqual([]);
});
