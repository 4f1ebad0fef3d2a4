import { expect, test } from 'vitest';
import type { Music, Voice } from '../../src/look/audio.ts';
import { readNotes } from '../../src/look/notation.ts';
import { finish } from '../../src/web/loop/steps.ts';
import { DEFAULT_SOUNDS } from '../../src/web/sound/default-sounds.ts';
import { SAMPLE_RATE, renderTone, renderTones } from '../../src/web/sound/synth.ts';
import { renderTune } from '../../src/web/sound/tune.ts';

const peak = (samples: Float32Array) => samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
const hertz = (samples: Float32Array) =>
  (samples.filter((value, i) => value >= 0 && samples[i - 1] < 0).length * SAMPLE_RATE) / samples.length;

function render(music: Music) {
  const work = renderTune(music);
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

test('the notation has notes, chords, holds, rests, lengths, accents, bars and nested repeats', () => {
  const { chords, steps } = readNotes({ instrument: 'lead', notes: 'a4 - | . - c4+eb4+f#5!:3 ((bb3)x2 .:2)x2' });
  expect(steps).toBe(15);
  expect(chords.map(({ start, length, keys, accent }) => [start, length, keys, accent])).toEqual([
    [0, 2, [0], false],
    [4, 3, [-9, -6, 9], true],
    ...[7, 8, 11, 12].map((start) => [start, 1, [-11], false]),
  ]);
});

test.each(['sine', 'triangle', 'square', 'pulse', 'saw'] as const)(
  'a %s tone has its pitch, and ends in silence',
  (wave) => {
    const samples = finish(renderTone({ wave, pitch: 440, seconds: 1 }));
    expect(Math.abs(hertz(samples.subarray(0, SAMPLE_RATE)) - 440)).toBeLessThanOrEqual(1);
    expect(peak(samples.subarray(-2))).toBeLessThan(0.001);
  },
);

test('a tone with no attack and no release is still finite', () => {
  const samples = finish(renderTone({ pitch: 440, seconds: 0.1, attack: 0, release: 0 }));
  expect(peak(samples)).toBeCloseTo(1, 1);
});

test('a tune lasts as long as its longest voice, and shorter ones repeat in tune', () => {
  const voices: Voice[] = [
    { instrument: {}, notes: 'a3 a4', steps: 1, transpose: 12, pan: -1 },
    { instrument: {}, notes: '.:16' },
  ];
  const [left, right] = render({ tempo: 60, voices });
  expect(left.length).toBe(4 * SAMPLE_RATE);
  const pitches = [0, 1, 2, 3].map((beat) => hertz(left.subarray(beat * SAMPLE_RATE, (beat + 0.5) * SAMPLE_RATE)));
  expect(pitches.map((pitch) => Math.round(pitch / 10))).toEqual([44, 88, 44, 88]);
  expect(peak(right)).toBe(0);
});

test('what rings past the end of a tune comes in at its start', () => {
  const [left] = render({ voices: [{ instrument: 'bell', notes: '.:15 c5' }] });
  expect(peak(left.subarray(0, SAMPLE_RATE / 10))).toBeGreaterThan(0.02);
});

test.each(['lead', 'chip', 'bass', 'pluck', 'keys', 'bell', 'flute', 'pad', 'drums'] as const)(
  '%s is heard, and leaves headroom',
  (instrument) => {
    const [left] = render({ voices: [{ instrument, notes: instrument === 'drums' ? 'k s h o t c' : 'c4:8' }] });
    expect(peak(left)).toBeGreaterThan(0.08);
    expect(peak(left)).toBeLessThan(0.4);
  },
);

test.each(Object.entries(DEFAULT_SOUNDS))('the default for %s is heard, and does not clip by itself', (_, effect) => {
  const level = peak(finish(renderTones(effect!.tones!))) * effect!.volume!;
  expect(level).toBeGreaterThan(0.03);
  expect(level).toBeLessThan(1);
});
