/** Renders music in the text notation to one seamless stereo loop. */
import type { Instrument, Music, Timbre, Tone, Voice } from '../../look/audio.ts';
import { readNotes } from '../../look/notation.ts';
import type { Steps } from '../loop/steps.ts';
import { SAMPLE_RATE, renderTone, renderTones } from './synth.ts';

const INSTRUMENTS: Record<Exclude<Instrument, 'drums'>, Timbre> = {
  lead: {
    wave: 'saw',
    attack: 0.01,
    decay: 0.6,
    sustain: 0.65,
    release: 0.1,
    lowpass: [7000, 3200],
    detune: 9,
    vibrato: [5.5, 0.14],
  },
  chip: { wave: 'pulse', decay: 0.4, sustain: 0.5, vibrato: [6, 0.1] },
  bass: { wave: 'saw', decay: 0.35, sustain: 0.8, lowpass: [2400, 480] },
  pluck: { wave: 'saw', decay: 0.7, release: 0.25, lowpass: [8000, 900] },
  keys: { decay: 1.6, release: 0.15, fm: [1, 2.2] },
  bell: { decay: 1.8, release: 0.7, fm: [3.5, 1.6] },
  flute: { wave: 'triangle', attack: 0.04, release: 0.12, vibrato: [5, 0.2] },
  pad: { wave: 'saw', attack: 0.3, release: 0.5, lowpass: [1300, 1300], detune: 14 },
};

const hiss = (seconds: number, highpass: number, volume: number): Tone => ({
  wave: 'noise',
  pitch: 8000,
  seconds,
  highpass,
  volume,
});

const DRUMS: Record<string, Tone[]> = {
  k: [{ pitch: [170, 50], seconds: 0.07, decay: 0.4, release: 0.16, volume: 1.5 }, hiss(0.01, 1000, 0.3)],
  s: [{ wave: 'triangle', pitch: [240, 150], seconds: 0.1, volume: 0.7 }, hiss(0.22, 900, 0.9)],
  h: [hiss(0.05, 6000, 0.9)],
  o: [hiss(0.3, 6000, 0.8)],
  t: [{ pitch: [190, 85], seconds: 0.35 }, hiss(0.03, 500, 0.25)],
  c: [hiss(1.6, 4000, 0.8)],
};

/** Leaves room for several voices at their default volume. */
const HEADROOM = 0.5;
/** Beats between echoes. */
const ECHO = 0.75;
/** Samples in one step of the mixing. */
const MIXED_AT_ONCE = 16_384;

export type Stereo = [Float32Array<ArrayBuffer>, Float32Array<ArrayBuffer>];

/** Adds samples to the loop. Whatever runs past its end wraps round to its start. */
function mixInto([left, right]: Stereo, samples: Float32Array, start: number, gain: number, pan: number): void {
  const toLeft = gain * Math.sqrt((1 - pan) / 2);
  const toRight = gain * Math.sqrt((1 + pan) / 2);
  for (let i = 0, at = Math.round(start) % left.length; i < samples.length; i++) {
    left[at] += samples[i] * toLeft;
    right[at] += samples[i] * toRight;
    if (++at === left.length) at = 0;
  }
}

function renderKey({ instrument, transpose = 0 }: Voice, key: number | string, seconds: number): Steps<Float32Array> {
  if (instrument === 'drums') return renderTones(DRUMS[key]);
  const timbre = typeof instrument === 'string' ? INSTRUMENTS[instrument] : instrument;
  return renderTone({ ...timbre, seconds, pitch: 440 * 2 ** ((Number(key) + transpose) / 12) });
}

const silence = (length: number): Stereo => [new Float32Array(length), new Float32Array(length)];

/** `newMix` gives the silent channels to mix it into. */
export function* renderTune({ tempo = 120, voices = [] }: Music, newMix = silence): Steps<Stereo> {
  const beat = (60 * SAMPLE_RATE) / tempo;
  const lines = [];
  for (const voice of voices) {
    lines.push({ voice, step: beat / (voice.steps ?? 4), ...readNotes(voice) });
    yield;
  }
  const length = Math.round(Math.max(1, ...lines.map(({ steps, step }) => steps * step)));
  const mix = newMix(length);
  for (const { voice, step, chords, steps } of lines) {
    const { volume = 0.5, pan = 0, echo = 0 } = voice;
    const rendered = new Map<string, Float32Array>();
    for (let first = 0; steps > 0 && first * step < length; first += steps) {
      for (const chord of chords) {
        const start = (first + chord.start) * step;
        if (start > length - 1) break;
        const gain =
          (volume * HEADROOM * (chord.accent ? 1.4 : 1)) /
          (voice.instrument === 'drums' ? 1 : Math.sqrt(chord.keys.length));
        for (const key of chord.keys) {
          const name = `${key} ${chord.length}`;
          const samples =
            rendered.get(name) ?? (yield* renderKey(voice, key, (chord.length * step * 0.95) / SAMPLE_RATE));
          rendered.set(name, samples);
          for (let done = 0; done < samples.length; done += MIXED_AT_ONCE) {
            const part = samples.subarray(done, done + MIXED_AT_ONCE);
            mixInto(mix, part, start + done, gain, pan);
            if (echo) mixInto(mix, part, start + done + ECHO * beat, gain * echo, -0.7);
            if (echo) mixInto(mix, part, start + done + 2 * ECHO * beat, gain * echo * echo, 0.7);
            yield;
          }
        }
      }
    }
  }
  return mix;
}
