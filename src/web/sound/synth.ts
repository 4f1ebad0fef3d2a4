/** A small synthesiser that makes samples, for effects and for music alike. */
import type { Tone } from '../../look/audio.ts';
import type { Steps } from '../loop/steps.ts';
import { noise } from '../picture/noise.ts';

/** Of all synthesised sound, in hertz. */
export const SAMPLE_RATE = 32_000;

const TAU = 2 * Math.PI;
/** Samples between updates of what changes slowly: pitch, loudness and the filter. */
const BLOCK = 16;
/** Samples between pauses. */
const STEP = 128 * BLOCK;

/** A saw with its jump rounded off over one sample, which keeps high notes from aliasing. */
function saw(phase: number, step: number): number {
  const part = phase - Math.floor(phase);
  const after = Math.max(0, 1 - part / step);
  const before = Math.max(0, 1 - (1 - part) / step);
  return 2 * part - 1 + after * after - before * before;
}

function sample(wave: Tone['wave'], phase: number, step: number): number {
  switch (wave) {
    case 'triangle':
      return 4 * Math.abs(phase - Math.round(phase)) - 1;
    case 'saw':
      return 0.7 * saw(phase, step);
    case 'square':
    case 'pulse':
      return 0.5 * (saw(phase, step) - saw(phase + (wave === 'pulse' ? 0.25 : 0.5), step));
    case 'noise':
      return 2 * noise(Math.floor(phase * 4), 0, 0) - 1;
    default:
      return Math.sin(phase * TAU);
  }
}

/** With no `decay`, the tone holds its loudness to its end. */
export function* renderTone(tone: Tone): Steps<Float32Array<ArrayBuffer>> {
  const { wave, seconds, attack = 0.003, decay, sustain = 0, release = 0.03, volume = 1, detune = 0 } = tone;
  const { lowpass, highpass = 0, vibrato = [0, 0], fm = [0, 0] } = tone;
  const [from, to] = typeof tone.pitch === 'number' ? [tone.pitch, tone.pitch] : tone.pitch;
  const samples = new Float32Array(Math.ceil(((seconds + release) * SAMPLE_RATE) / BLOCK) * BLOCK);
  const detuneRatio = 2 ** (detune / 1200);
  const highpassAmount = 1 - Math.exp((-TAU * highpass) / SAMPLE_RATE);
  let [phase, level, lowpass1, lowpass2, highpassState] = [0, 0, 0, 0, 0];
  for (let start = 0; start < samples.length; start += BLOCK) {
    if (start % STEP === 0) yield;
    const time = (start + BLOCK) / SAMPLE_RATE;
    const decayLeft = Math.exp((-4 * Math.max(0, time - attack)) / (decay ?? Infinity));
    const gate = Math.min(1, time / attack) * Math.max(0, Math.min(1, (seconds + release - time) / release || 0)) ** 2;
    const levelStep = (volume * gate * (sustain + (1 - sustain) * decayLeft) - level) / BLOCK;
    const wobble = vibrato[1] * Math.min(1, time * 4) * Math.sin(TAU * vibrato[0] * time);
    const step = (from * (to / from) ** Math.min(1, time / seconds) * 2 ** (wobble / 12)) / SAMPLE_RATE;
    const lowpassAmount = lowpass
      ? 1 - Math.exp((-TAU * lowpass[1] * (lowpass[0] / lowpass[1]) ** decayLeft) / SAMPLE_RATE)
      : 1;
    const depth = (fm[1] * (0.2 + 0.8 * decayLeft)) / TAU;
    for (let i = start; i < start + BLOCK; i++) {
      phase += step;
      const modulated = depth ? phase + depth * Math.sin(phase * fm[0] * TAU) : phase;
      let value = sample(wave, modulated, step);
      if (detune) value = (value + sample(wave, modulated * detuneRatio + 0.2, step)) * 0.6;
      lowpass1 += (value - lowpass1) * lowpassAmount;
      lowpass2 += (lowpass1 - lowpass2) * lowpassAmount;
      highpassState += (lowpass2 - highpassState) * highpassAmount;
      samples[i] = (lowpass2 - highpassState) * (level += levelStep);
    }
  }
  return samples;
}

/** Mixes tones, each dying away over its own length unless it says otherwise. */
export function* renderTones(tones: readonly Tone[]): Steps<Float32Array<ArrayBuffer>> {
  const parts = [];
  for (const tone of tones) {
    const samples = yield* renderTone({ decay: tone.seconds, ...tone });
    parts.push({ start: Math.round((tone.delay ?? 0) * SAMPLE_RATE), samples });
  }
  const mix = new Float32Array(Math.max(1, ...parts.map(({ start, samples }) => start + samples.length)));
  for (const { start, samples } of parts) {
    for (let i = 0; i < samples.length; i++) mix[start + i] += samples[i];
    yield;
  }
  return mix;
}
