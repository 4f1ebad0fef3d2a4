import { createCanvas } from '@napi-rs/canvas';
import { onWarning, type Appearance, type Plane } from 'hantei';
import { expect, onTestFinished, test } from 'vitest';
import { GifWriter } from '../../src/cli/pattern/gif-writer.ts';
import { sandbox } from '../support/cli.ts';
import { BLUE, cell, CLEAR, GREEN, halves, png, RED, strip, stripeAt } from './sheets.ts';
import { watch } from './watch.ts';

type Files = Parameters<typeof sandbox>[0];

/** A sprite of 40 × 40 in the middle of the field. */
async function shown(it: Appearance, files: Files) {
  const warnings: string[] = [];
  onTestFinished(onWarning(({ message }) => warnings.push(message)));
  const kinds = { it: { faction: 'enemy-shot', size: [40, 40] } } as const;
  const stages = [{ commands: [{ tick: 0, kind: 'it', x: 50, y: 50 }] }];
  const view = await watch({ kinds, stages, look: { kinds: { it } } }, { folder: sandbox(files).dir });
  return { view: view.step(), warnings };
}
function animatedGif() {
  const film = new GifWriter(60);
  for (let i = 0; i < 2; i++) film.add(createCanvas(2, 2));
  return film.finish();
}
const sheet = { image: 'a.png', atlas: 'a.json' };
const withAtlas = (frames: object[], meta = {}) => ({ 'a.png': strip(RED, GREEN, BLUE), 'a.json': { frames, meta } });
const behind = (planes: Plane[], files: Files) =>
  watch({ look: { stages: [{ scenery: { planes } }] } }, { folder: sandbox(files).dir });

test.each([
  [{ repeat: '2' }, {}, 'rgbrgbbbb'],
  [{ repeat: '2', direction: 'pingpong' }, {}, 'rgbgrrrrr'],
  [{ repeat: '1', direction: 'reverse' }, {}, 'bgrrrrrrr'],
  [{ repeat: '1' }, { loop: 'repeat' }, 'rgbrgbrgb'],
] as const)('a tag with %j in a sprite with %j plays %s', async (tag, sprite, expected) => {
  const frameTags = [{ name: 'a', from: 0, to: 2, ...tag }];
  const files = withAtlas([cell('r', 0), cell('g', 1), cell('b', 2)], { frameTags });
  const { view } = await shown({ ...sheet, tag: 'a', ticks: 1, ...sprite }, files);
  const colors = Array.from({ length: 9 }, (_, i) => 'rgb'[(i ? view.step() : view).at(50, 50).indexOf(255)]);
  expect(colors.join('')).toBe(expected);
});

test.each([40, 37, 3])('a smoothed frame of size %d shows none of its neighbours', async (side) => {
  const image = png(24, 24, (x, y) => (x >> 3 === 1 && y >> 3 === 1 ? GREEN : RED));
  const sprite = { image: 'a.png', grid: [8, 8], pick: [4], smooth: true, size: [side, side] } as const;
  const { view } = await shown(sprite, { 'a.png': image });
  expect([view.extent((red) => red > 0), view.at(50, 50)]).toEqual([[], GREEN]);
});

test('split layers are drawn over each other, in their blend modes', async () => {
  const layers = [{ name: 'a' }, { name: 'b', blendMode: 'addition' }];
  const { view } = await shown(sheet, withAtlas([cell('s (a).ase', 0), cell('s (b).ase', 1)], { layers }));
  expect(view.at(50, 50)).toEqual([255, 255, 0]);
});

test('inner padding does not move a frame', async () => {
  const padded = { spriteSourceSize: { x: 0, y: 0, w: 2, h: 2 }, sourceSize: { w: 2, h: 2 } };
  const image = png(4, 4, (x, y) => (x % 3 && y % 3 ? RED : CLEAR));
  const { view } = await shown(sheet, { ...withAtlas([cell('a', 0, padded)]), 'a.png': image });
  expect(view.extent(RED)).toEqual([30, 30, 70, 70]);
});

test('a frame that was packed as a polygon shows only what lies in it', async () => {
  const polygon = {
    verticesUV: [
      [4, 0],
      [8, 0],
      [4, 4],
    ],
    triangles: [[0, 1, 2]],
  };
  const { view } = await shown(sheet, withAtlas([cell('a', 1, polygon)]));
  expect([view.at(35, 35), view.at(65, 65)]).toEqual([GREEN, [0, 0, 0]]);
});

test.each([
  [{ anchor: { x: 0, y: 1 } }, {}],
  [{}, { slices: [{ keys: [{ frame: 0, bounds: { x: 0, y: 1, w: 2, h: 3 }, pivot: { x: 0, y: 3 } }] }] }],
])('a pivot is followed on request, and named until the author chooses: %j %j', async (frame, meta) => {
  const files = withAtlas([cell('a', 0, frame)], meta);
  const [followed, centred] = [
    await shown({ ...sheet, pivot: true }, files),
    await shown({ ...sheet, pivot: false }, files),
  ];
  expect([followed.view.extent(RED), centred.view.extent(RED), followed.warnings]).toEqual([
    [50, 10, 90, 50],
    [30, 30, 70, 70],
    [],
  ]);
  expect((await shown(sheet, files)).warnings).toEqual([expect.stringMatching(/^a\.json: .*"pivot": true/)]);
});

test.each<[Appearance, Files, string]>([
  [{ parts: [sheet] }, withAtlas([cell('a', 0)], { scale: '2' }), '"scale": 0.5'],
  [sheet, withAtlas([cell('a', 0)], { size: { w: 24, h: 8 } }), '"a.png" is 12 × 4 pixels'],
  [sheet, withAtlas([cell('a', 3)]), 'lies outside the image'],
  [sheet, withAtlas([cell('a', 0, { scale9Borders: {} })]), '"scale9Borders" is not followed'],
  [sheet, withAtlas([cell('a', 0)], { related_multi_packs: ['b.json'] }), 'b.json: cannot load'],
  [{ image: 'a.png', grid: [5, 4] }, withAtlas([]), 'give "margin" and "spacing"'],
  [{ image: 'a.png', grid: [1, 1] }, { 'a.png': png(2, 2, (x, y) => (x * y ? CLEAR : RED)) }, 'last cell'],
  [{ image: 'a.gif' }, { 'a.gif': animatedGif() }, 'only the first frame'],
  [{ image: 'a.svg' }, { 'a.svg': halves('') }, 'no "viewBox"'],
])('what is not followed is named: %j', async (sprite, files, reason) => {
  expect((await shown(sprite, files)).warnings).toEqual([expect.stringContaining(reason)]);
});

test("a centred pivot, and a scale that the kind's size makes moot, give no warning", async () => {
  const files = withAtlas([cell('a', 0, { pivot: { x: 0.5, y: 0.5 } })], { scale: 2, size: { w: 12, h: 4 } });
  expect((await shown(sheet, files)).warnings).toEqual([]);
});

test.each([
  'viewBox="0 0 2 2"',
  'width="2" height="2"',
  'width="100%" height="100%" viewBox="0 0 2 2"',
  'width="9mm" viewBox="0 0 2 2"',
])('an SVG file with %s is whole and sharp', async (attributes) => {
  const { view } = await shown({ image: 'a.svg', smooth: true }, { 'a.svg': halves(attributes) });
  expect([view.extent(RED), view.extent(GREEN)]).toEqual([
    [30, 30, 50, 70],
    [50, 30, 70, 70],
  ]);
});

test.each([
  [100, 5000],
  [5000, 100],
])('an image of %d × %d is exact along its whole length', async (width, height) => {
  const velocity = [width > height ? -70 : 0, width > height ? 0 : -70] as const;
  const files = { 'a.png': png(width, height, stripeAt) };
  const view = await behind([{ image: 'a.png', at: [width / 2, height / 2], velocity, tile: 'both' }], files);
  for (let tick = 1; tick < 75; tick++) {
    view.step();
    const [left, top] = velocity.map((speed) => -speed * (tick + 1));
    const diagonal = Array.from({ length: 100 }, (_, i) => i);
    expect(diagonal.map((i) => view.at(i, i))).toEqual(
      diagonal.map((i) => stripeAt((left + i) % width, (top + i) % height)),
    );
  }
});

test('images that are too many for one page stay sharp', async () => {
  const planes = Array.from({ length: 6 }, () => ({ image: 'a.png', size: [2000, 2000] as const }));
  const view = (await behind(planes, { 'a.png': png(2000, 1, (x) => (x % 2 ? RED : GREEN)) })).step();
  expect([50, 51, 52].map((x) => view.at(x, 50))).toEqual([GREEN, RED, GREEN]);
});

test('a large sprite that turns has no seams', async () => {
  const view = await behind([{ image: 'a.png', size: [2046, 2046], spin: 10 }], { 'a.png': strip(RED) });
  expect(view.step().extent((red) => red < 250)).toEqual([]);
});
