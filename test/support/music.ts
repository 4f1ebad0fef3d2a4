import type { Look, Music } from 'hantei';
import { expect } from 'vitest';
import { readNotes } from '../../src/look/notation.ts';
import { finish } from '../../src/web/loop/steps.ts';
import { SAMPLE_RATE, renderTones } from '../../src/web/sound/synth.ts';
import { renderTune } from '../../src/web/sound/tune.ts';

/** Where the mixer's limiter starts to bend the sound. */
const KNEE = 0.6;

const peak = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
export const pitchClasses = (notes: string) =>
  readNotes({ instrument: 'keys', notes }).chords.flatMap(({ keys }) => keys.map((key) => (Number(key) + 120) % 12));

function render(music: Music) {
  const work = renderTune(music);
  let next = work.next();
  while (!next.done) next = work.next();
  return next.value;
}

/** It lasts over 40 seconds, never falls silent, stays under the limiter, and loops without a click. */
export function expectCleanLoop(music: Music) {
  for (const samples of render(music)) {
    expect(samples.length / SAMPLE_RATE).toBeGreaterThan(40);
    expect(peak(samples) * music.volume!).toBeLessThan(KNEE);
    for (let at = 0; at + SAMPLE_RATE < samples.length; at += SAMPLE_RATE)
      expect(peak(samples.subarray(at, at + SAMPLE_RATE))).toBeGreaterThan(0.1);
    const steps = samples.slice(-SAMPLE_RATE / 4).map((sample, i, last) => sample - last[Math.max(0, i - 1)]);
    expect(Math.abs(samples[0] - samples.at(-1)!)).toBeLessThanOrEqual(peak(steps));
  }
}

/** Every effect that is not meant to be silent is audible, and none clips. */
export function expectSoundLevels(look: Look) {
  for (const [name, { tones, volume }] of Object.entries(look.sounds!).map(([on, sound]) => [on, sound!] as const)) {
    if (!tones) continue;
    const loudest = peak(finish(renderTones(tones))) * volume!;
    expect(loudest, name).toBeGreaterThan(0.04);
    expect(loudest, name).toBeLessThan(0.8);
  }
}
