import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, Path2D } from '@napi-rs/canvas';
import fc from 'fast-check';
import type { Appearance, Figure, Kind } from 'hantei';
import { afterAll, expect, test } from 'vitest';
import { finish } from '../../src/web/loop/steps.ts';
import { boundsOf, paintFigures } from '../../src/web/picture/figures.ts';
import { TexturePage, ROW, type CanvasHost } from '../../src/web/picture/texture-page.ts';
import { Rect } from '../../src/geometry/rect.ts';
import { watch } from './watch.ts';

const host = { canvas: createCanvas, path: (data: string) => new Path2D(data) } as unknown as CanvasHost;
const folder = mkdtempSync(join(tmpdir(), 'hantei-art-'));
afterAll(() => rmSync(folder, { recursive: true }));

// Two 8 × 4 frames with a green left end: one upright at (0, 0), one a quarter turn clockwise at (8, 0).
const sheet = createCanvas(16, 8);
for (const [fillStyle, ...box] of [
  ['#f00', 0, 0, 8, 4],
  ['#0f0', 0, 0, 2, 4],
  ['#f00', 8, 0, 4, 8],
  ['#0f0', 8, 0, 4, 2],
] as const) {
  Object.assign(sheet.getContext('2d'), { fillStyle }).fillRect(...box);
}
const trimmed = { spriteSourceSize: { x: 10, y: 2, w: 8, h: 4 }, sourceSize: { w: 20, h: 20 } };
const frames = {
  upright: { frame: { x: 0, y: 0, w: 8, h: 4 }, ...trimmed, duration: 50 },
  turned: { frame: { x: 8, y: 0, w: 8, h: 4 }, rotated: true, ...trimmed },
  green: { frame: { x: 0, y: 0, w: 2, h: 2 }, duration: 100 },
};
writeFileSync(join(folder, 'sheet.png'), sheet.toBuffer('image/png'));
writeFileSync(join(folder, 'sheet.json'), JSON.stringify({ frames }));
writeFileSync(join(folder, 'broken.json'), '{');

async function shown(it: Appearance, size?: Kind['size']) {
  const kinds = { it: { faction: 'enemy-shot', hit: { shape: 'circle', radius: 1 }, size } } as const;
  const stages = [{ commands: [{ tick: 0, kind: 'it', x: 50, y: 50 }] }];
  return (await watch({ kinds, stages, look: { kinds: { it } } }, { folder })).step();
}
const atlas = { image: 'sheet.png', atlas: 'sheet.json' };

test.each(['upright', 'turned'])('a trimmed frame that is stored %s lies where it was drawn', async (name) => {
  const view = await shown({ ...atlas, pick: [name] });
  expect([view.extent([0, 255, 0]), view.extent([255, 0, 0])]).toEqual([
    [50, 42, 52, 46],
    [52, 42, 58, 46],
  ]);
});

test("an image fills its kind's size, with square pixels", async () => {
  const view = await shown({ image: 'sheet.png', grid: [8, 4], pick: [0] }, [40, 20]);
  expect([view.extent([0, 255, 0]), view.extent([255, 0, 0])]).toEqual([
    [30, 40, 40, 60],
    [40, 40, 70, 60],
  ]);
});

test('frames last as long as the atlas says', async () => {
  const view = await shown({ ...atlas, pick: ['upright', 'green'] });
  expect(Array.from({ length: 10 }, () => Number(view.step().at(50, 50)[1] > 0)).join('')).toBe('0011111100');
});

test.each([
  [{ image: 'gone.png' }, /^gone\.png: cannot load this file/],
  [{ image: 'sheet.json' }, /^sheet\.json: cannot load this file/],
  [{ image: 'sheet.png', atlas: 'broken.json' }, /^broken\.json: cannot load this file/],
  [{ ...atlas, tag: 'gren' }, /^sheet\.json: unknown tag "gren"; did you mean "green"/],
])('a file that is no use is named while loading: %j', async (look, message) => {
  await expect(shown(look)).rejects.toThrow(message);
});

test('no figure paints outside the bounds that are measured for it', () => {
  const number = fc.integer({ min: -12, max: 12 });
  const operands = { l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, m: 2, z: 0 };
  const flag = fc.constantFrom(0, 1);
  const radius = fc.integer({ min: 3, max: 9 });
  const command = fc.oneof(
    ...Object.entries(operands).map(([letter, count]) =>
      fc.tuple(...Array<typeof number>(count).fill(number)).map((list) => letter + list.join(' ')),
    ),
    fc
      .tuple(radius, radius, number, flag, flag, number, number)
      .map(([rx, ry, tilt, large, sweep, x, y]) => `a${rx} ${ry} ${tilt * 15} ${large}${sweep}${x} ${y}`),
  );
  const path = fc
    .array(fc.tuple(command, fc.boolean()), { maxLength: 4 })
    .map((list) => `M1 2${list.map(([text, absolute]) => (absolute ? text.toUpperCase() : text)).join('')}`);
  const outline = fc.oneof(
    { arbitrary: fc.record({ path }), weight: 5 },
    { arbitrary: fc.record({ ellipse: fc.tuple(radius, radius) }), weight: 1 },
  );
  const style = fc.record(
    {
      at: fc.tuple(number, number),
      angle: fc.integer({ min: 0, max: 359 }),
      mirror: fc.boolean(),
      copies: fc.integer({ min: 1, max: 3 }),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(outline, style, (form, placing) => {
      const figure: Figure = { ...form, ...placing, stroke: '#fff', width: 3 };
      const context = createCanvas(200, 200).getContext('2d');
      context.translate(100, 100);
      finish(paintFigures(context as unknown as CanvasRenderingContext2D, [figure], 1, host));
      const { left, top, width, height } = boundsOf([figure]).inflate(2, 2);
      context.clearRect(left, top, width, height);
      return !context.getImageData(0, 0, 200, 200).data.some(Boolean);
    }),
    { seed: 5, numRuns: 400 },
  );
});

test('cells that are too many for a page are painted less densely, and never overlap', () => {
  const page = new TexturePage();
  for (let i = 1; i <= 60; i++) page.add({ bounds: new Rect(0, 0, i === 1 ? 900 : i, 70 - i), paint: () => undefined });
  page.bake(host, 3, 256);
  const boxes = Array.from({ length: 60 }, (_, i) =>
    Rect.fromSprite(
      page.table[i * ROW],
      page.table[i * ROW + 1],
      page.table[i * ROW + 2],
      page.table[i * ROW + 3],
      'top-left',
    ),
  );
  expect(Math.max(...boxes.flatMap(({ right, bottom }) => [right, bottom]))).toBeLessThanOrEqual(256);
  expect(boxes.filter((box) => boxes.some((other) => other !== box && other.intersects(box)))).toEqual([]);
});
