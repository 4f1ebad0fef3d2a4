import { expect, test } from 'vitest';
import { readLoopPoints } from '../../src/web/sound/loop-points.ts';
import { TAGGED } from './headers.ts';

const COVER = `METADATA_BLOCK_PICTURE=${'A'.repeat(70_000)}`;

test.each([
  ['vorbis', 22_050],
  ['flac', 22_050],
  ['oggFlac', 22_050],
  ['opus', 48_000],
] as const)('the comments of %s count %i samples a second, also after cover art', (format, rate) => {
  const file = TAGGED[format]([COVER, `LOOPSTART=${rate}`, `LOOPLENGTH=${rate * 2}`]);
  expect(readLoopPoints(file)).toEqual({ start: 1, end: 3 });
});

test.each([
  [['LoopEnd=44100', 'loop_start=22050'], { start: 1, end: 2 }],
  [['LOOP-START=1:04.5', 'LOOP_END=70.25'], { start: 64.5, end: 70.25 }],
  [['LOOPSTART=22050', 'LOOPLENGTH=0'], { start: 1 }],
  [['LOOPLENGTH=22050'], { end: 1 }],
  [['LOOPSTART=soon', 'TITLE=LOOPEND=5'], {}],
])('the comments %j are the loop %j', (texts, loop) => {
  expect(readLoopPoints(TAGGED.vorbis(texts))).toEqual(loop);
});

test('a file that is cut short within its headers has no loop', () => {
  for (const make of Object.values(TAGGED)) {
    const file = make(['LOOPSTART=9']);
    for (let length = 0; length < file.length; length++) expect(readLoopPoints(file.subarray(0, length))).toEqual({});
  }
});
