/** An author's files on each kind of page, in both renderers. */
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser, openPage } from '../support/browser.ts';
import { bundle, openScript } from '../support/bundle.ts';
import { sandbox } from '../support/cli.ts';
import { startPlay } from '../support/play.ts';
import { BLUE, cell, GREEN, halves, png, RED, strip, stripeAt } from './sheets.ts';

declare const kit: typeof import('./kit.ts');

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

const size = [20, 20];
/** From left to right: a frame of a second texture, one of a related pack, and an SVG file's two halves. */
const gameWith = (image: string, atlas: string) => ({
  field: [60, 20],
  kinds: {},
  look: {
    stages: [
      {
        scenery: {
          planes: [
            { image, atlas, tag: 'b', size, at: [10, 10], smooth: true },
            { image: 'art/q0.png', atlas: 'art/q0.json', tag: 'b', size, at: [30, 10] },
            { image: 'art/a.svg', size, at: [50, 10] },
          ],
        },
      },
    ],
  },
});
const FILES = {
  'game.json': gameWith('art/p0.png', 'art/p.json'),
  'game.js': `import image from './art/p0.png';
const atlas = new URL('./art/p.json', import.meta.url).href;
export default ${JSON.stringify(gameWith('$image', '$atlas')).replace(/"\$(\w+)"/g, '$1')};`,
  'art/p.json': {
    textures: [
      { image: 'p0.png', frames: [cell('a', 0)] },
      { image: 'p1.png', frames: [cell('b', 1)] },
    ],
  },
  'art/q0.json': { frames: [cell('a', 0)], meta: { image: 'q0.png', related_multi_packs: ['q1.json'] } },
  'art/q1.json': { frames: [cell('b', 0)], meta: { image: 'q1.png' } },
  'art/p0.png': strip(RED),
  'art/p1.png': strip(RED, GREEN, RED),
  'art/q0.png': strip(RED),
  'art/q1.png': strip(BLUE),
  'art/a.svg': halves('viewBox="0 0 2 2"'),
};

async function expectArt(url: string, webgl: boolean) {
  const { page, errors } = await openPage(browser);
  onTestFinished(() => page.close());
  await page.addInitScript((webgl) => {
    const getContext = HTMLCanvasElement.prototype.getContext as (type: string, options: object) => unknown;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, type: string, options: object) {
        if (type !== 'webgl2') return getContext.call(this, type, options);
        return webgl ? getContext.call(this, type, { ...options, preserveDrawingBuffer: true }) : null;
      },
    });
  }, webgl);
  await page.goto(url);
  await page.locator('canvas').first().waitFor();
  const colors = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
        copy.drawImage(canvas, 0, 0);
        return [1, 30, 49, 51].map((x) => [
          ...copy.getImageData((x * canvas.width) / 60, canvas.height / 2, 1, 1).data.slice(0, 3),
        ]);
      });
  await expect.poll(colors, { timeout: 30_000 }).toEqual([GREEN, BLUE, RED, GREEN]);
  expect(errors).toEqual([]);
  // A page that draws in software would starve the next.
  await page.close();
}

test.each(['game.json', 'game.js'])('the served page of %s shows packs of several files, and SVG', async (game) => {
  const server = await startPlay([sandbox(FILES).path(game)]);
  onTestFinished(() => server.stop().then(() => {}));
  await expectArt(server.url, game === 'game.json');
});

test.each(['game.json', 'game.js'])('so does %s when built, as a folder and as one file', async (game) => {
  const box = sandbox(FILES);
  expect(box.run('build', game, '--out', 'site')).toMatchObject({ status: 0, stderr: '' });
  expect(box.run('build', game, '--single', '--out', 'one')).toMatchObject({ status: 0, stderr: '' });
  await expectArt(pathToFileURL(box.path('site/index.html')).href, true);
  await expectArt(pathToFileURL(box.path('one/index.html')).href, false);
});

test('a build names a missing image of a pack, and warns of what is not followed', () => {
  const box = sandbox({
    ...FILES,
    'art/q1.json': { frames: [cell('b', 0, { pivot: { x: 0, y: 0 } })], meta: { image: 'q1.png' } },
  });
  expect(box.run('build', 'game.json', '--out', 'site').stderr).toMatch(/warning: art\/q0\.json: .*"pivot"/);
  box.write('art/q1.json', { frames: [cell('b', 0)], meta: { image: 'gone.png' } });
  expect(box.run('build', 'game.json', '--out', 'site')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gone.png'),
  });
});

test('an image longer than any texture is exact in both renderers, also after its first pieces were dropped', async () => {
  const files = { 'a.png': png(64, 20_000, stripeAt), 'a.svg': halves('viewBox="0 0 2 2"') };
  const { page, errors } = await openScript(browser, await bundle(new URL('kit.ts', import.meta.url)), { files });
  onTestFinished(() => page.close());
  const tops = [0, 1000, 9200, 19_936, 0];
  const seen = await page.evaluate(async (tops) => {
    const plane = { image: 'a.png', at: [32, 10_000], velocity: [0, -1] } as const;
    const sceneryOf = (...planes: object[]) => ({
      field: [64, 64] as const,
      kinds: {},
      look: { title: { scenery: { planes } } },
    });
    const seen = [];
    for (const renderer of ['webgl2', 'canvas'] as const) {
      // The vast plane behind it fills the store of pieces.
      const vast = { image: 'a.svg', size: [1024, 99_000], at: [32, 49_500], velocity: [0, -4] };
      const picture = await kit.createPicture(sceneryOf(vast, plane), { renderer });
      for (const top of tops) {
        if (top === 19_936) for (let other = 0; other < 9000; other += 256) picture.drawTitle(other);
        picture.drawTitle(top);
        const pixels = kit.pixels(picture);
        seen.push(Array.from({ length: 64 }, (_, i) => [...pixels.slice(i * 65 * 4, i * 65 * 4 + 3)]));
      }
      const gl = picture.canvas.getContext('webgl2');
      if (gl && !gl.getVertexAttrib(0, gl.VERTEX_ATTRIB_ARRAY_ENABLED)) throw new Error('attribute 0 is no array');
    }
    return seen;
  }, tops);
  const expected = tops.map((top) => Array.from({ length: 64 }, (_, i) => stripeAt(i, top + i)));
  expect([seen, errors]).toEqual([[...expected, ...expected], []]);
});
