/** Reads the text notation of a voice. */
import { HanteiError, quote } from '../sim/base/errors.ts';
import type { Voice } from './audio.ts';

/** A note, a chord or a drum hit. Times are in steps. */
export interface Chord {
  readonly start: number;
  length: number;
  /** Semitones above the A of 440 Hz, or drums' letters. */
  readonly keys: readonly (number | string)[];
  readonly accent: boolean;
}

const MAX_STEPS = 20_000;

function expand(notes: string): string {
  const innermost = /\(([^()]*)\)x(\d+)/;
  for (let match; (match = innermost.exec(notes));) {
    const [whole, body, times] = match;
    if (notes.length + (body.length + 2) * Number(times) > MAX_STEPS * 20)
      throw new HanteiError('the notes repeat too often');
    notes = notes.replace(whole, () => ` ${body} `.repeat(Number(times)));
  }
  return notes;
}

function keyOf(name: string, drums: boolean): number | string {
  const note = /^([a-g])([#b]?)(\d)$/.exec(name);
  if (drums && /^[kshotc]$/.test(name)) return name;
  if (!drums && note)
    return 'c d ef g a b'.indexOf(note[1]) + ['b', '', '#'].indexOf(note[2]) + 12 * Number(note[3]) - 58;
  throw new HanteiError(
    `${quote(name)} is not ${drums ? 'a drum: k, s, h, o, t or c' : 'a note such as c4, f#5 or bb3'}`,
  );
}

/** Throws a `HanteiError` that quotes the first word that it can't read. */
export function readNotes({ notes, instrument }: Voice): { chords: Chord[]; steps: number } {
  const chords: Chord[] = [];
  let steps = 0;
  let held: Chord | undefined;
  for (const word of expand(notes).match(/[^\s|]+/g) ?? []) {
    const [, names, accent, count = '1'] = /^(.*?)(!?)(?::([1-9]\d*))?$/.exec(word) as RegExpExecArray;
    if (names === '.') held = undefined;
    else if (names !== '-') {
      const keys = names.split('+').map((name) => keyOf(name, instrument === 'drums'));
      chords.push((held = { start: steps, length: 0, keys, accent: accent !== '' }));
    }
    if (held) held.length += Number(count);
    steps += Number(count);
  }
  if (steps > MAX_STEPS) throw new HanteiError(`a voice may last ${MAX_STEPS} steps, not ${steps}`);
  return { chords, steps };
}
