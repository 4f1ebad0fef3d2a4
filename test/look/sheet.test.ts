import { describe, expect, test } from 'vitest';
import { assetsOf } from '../../src/look/assets.ts';
import { atlasOf, type AtlasFile } from '../../src/look/atlas.ts';
import { atlasAnimation, gridAnimation } from '../../src/look/sheet.ts';

const image = { width: 64, height: 32 };
const frame = (x: number) => ({ frame: { x, y: 0, w: 8, h: 8 } });
const lefts = (sprite: object, atlas?: unknown) =>
  (atlas === undefined
    ? gridAnimation({ image: 'a.png', ...sprite }, image)
    : atlasAnimation(sprite, atlasOf('a.json', [atlas as AtlasFile]))
  ).stills.map(({ layers }) => layers[0].frame.x);

describe('a grid', () => {
  test('is numbered by rows', () => {
    expect(gridAnimation({ grid: [16, 16], pick: [1, 6] }, image).stills.map(({ layers }) => layers[0].frame)).toEqual([
      { x: 16, y: 0, w: 16, h: 16 },
      { x: 32, y: 16, w: 16, h: 16 },
    ]);
  });

  test.each([
    [{ margin: 2, spacing: 4 }, [2, 22, 42]],
    [{ spacing: [8, 0], pick: [0, 1, 2, 3] }, [0, 24, 48, 0]],
    [{ margin: [16, 8] }, [16, 32]],
    [{ margin: [4, 8], spacing: 6 }, [4, 26, 48]],
  ])('steps over its gaps: %j', (gaps, expected) => expect(lefts({ grid: [16, 16], ...gaps })).toEqual(expected));

  test('refuses a frame that the image does not hold', () => {
    expect(() => lefts({ grid: [16, 16], pick: [8] })).toThrow('a.png: no frame 8; the last is 7');
    expect(() => lefts({ grid: [100, 100] })).toThrow('a.png: it holds no such frame; it is 64 × 32 pixels');
  });
});

describe('an atlas', () => {
  const hash = {
    frames: { 'walk10.png': frame(0), 'walk2.png': frame(8), 'idle.png': frame(16), 'hurt.png': frame(24) },
  };
  const array = { frames: Object.entries(hash.frames).map(([filename, rest]) => ({ filename, ...rest })) };

  test.each([hash, array, { textures: [array] }])('reads alike in each form, with names in natural order', (atlas) => {
    expect(lefts({}, atlas)).toEqual([0, 8, 16, 24]);
    expect(lefts({ tag: 'walk' }, atlas)).toEqual([8, 0]);
    expect(lefts({ pick: ['hurt.png', 1] }, atlas)).toEqual([24, 8]);
  });

  test.each([
    ['forward', [8, 16, 24]],
    ['reverse', [24, 16, 8]],
    ['pingpong', [8, 16, 24, 16]],
    ['pingpong_reverse', [24, 16, 8, 16]],
  ])('plays an Aseprite tag %s', (direction, expected) => {
    const meta = { frameTags: [{ name: 'fly', from: 1, to: 3, direction }] };
    expect(lefts({ tag: 'fly' }, { ...array, meta })).toEqual(expected);
  });

  test("plays one of TexturePacker's animations", () => {
    expect(lefts({ tag: 'blink' }, { ...hash, animations: { blink: ['idle.png', 'walk2.png'] } })).toEqual([16, 8]);
  });

  test('suggests the tag or frame that was meant', () => {
    const meta = { frameTags: [{ name: 'flying', from: 0, to: 1 }] };
    expect(() => lefts({ tag: 'flyign' }, { ...hash, meta })).toThrow(
      'a.json: unknown tag "flyign"; did you mean "flying"?',
    );
    expect(() => lefts({ pick: ['idel.png'] }, hash)).toThrow('did you mean "idle.png"?');
  });

  test.each([
    null,
    3,
    {},
    { frames: [null] },
    { frames: { a: { frame: 'x' } } },
    { ...hash, meta: { frameTags: 1 } },
    { ...hash, animations: { a: 1 } },
  ])('that is malformed is named: %j', (atlas) => expect(() => lefts({ tag: 'a' }, atlas)).toThrow(/^a\.json: /));
});

test("a look's files are listed once each, wherever it names them", () => {
  const files = assetsOf({
    kinds: { a: { image: '1', atlas: '2', shaped: { image: '3' }, parts: [{ image: '4' }, { image: '1' }] } },
    stages: [{ scenery: { planes: [{ image: '5' }] }, music: { file: '6' } }],
    bosses: { a: { music: { file: '7' } } },
    title: { music: { file: '8' } },
    effects: { hit: { particles: [{ shape: { image: '9' } }, { shape: 'ring' }] } },
    sounds: { hit: { file: 'a' } },
    hitPoint: { image: 'b' },
  });
  expect(files.sort().join('')).toBe('123456789ab');
});
