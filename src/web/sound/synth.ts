/** A small synthesiser that makes samples, for effects and for music alike. */
import type { Tone } from '../../look/audio.ts';
import { noise } from '../picture/noise.ts';

/** Samples a second of all synthesised sound. */
export const RATE = 32_000;

const TURN = 2 * Math.PI;
/** Samples between updates of what changes slowly: pitch, loudness and the filter. */
const BLOCK = 16;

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
      return Math.sin(phase * TURN);
  }
}

/** With no `decay`, the tone holds its loudness to its end. */
export function renderTone(tone: Tone): Float32Array<ArrayBuffer> {
  const { wave, seconds, attack = 0.003, decay, sustain = 0, release = 0.03, volume = 1, detune = 0 } = tone;
  const { lowpass, highpass = 0, vibrato = [0, 0], fm = [0, 0] } = tone;
  const [from, to] = typeof tone.pitch === 'number' ? [tone.pitch, tone.pitch] : tone.pitch;
  const samples = new Float32Array(Math.ceil(((seconds + release) * RATE) / BLOCK) * BLOCK);
  const twin = 2 ** (detune / 1200);
  const leak = 1 - Math.exp((-TURN * highpass) / RATE);
  let [phase, level, low, lower, hum] = [0, 0, 0, 0, 0];
  for (let start = 0; start < samples.length; start += BLOCK) {
    const time = (start + BLOCK) / RATE;
    const fresh = Math.exp((-4 * Math.max(0, time - attack)) / (decay ?? Infinity));
    const gate = Math.min(1, time / attack) * Math.max(0, Math.min(1, (seconds + release - time) / release || 0)) ** 2;
    const climb = (volume * gate * (sustain + (1 - sustain) * fresh) - level) / BLOCK;
    const wobble = vibrato[1] * Math.min(1, time * 4) * Math.sin(TURN * vibrato[0] * time);
    const step = (from * (to / from) ** Math.min(1, time / seconds) * 2 ** (wobble / 12)) / RATE;
    const pass = lowpass ? 1 - Math.exp((-TURN * lowpass[1] * (lowpass[0] / lowpass[1]) ** fresh) / RATE) : 1;
    const depth = (fm[1] * (0.2 + 0.8 * fresh)) / TURN;
    for (let i = start; i < start + BLOCK; i++) {
      phase += step;
      const bent = depth ? phase + depth * Math.sin(phase * fm[0] * TURN) : phase;
      let value = sample(wave, bent, step);
      if (detune) value = (value + sample(wave, bent * twin + 0.2, step)) * 0.6;
      low += (value - low) * pass;
      lower += (low - lower) * pass;
      hum += (lower - hum) * leak;
      samples[i] = (lower - hum) * (level += climb);
    }
  }
  return samples;
}

/** Mixes tones, each dying away over its own length unless it says otherwise. */
export function renderTones(tones: readonly Tone[]): Float32Array<ArrayBuffer> {
  const parts = tones.map((tone) => ({
    start: Math.round((tone.delay ?? 0) * RATE),
    samples: renderTone({ decay: tone.seconds, ...tone }),
  }));
  const mix = new Float32Array(Math.max(1, ...parts.map(({ start, samples }) => start + samples.length)));
  for (const { start, samples } of parts) for (let i = 0; i < samples.length; i++) mix[start + i] += samples[i];
  return mix;
}
