import { describe, expect, test } from 'vitest';
import type { Sprite } from '../../src/look/art.ts';
import { atlasOf, parseAtlas } from '../../src/look/atlas.ts';
import { atlasAnimation, imagesOf } from '../../src/look/sheet.ts';
import { readSvg } from '../../src/look/svg.ts';
import { collectWarnings } from '../../src/sim/base/warnings.ts';

/** A hash of frames in the written order. Each lies at the x of its place in the file. */
function exported(names: string[], meta: object = {}) {
  const frames = names.map((name, x) => `"${name}": ${JSON.stringify({ frame: { x, y: 0, w: 1, h: 1 } })}`);
  return parseAtlas(`{"meta": ${JSON.stringify(meta)}, "frames": {${frames.join()}}}`);
}
const tags = (...list: [string, number, number, object?][]) => ({
  frameTags: list.map(([name, from, to, more]) => ({ name, from, to, ...more })),
});
const aseprite = (...names: string[]) => names.map((name) => `${name}.aseprite`);

/** Each picture as its layers' places, with "-" for an empty one. */
function play(sprite: Sprite, names: string[], meta?: object) {
  const { result, warnings } = collectWarnings(() =>
    atlasAnimation(sprite, atlasOf('a.json', [exported(names, meta)])),
  );
  const shown = result.stills.map(({ layers }) => layers.map(({ frame }) => frame.x).join('+') || '-').join(' ');
  return { shown, length: result.length, warnings: warnings.map(({ message }) => message) };
}

describe('a tag finds its frames, with no warning,', () => {
  const gapped = tags(['idle', 0, 2], ['fire', 3, 4]);
  const shared = tags(['idle', 0, 1], ['fire', 1, 2]);
  const layers = { ...tags(['idle', 0, 0], ['fire', 1, 2]), layers: [{ name: 'hull' }, { name: 'gun' }] };
  test.each([
    ['after an empty frame was left out', aseprite('s 0', 's 2', 's 3', 's 4'), gapped, '2 3'],
    ['after the first was', aseprite('s 1', 's 2', 's 3', 's 4'), gapped, '2 3'],
    ['with one of its own left out', aseprite('s 0', 's 1', 's 2', 's 4'), gapped, '- 3'],
    ['in names that count from 1', ['s1', 's3', 's4', 's5'], gapped, '2 3'],
    ['in names that count from 1 with no gap', aseprite('s 1', 's 2', 's 3'), shared, '1 2'],
    ['when split by tags', aseprite('s #idle 0', 's #idle 1', 's #fire 0', 's #fire 1'), shared, '2 3'],
    ['when split, with a gap', aseprite('s #idle 0', 's #fire 0', 's #fire 2'), tags(['fire', 4, 6]), '1 - 2'],
    ['beside a longer tag', aseprite('s #fire 2 0', 's #fire 0', 's #fire 1'), shared, '1 2'],
    ["when split in the author's format", ['s_idle_0', 's_idle_1', 's_fire_0', 's_fire_1'], shared, '2 3'],
    ['by keys that are numbers', ['08', '09', '10'], shared, '1 2'],
    ['by keys that repeat', ['s', 's', 's'], shared, '1 2'],
    ['in split layers', aseprite('s (hull) 0', 's (hull) 2', 's (gun) 1', 's (gun) 2'), layers, '2 1+3'],
    [
      'in layers that are not listed',
      aseprite('s (a) 0', 's (a) 1', 's (b) 0', 's (b) 1'),
      tags(['fire', 1, 1]),
      '1+3',
    ],
    [
      "in layers named in the author's format",
      ['hull/0', 'hull/1', 'gun/0', 'gun/1'],
      { ...layers, ...tags(['fire', 1, 1]) },
      '1+3',
    ],
    ['in the second of two sprites', aseprite('a 0', 'a 1', 'b 0', 'b 1'), tags(['idle', 0, 1], ['fire', 0, 1]), '2 3'],
  ])('%s', (_, names, meta, shown) => expect(play({ tag: 'fire' }, names, meta)).toEqual({ shown, warnings: [] }));
});

test.each([
  [aseprite('s 0', 's 1'), tags(['fire', 1, 3]), "its tags don't fit its frames"],
  [aseprite('s 0', 's 2', 's 3'), tags(['fire', 1, 2]), 'frames were left out'],
  [['a', 'b'], tags(['fire', 0, 0], ['fire', 1, 1]), 'several tags are called "fire"'],
  [['a', 'b'], tags(['fire', 0, 1, { direction: 'ping-pong' }]), 'did you mean "pingpong"'],
  [aseprite('a 0', 'a 1', 'b 0', 'b 1'), tags(['fire', 0, 1]), 'it holds several sprites'],
  [['fire_0', 'fire_1', 'fire_big_0', 'fire_big_1'], {}, 'also takes the frames of "fire_big"'],
])('a tag that may show the wrong frames is named: %j %j', (names, meta, reason) => {
  expect(play({ tag: 'fire' }, names, meta).warnings).toEqual([expect.stringContaining(reason)]);
});

test.each([
  [5, 6],
  [1, 0],
  [0, 1e9],
])('a tag from %d to %d of two frames is refused', (from, to) => {
  expect(() => play({ tag: 'a' }, ['x', 'y'], tags(['a', from, to]))).toThrow("a.json: its tags don't fit its frames");
});

test.each([
  ['forward', '2', 6],
  ['pingpong', '1', 3],
  ['pingpong', 2, 5],
  ['forward', '0', undefined],
])('a tag that goes %s with a repeat of %j shows %j frames in all', (direction, repeat, length) => {
  expect(play({ tag: 'a' }, ['x', 'y', 'z'], tags(['a', 0, 2, { direction, repeat }])).length).toBe(length);
});

test.each([
  ['enemy1', '0 1'],
  ['enemy', '0 1 2'],
  ['fire', '3'],
  ['fi', '3 4'],
  ['run0', '5 6'],
])('the start of a name, %s, ends with a word or number where it can', (tag, shown) => {
  const names = ['enemy1_0.png', 'enemy1_1.png', 'enemy10_0.png', 'fire0.png', 'fireball0.png', 'run01', 'run02'];
  expect(play({ tag }, names)).toEqual({ shown, warnings: [] });
});

test('a series that a packer sorted by letters plays by its numbers, and any other order is kept', () => {
  expect(play({}, ['a1.png', 'a10.png', 'a2.png']).shown).toBe('0 2 1');
  expect(play({ pick: [1] }, ['1', '10', '2']).shown).toBe('2');
  expect(play({}, ['3', '1', '2']).shown).toBe('0 1 2');
});

test("a pack's further images lie beside the one that the sprite names, and only those in use are needed", () => {
  const atlas = atlasOf('data/p.json', [
    { ...exported(['a1', 'b0'], { image: 'p0.png' }), animations: { a: ['a1'] } },
    { ...exported(['a0'], { image: 'p1.png' }), animations: { a: ['a0'] } },
  ]);
  expect(imagesOf({ image: 'art/p0.png', tag: 'a' }, atlas)).toEqual(['art/p1.png', 'art/p0.png']);
  expect(imagesOf({ image: 'recoloured.png', tag: 'b' }, atlas)).toEqual(['recoloured.png']);
});

test.each([
  ['<?xml version="1.0"?>\n<TextureAtlas imagePath="a.png"/>', 'an XML atlas'],
  ['<?xml version="1.0"?>\n<plist version="1.0"/>', 'a plist atlas'],
  ['\r\na.png\r\nsize: 8, 8\r\nformat: RGBA8888', 'libGDX or Spine'],
  ['.a { background: url(a.png) }', 'it is not JSON'],
])('another format is refused by its name: %j', (text, name) => expect(() => parseAtlas(text)).toThrow(name));

test.each([
  ['viewBox="-5,-5, 40,20"', [40, 20]],
  ['width="100%" height="100%" viewBox="0 0 40 20"', [40, 20]],
  [`height='10' stroke-width="3" viewBox="0 0 40 20"`, [20, 10]],
  ['width="1in" height="12.7mm"', [96, 48]],
  ['style="width: 6pt; height: 1em"', [8, 16]],
])('an SVG file with %s has the size %j', (attributes, size) => {
  const { result, warnings } = collectWarnings(() => readSvg(`<!-- <svg> --><svg ${attributes}></svg>`, 'a.svg')!);
  expect([result.width, result.height, warnings]).toEqual([...size, []]);
});
