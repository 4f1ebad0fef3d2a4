import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Game } from 'hantei';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { bundle, openScript } from '../support/bundle.ts';
import { blockFont } from './block-font.ts';

declare const kit: typeof import('./kit.ts');

let browser: Browser;
let script: string;
beforeAll(async () => {
  [browser, script] = await Promise.all([launchBrowser(), bundle(new URL('kit.ts', import.meta.url))]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => browser.close());

const SQUARE: Game = {
  field: [100, 100],
  kinds: { it: { faction: 'enemy-shot', size: [20, 20] } },
  stages: [{ commands: [{ tick: 0, kind: 'it', x: 50, y: 50 }] }],
  look: { kinds: { it: { draw: [{ box: [20, 20], fill: '#fff' }] } }, stages: [{ scenery: {} }] },
};
const withImage = (image: string): Game => ({ ...SQUARE, look: { ...SQUARE.look, kinds: { it: { image } } } });

test('WebGL2 and Canvas 2D draw the same fight', async () => {
  const { page, errors } = await openScript(browser, script);
  const seen = await page.evaluate(async () => {
    const pictures = [
      await kit.createPicture(kit.classic),
      await kit.createPicture(kit.classic, { renderer: 'canvas' }),
    ];
    const world = new kit.World(kit.classic);
    const draw = () => pictures.map((picture) => (picture.draw(world), kit.pixels(picture)));
    const [empty] = draw();
    for (let tick = 0; tick < 125; tick++) {
      world.step(kit.Button.fire | (tick < 58 ? kit.Button.left : 0));
      for (const picture of pictures) picture.observe(world);
    }
    const [gl, flat] = draw();
    return {
      renderers: pictures.map(({ renderer }) => renderer),
      apart: kit.difference(gl, flat),
      change: kit.difference(gl, empty),
    };
  });
  expect(seen.renderers).toEqual(['webgl2', 'canvas']);
  expect(seen.apart).toBeLessThan(0.8);
  expect(seen.change).toBeGreaterThan(3 * seen.apart);
  expect(errors).toEqual([]);
});

test("both renderers draw an object's own style, a dimmed sky, and text in a font file", async () => {
  const label = { words: 'A{life}', size: 10, color: '#f00', outline: '#0000', at: [0, -20] } as const;
  const game: Game = {
    ...SQUARE,
    stages: [
      { commands: [{ tick: 0, kind: 'it', x: 50, y: 70, params: { 'style.scale': 2, 'style.tint': 0x00ff84 } }] },
    ],
    look: {
      font: `data:font/ttf;base64,${blockFont('01A').toString('base64')}`,
      kinds: { it: { ...SQUARE.look!.kinds!.it, label } },
      stages: [{ scenery: { sky: '#0000c8' } }],
    },
  };
  const { page, errors } = await openScript(browser, script);
  const seen = await page.evaluate(async (game) => {
    const world = new kit.World(game);
    world.step();
    const colors = [];
    for (const renderer of ['webgl2', 'canvas'] as const) {
      const picture = await kit.createPicture(game, { renderer });
      picture.settings.dim = 0.8;
      picture.draw(world);
      const pixels = kit.pixels(picture);
      const places = [
        [30, 50],
        [29, 50],
        [41, 26],
        [58, 33],
        [60, 34],
      ];
      colors.push(places.map(([x, y]) => [...pixels.subarray((y * 100 + x) * 4).subarray(0, 3)].join()));
    }
    const broken = await kit.createPicture({ ...game, look: { font: 'data:,x' } }).catch(String);
    return { colors, broken, faces: document.fonts.size };
  }, game);
  const colors = ['0,255,132', '0,0,40', '255,0,0', '255,0,0', '0,0,40'];
  expect(seen).toEqual({ colors: [colors, colors], broken: expect.stringContaining('is no font'), faces: 1 });
  expect(errors).toEqual([]);
});

test('Canvas 2D takes over in a browser without WebGL2', async () => {
  const plain = await launchBrowser(['--disable-webgl2']);
  try {
    const { page } = await openScript(plain, script);
    const seen = await page.evaluate(async (game) => {
      const [picture, world] = [await kit.createPicture(game), new kit.World(game)];
      world.step();
      picture.draw(world);
      return [picture.renderer, kit.pixels(picture)[(50 * 100 + 50) * 4]];
    }, SQUARE);
    expect(seen).toEqual(['canvas', 255]);
  } finally {
    await plain.close();
  }
});

test.each([1, 1.5, 2, 3])(
  'at a pixel ratio of %d every edge is sharp, on the screen itself',
  async (deviceScaleFactor) => {
    const { page } = await openScript(browser, script, { deviceScaleFactor });
    await page.evaluate(async (game) => {
      const [picture, world] = [await kit.createPicture(game), new kit.World(game)];
      document.body.append(picture.canvas);
      picture.resize(300, 200, devicePixelRatio);
      world.step();
      picture.draw(world);
    }, SQUARE);
    const shot = await page.locator('canvas').screenshot();
    const side = 200 * deviceScaleFactor;
    const image = await loadImage(shot);
    const context = createCanvas(side, side).getContext('2d');
    context.drawImage(image, 0, 0);
    const reds = context.getImageData(0, 0, side, side).data.filter((_, i) => i % 4 === 0);
    expect([image.width, image.height]).toEqual([side, side]);
    expect(reds.filter((red) => red > 247).length).toBe((side / 5) ** 2);
    expect(reds.filter((red) => red > 8 && red <= 247).length).toBe(0);
  },
);

test('after a resize, a paused picture turns sharp again by itself', async () => {
  const { page } = await openScript(browser, script);
  const greys = await page.evaluateHandle(async (game) => {
    const [picture, world] = [await kit.createPicture(game, { renderer: 'canvas' }), new kit.World(game)];
    world.step();
    picture.draw(world);
    picture.resize(300, 300, 1);
    picture.draw(world);
    const count = () => kit.pixels(picture).filter((value) => value > 8 && value < 248).length;
    return { first: count(), count };
  }, SQUARE);
  expect(await greys.evaluate(({ first }) => first)).toBeGreaterThan(0);
  await expect.poll(() => greys.evaluate(({ count }) => count()), { timeout: 60_000 }).toBe(0);
});

test('a swapped game is painted again only if it looks different', async () => {
  const { page } = await openScript(browser, script);
  const kind = SQUARE.kinds.it;
  const games = [
    SQUARE,
    { ...SQUARE, kinds: { it: { ...kind, life: 5 } } },
    { ...SQUARE, kinds: { it: { ...kind, anchor: 'left' } } },
    { ...SQUARE, look: {} },
  ] as Game[];
  const painted = await page.evaluate(async (games) => {
    const picture = await kit.createPicture(games[0]);
    let paths = 0;
    window.Path2D = class extends Path2D {
      serial = paths++;
    };
    const painted = [];
    let before;
    for (const game of games) {
      paths = 0;
      await picture.setGame(game);
      const world = new kit.World(game);
      world.step();
      picture.draw(world);
      const now = kit.pixels(picture);
      painted.push([paths > 0, !before || kit.difference(before, now) > 0]);
      before = now;
    }
    return painted;
  }, games);
  // Whether anything was painted, and whether the picture changed. A new anchor only moves the sprite.
  expect(painted).toEqual([
    [true, true],
    [false, false],
    [false, true],
    [true, true],
  ]);
});

test('a lost context is reported, drawing meanwhile is harmless, and the same picture returns', async () => {
  const { page, errors } = await openScript(browser, script);
  const seen = await page.evaluate(async () => {
    const [lost, restored] = [Promise.withResolvers<undefined>(), Promise.withResolvers<undefined>()];
    const picture = await kit.createPicture(kit.classic, {
      onLost: () => lost.resolve(undefined),
      onRestored: () => restored.resolve(undefined),
    });
    const world = new kit.World(kit.classic);
    for (let tick = 0; tick < 90; tick++) world.step();
    const draw = () => (picture.draw(world), kit.pixels(picture));
    const before = draw();
    const control = picture.canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    control.loseContext();
    picture.draw(world);
    await lost.promise;
    const during = draw();
    setTimeout(() => control.restoreContext());
    await restored.promise;
    return { during: kit.difference(before, during), after: kit.difference(before, draw()) };
  });
  expect(seen.during).toBeGreaterThan(10);
  expect(seen.after).toBe(0);
  expect(errors).toEqual([]);
});

test('loading shows progress, a missing file is named, and a failed swap keeps the old look', async () => {
  const png = (fillStyle: string) => {
    const canvas = createCanvas(1, 1);
    Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, 1, 1);
    return canvas.toBuffer('image/png');
  };
  const files = { 'art/red.png': png('#f00'), 'art/blue.png': png('#00f'), 'art/text.png': 'not a picture' };
  const { page } = await openScript(browser, script, { files });
  const log = await page.evaluate(async ([first, ...others]) => {
    const log: string[] = [];
    const onProgress = (loaded: number, total: number) => log.push(`${loaded}/${total}`);
    const picture = await kit.createPicture(first, { assetUrl: (path) => `art/${path}`, onProgress });
    const world = new kit.World(first);
    world.step();
    for (const game of others) {
      await picture
        .setGame(game)
        .catch((error: Error) => log.push(`${error.name} ${error.message.split(':', 2).join(':')}`));
      picture.draw(world);
      log.push(kit.pixels(picture).subarray(20200, 20203).join());
    }
    return log;
  }, ['red.png', 'gone.png', 'text.png', 'blue.png'].map(withImage));
  expect(log).toEqual([
    ...['0/1', '1/1'],
    ...['0/1', 'HanteiError gone.png: cannot load this file', '255,0,0'],
    ...['0/1', 'HanteiError text.png: cannot load this file', '255,0,0'],
    ...['0/1', '1/1', '0,0,255'],
  ]);
});

test('more bullets than fit a row of the data texture are all drawn, and reset drops effects', async () => {
  const { page } = await openScript(browser, script);
  const game: Game = {
    ...SQUARE,
    stages: [],
    look: {
      ...SQUARE.look,
      kinds: { it: { draw: [{ box: [1, 1], fill: '#fff' }] } },
      effects: { spawn: { flash: '#f00' } },
    },
  };
  const seen = await page.evaluate(async (game) => {
    const [picture, world] = [await kit.createPicture(game), new kit.World(game)];
    const count = (channel: number) => (
      picture.draw(world),
      kit.pixels(picture).filter((value, i) => i % 4 === channel && value > 60).length
    );
    picture.resize(200, 200, 1);
    picture.draw(world);
    for (let i = 0; i < 5000; i++) world.spawn('it', (i % 100) + 0.5, Math.floor(i / 100) + 0.5);
    picture.observe(world);
    const flashed = count(0);
    picture.reset();
    return [flashed, count(0)];
  }, game);
  expect(seen).toEqual([40_000, 20_000]);
});

test('disposing frees the context without calling it lost', async () => {
  const { page } = await openScript(browser, script);
  const seen = await page.evaluate(async (game) => {
    let lost = 0;
    for (let i = 0; i < 20; i++) {
      const picture = await kit.createPicture(game, { onLost: () => lost++ });
      document.body.append(picture.canvas);
      picture.dispose();
      picture.draw(new kit.World(game));
      if (!picture.canvas.getContext('webgl2')!.isContextLost()) return 'kept';
    }
    await new Promise(requestAnimationFrame);
    return [lost, document.querySelectorAll('canvas').length];
  }, SQUARE);
  expect(seen).toEqual([0, 0]);
});
