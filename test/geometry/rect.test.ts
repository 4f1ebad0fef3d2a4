import { Rect } from 'hantei';
import { expect, test } from 'vitest';

const edges = ({ left, top, right, bottom }) => [left, top, right, bottom];

test('a rect is zeros, or its corners put in order', () => {
  expect(edges(new Rect())).toEqual([0, 0, 0, 0]);
  expect(edges(new Rect(5, 8, 1, 2))).toEqual([1, 2, 5, 8]);
  expect(edges(new Rect().set(3, -1, -3, 1))).toEqual([-3, -1, 3, 1]);
  expect(edges(Rect.fromCenter(10, 20, 2, 3))).toEqual([8, 17, 12, 23]);
});

test.each([
  [undefined, [90, 195, 110, 205]],
  ['center', [90, 195, 110, 205]],
  ['left', [100, 195, 120, 205]],
  ['right', [80, 195, 100, 205]],
  ['top', [90, 200, 110, 210]],
  ['bottom', [90, 190, 110, 200]],
  ['top-left', [100, 200, 120, 210]],
  ['top-right', [80, 200, 100, 210]],
  ['bottom-left', [100, 190, 120, 200]],
  ['bottom-right', [80, 190, 100, 200]],
])('the anchor %s is the point of the sprite at its position', (anchor, expected) => {
  expect(edges(Rect.fromSprite(100, 200, 20, 10, anchor))).toEqual(expected);
});

test('an unknown anchor is refused with the known ones', () => {
  expect(() => Rect.fromSprite(0, 0, 1, 1, 'middle')).toThrow(/"middle".*top-left/);
});

test('members that change a rect do so in place and return it', () => {
  const rect = new Rect(0, 2, 4, 8);
  expect(rect.shift(0, -2)).toBe(rect);
  expect(edges(rect.mirrorX())).toEqual([-4, 0, 0, 6]);
  expect(edges(rect.mirrorY())).toEqual([-4, -6, 0, 0]);
  expect(edges(rect.inflate(1, 2))).toEqual([-5, -8, 1, 2]);
  expect(edges(rect.deflate(2, 1))).toEqual([-3, -7, -1, 1]);
  expect([rect.width, rect.height]).toEqual([2, 8]);
});

test('an axis that is shrunk too far collapses to its midpoint', () => {
  expect(edges(new Rect(0, 0, 10, 40).deflate(8, 8))).toEqual([5, 8, 5, 32]);
  expect(edges(new Rect(0, 0, 40, 10).inflate(-8, -8))).toEqual([8, 5, 32, 5]);
});

test('a copy and a clone share nothing with their source', () => {
  const source = new Rect(1, 2, 3, 4);
  const [copy, clone] = [new Rect().copy(source), source.clone()];
  source.shift(9, 9);
  expect([edges(copy), edges(clone)]).toEqual([
    [1, 2, 3, 4],
    [1, 2, 3, 4],
  ]);
});

test.each([
  ['share an edge', [10, 0, 20, 10], true, false],
  ['share a corner', [10, 10, 20, 20], true, false],
  ['cross with no corner inside the other', [4, -5, 6, 15], true, true],
  ['lie one inside the other', [2, 2, 3, 3], true, true],
  ['have no area between them', [5, 2, 5, 8], true, false],
  ['lie apart', [11, 0, 20, 10], false, false],
])('rects that %s', (_, corners, intersects, overlaps) => {
  const [a, b] = [new Rect(0, 0, 10, 10), new Rect(...corners)];
  expect([a.intersects(b), b.intersects(a)]).toEqual([intersects, intersects]);
  expect([a.overlaps(b), b.overlaps(a)]).toEqual([overlaps, overlaps]);
});

test('a rect contains its left and top edges but not its right and bottom ones', () => {
  const rect = new Rect(0, 0, 10, 10);
  expect([rect.contains(0, 0), rect.contains(10, 5), rect.contains(5, 10)]).toEqual([true, false, false]);
});
