import type { Music } from 'hantei';
import { describe, expect, test } from 'vitest';
import { look } from '../../games/kasuri/look/index.ts';
import { raised } from '../../games/kasuri/look/music/score.ts';
import { readNotes } from '../../src/look/notation.ts';
import { SAMPLE_RATE, renderTones } from '../../src/web/sound/synth.ts';
import { renderTune } from '../../src/web/sound/tune.ts';

/** Each with the notes that it may use. */
const TUNES: [string, Music, string][] = [
  ['title', look.title!.music!, 'd e f g a bb c'],
  ['river', look.stages![0].music!, 'e f# g a b c d'],
  ['mountain', look.stages![1].music!, 'a bb d e f g'],
  ['sky', look.stages![2].music!, 'b c# d e f# g a'],
  ['duel', look.bosses!.carp.music!, 'e f a b c d'],
  ['loom', look.bosses!.weaver.music!, 'd e f f# g a bb b c'],
];

/** Where the mixer's limiter starts to bend the sound. */
const KNEE = 0.6;

const peak = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const pitchClasses = (notes: string) =>
  readNotes({ instrument: 'keys', notes }).chords.flatMap(({ keys }) => keys.map((key) => (Number(key) + 120) % 12));

function render(music: Music) {
  const work = renderTune(music);
  let next = work.next();
  while (!next.done) next = work.next();
  return next.value;
}

describe.each(TUNES)('the %s tune', (_, music, scale) => {
  test('has parts that all end together, on a phrase of four bars', () => {
    const beats = new Set(music.voices!.map((voice) => readNotes(voice).steps / voice.steps!));
    expect([...beats].map((count) => count % 16)).toEqual([0]);
  });

  test('keeps to its scale', () => {
    const allowed = pitchClasses(scale.replace(/\S+/g, '$&4'));
    const pitched = music.voices!.filter(({ instrument }) => instrument !== 'drums');
    expect(allowed).toEqual(expect.arrayContaining([...new Set(pitched.flatMap(({ notes }) => pitchClasses(notes)))]));
  });

  test('lasts over 40 seconds, never falls silent, stays under the limiter, and loops without a click', () => {
    for (const samples of render(music)) {
      expect(samples.length / SAMPLE_RATE).toBeGreaterThan(40);
      expect(peak(samples) * music.volume!).toBeLessThan(KNEE);
      for (let at = 0; at + SAMPLE_RATE < samples.length; at += SAMPLE_RATE)
        expect(peak(samples.subarray(at, at + SAMPLE_RATE))).toBeGreaterThan(0.1);
      const steps = samples.slice(-SAMPLE_RATE / 4).map((sample, i, last) => sample - last[Math.max(0, i - 1)]);
      expect(Math.abs(samples[0] - samples.at(-1)!)).toBeLessThanOrEqual(peak(steps));
    }
  });
});

test('raising a melody moves its notes and nothing else', () => {
  expect(raised('bb4:3 . c5! | f#5 b5:2', 2)).toBe('c5:3 . d5! | g#5 c#6:2');
});

test('every sound is audible, and none clips', () => {
  for (const [name, { tones, volume }] of Object.entries(look.sounds!).map(([on, sound]) => [on, sound!] as const)) {
    const loudest = peak(renderTones(tones!)) * volume!;
    expect(loudest, name).toBeGreaterThan(0.04);
    expect(loudest, name).toBeLessThan(0.8);
  }
});
