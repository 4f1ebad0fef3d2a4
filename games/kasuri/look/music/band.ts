/** The instruments, with their volume and pan. */
import type { Voice } from 'hantei';

export type Seat = Omit<Voice, 'notes'>;

/** These play melodies, written in eighth notes. */
export const SOLOISTS = {
  flute: {
    instrument: { attack: 0.035, decay: 0.9, sustain: 0.75, release: 0.14, fm: [1, 1.1], vibrato: [5.4, 0.2] },
    volume: 0.42,
    echo: 0.22,
  },
  shamisen: {
    instrument: { wave: 'pulse', decay: 0.5, release: 0.12, lowpass: [9000, 1800], highpass: 260, fm: [2, 0.5] },
    volume: 1,
    pan: -0.15,
    echo: 0.22,
  },
  reed: {
    instrument: {
      wave: 'saw',
      attack: 0.02,
      decay: 0.6,
      sustain: 0.7,
      release: 0.1,
      lowpass: [5200, 2800],
      detune: 8,
      vibrato: [5.6, 0.12],
    },
    transpose: -12,
    volume: 0.62,
    pan: 0.12,
    echo: 0.25,
  },
  bells: { instrument: { decay: 1.5, release: 0.7, fm: [4, 1.1] }, volume: 0.27, pan: 0.3, echo: 0.3 },
} satisfies Record<string, Seat>;

/** These play a one-bar pattern on each chord, written in sixteenth notes. */
export const ACCOMPANISTS = {
  koto: {
    instrument: { wave: 'triangle', decay: 0.8, release: 0.35, fm: [3, 1.3] },
    volume: 0.25,
    pan: 0.45,
    echo: 0.2,
  },
  strum: {
    instrument: { wave: 'saw', decay: 0.3, release: 0.06, lowpass: [6000, 1200], highpass: 200 },
    volume: 0.55,
    pan: -0.55,
  },
  organ: {
    instrument: { wave: 'saw', attack: 0.25, release: 0.45, lowpass: [1700, 1700], highpass: 220, detune: 12 },
    volume: 0.33,
    pan: -0.25,
  },
  bass: { instrument: { wave: 'saw', decay: 0.3, sustain: 0.7, lowpass: [2200, 520] }, volume: 0.66 },
} satisfies Record<string, Seat>;

/** These play a one-bar rhythm in sixteenth notes, and may end a section with a fill. */
export const DRUMMERS = {
  kit: { instrument: 'drums', volume: 0.54 },
  taiko: { instrument: { decay: 0.32, release: 0.2, fm: [1.47, 2.4], lowpass: [2400, 160] }, volume: 0.52, pan: -0.1 },
  clapper: { instrument: { decay: 0.07, release: 0.02, fm: [2.76, 1.6] }, volume: 0.36, pan: 0.6 },
} satisfies Record<string, Seat>;
