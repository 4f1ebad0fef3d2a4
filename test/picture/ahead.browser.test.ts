/** What is painted ahead, in tiles, is what would be painted at once; and the frame that first shows it paints nothing. */
import type { Figure, Game, Scenery } from 'hantei';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { bundle, openScript } from '../support/bundle.ts';
import { cell, mapOf, STYLE, tiles } from './maps.ts';
import { halves, png, stripeAt } from './sheets.ts';

declare const kit: typeof import('./kit.ts');

let browser: Browser;
let script: string;
beforeAll(async () => {
  [browser, script] = await Promise.all([launchBrowser(), bundle(new URL('kit.ts', import.meta.url))]);
});
afterAll(() => browser.close());

async function open() {
  const files = { 'long.png': png(64, 9000, stripeAt), 'a.svg': halves('viewBox="0 0 2 2"') };
  const opened = await openScript(browser, script, { files });
  onTestFinished(() => opened.page.close());
  return opened;
}

/** Its figures cross the edges of tiles, with halos, copies and cuts. */
function scenery(fill: string): Scenery {
  const draw: Figure[] = [
    { circle: 90, fill: { radial: [0, 0, 90], stops: [fill, '#fff0'] } },
    { box: [9, 30], at: [0, -70], copies: 11, fill, glow: 6 },
    { path: 'M-99 -9Q0 99 99 -9', stroke: '#fff', width: 3, mirror: true, angle: 20 },
    { circle: 20, at: [30, 30], fill: '#000', blend: 'erase' },
  ];
  return {
    sky: ['#000', fill],
    planes: [
      { draw, size: [190, 190], tile: 'both', opacity: 0.8 },
      { image: 'a.svg', size: [40, 40], at: [30, 30] },
    ],
  };
}

/** Tiles of a sheet, flipped too, over a tinted picture that is cut in several windows. */
const map = mapOf({
  images: [{ file: 'a.svg', size: [150, 150] }],
  sprites: [{ image: 0, area: [70, 0, 10, 10] }],
  layers: [
    { ...STYLE, type: 'image', image: 0, tint: '#c0c0ff', opacity: 0.7 },
    tiles(2, [cell(0), cell(0, 1), cell(0, 4)]),
  ],
});

const BOSS_TICK = 200;
const GAME: Game = {
  field: [160, 160],
  kinds: { boss: { faction: 'enemy', size: [20, 20], phases: [{ name: 'a', life: 1, timeout: 200, run: [] }] } },
  stages: [
    { commands: [{ tick: BOSS_TICK, kind: 'boss', x: 80, y: 30 }] },
    { map, camera: [0, 0], commands: [{ tick: 999, kind: 'boss', x: 80, y: 30 }] },
  ],
  look: {
    stages: [{ scenery: scenery('#f00') }, { scenery: scenery('#00f') }],
    bosses: { boss: { scenery: scenery('#0f0') } },
    effects: {},
  },
};

test.each(['webgl2', 'canvas'] as const)(
  "%s: a boss's scenery, and the next stage's with its map, are ready",
  async (renderer) => {
    const { page, errors } = await open();
    const seen = await page.evaluate(
      async ([game, renderer]) => {
        const world = new kit.World(game);
        const picture = await kit.createPicture(game, { renderer });
        picture.resize(480, 480, 1);
        const painted = kit.watchPainting(picture);
        const seen = [];
        for (const isThere of [() => world.boss !== null, () => world.stage.index === 1]) {
          painted.untilIdle(() => picture.draw(world));
          while (!isThere()) world.step();
          const paints = painted.during(() => picture.draw(world));
          const ahead = kit.pixels(picture);
          const fresh = await kit.createPicture(game, { renderer });
          fresh.resize(480, 480, 1);
          const freshPaints = kit.watchPainting(fresh).during(() => fresh.draw(world));
          seen.push({ paints, freshPaints, apart: kit.difference(ahead, kit.pixels(fresh)) });
        }
        return seen;
      },
      [GAME, renderer] as const,
    );
    expect(seen).toHaveLength(2);
    for (const { paints, freshPaints, apart } of seen) {
      expect([paints, freshPaints > 0]).toEqual([0, true]);
      expect(apart).toBeLessThan(0.05);
    }
    expect(errors).toEqual([]);
  },
);

test('what was painted ahead is painted again after the graphics context was lost', async () => {
  const { page, errors } = await open();
  const apart = await page.evaluate(async (game) => {
    const world = new kit.World(game);
    let onChange = (): void => {};
    const picture = await kit.createPicture(game, { onLost: () => onChange(), onRestored: () => onChange() });
    kit.watchPainting(picture).untilIdle(() => picture.draw(world));
    while (!world.boss) world.step();
    picture.draw(world);
    const before = kit.pixels(picture);
    const losing = picture.canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    for (const change of ['loseContext', 'restoreContext'] as const)
      await new Promise<void>((resolve) => setTimeout(() => ((onChange = resolve), losing[change]())));
    picture.draw(world);
    return kit.difference(before, kit.pixels(picture));
  }, GAME);
  expect(apart).toBeLessThan(0.05);
  expect(errors).toEqual([]);
});

test('the pieces of a long image are ready before they scroll into sight', async () => {
  const { page, errors } = await open();
  const tops = [0, 2000, 8900];
  const seen = await page.evaluate(async (tops) => {
    const planes = [{ image: 'long.png', at: [32, 4500], velocity: [0, -1] }] as const;
    const picture = await kit.createPicture({ field: [64, 64], kinds: {}, look: { title: { scenery: { planes } } } });
    const painted = kit.watchPainting(picture);
    painted.untilIdle(() => picture.drawTitle(0));
    return tops.map((top) => [painted.during(() => picture.drawTitle(top)), ...kit.pixels(picture).slice(0, 3)]);
  }, tops);
  expect([seen, errors]).toEqual([tops.map((top) => [0, ...stripeAt(0, top)]), []]);
});

test('an object that grows is stretched for a moment and then sharp, but is sharp at once after a jump', async () => {
  const { page, errors } = await open();
  const seen = await page.evaluate(async () => {
    const game: Game = {
      field: [100, 100],
      kinds: { it: { faction: 'enemy', size: [20, 20] } },
      look: { kinds: { it: { draw: [{ circle: 10, stroke: '#fff' }] } }, stages: [{ scenery: {} }] },
    };
    const world = new kit.World(game);
    const it = world.spawn('it', 50, 50);
    const [played, jumped] = [await kit.createPicture(game), await kit.createPicture(game)];
    for (const picture of [played, jumped]) picture.draw(world);
    it.scale = 4;
    jumped.reset();
    jumped.draw(world);
    const sharp = kit.pixels(jumped);
    const painted = kit.watchPainting(played);
    const paints = painted.during(() => played.draw(world));
    const first = kit.difference(sharp, kit.pixels(played));
    painted.untilIdle(() => played.draw(world));
    return { paints, first, later: kit.difference(sharp, kit.pixels(played)) };
  });
  expect([seen.paints, errors]).toEqual([0, []]);
  expect(seen.first).toBeGreaterThan(1);
  expect(seen.later).toBeLessThan(0.05);
});

test("the title's scenery covers a screen at its full resolution, from the field's top", async () => {
  const { page, errors } = await open();
  const seen = await page.evaluate(async () => {
    const planes = [{ draw: [{ box: [100, 200], fill: '#fff' }], at: [0, 110] }] as const;
    const picture = await kit.createPicture({ field: [100, 200], kinds: {}, look: { title: { scenery: { planes } } } });
    picture.cover([1500, 100], 0);
    picture.resize(50, 100, 2);
    picture.drawTitle(0);
    const pixels = kit.pixels(picture);
    const { width, height } = picture.canvas;
    picture.cover([1500, 160], 0);
    picture.drawTitle(0);
    const taller = kit.pixels(picture);
    const row = (y: number) => [1498, 1499, 1500, 1501].map((x) => Math.round(taller[4 * (y * width + x)] / 25.5));
    return { width, height, top: Math.max(...pixels.slice(0, 3)), rows: [row(299), row(300)] };
  });
  // A field pixel is 30 of the screen's, so the box's corner is at (1500, 300).
  const rows = [
    [0, 0, 0, 0],
    [10, 10, 0, 0],
  ];
  expect([seen, errors]).toEqual([{ width: 3000, height: 200, top: 0, rows }, []]);
});
