/** Turns a lead sheet, section by section, into the voices of a tune. */
import type { Music, Voice } from 'hantei';
import { ACCOMPANISTS, DRUMMERS, SOLOISTS, type Seat } from './band.ts';

/** An instrument that is left out of a section rests. */
export type Section = {
  /** One for each bar: a root, then `m` for minor, `s` for a suspended fourth, or nothing for major. */
  readonly chords: string;
} & { readonly [Name in keyof typeof SOLOISTS]?: string } & {
  /** Capitals stand for notes of the bar's chord: see `voicing`. */
  readonly [Name in keyof typeof ACCOMPANISTS]?: string;
} & { readonly [Name in keyof typeof DRUMMERS]?: readonly [groove: string, fill?: string] };

const NAMES = 'c c# d d# e f f# g g# a a# b'.split(' ');
const NOTE = /\b([a-g])([#b]?)(\d)/g;

const classOf = (letter: string, sign: string): number => NAMES.indexOf(letter) + ['b', '', '#'].indexOf(sign) - 1;
const nameOf = (key: number): string => `${NAMES[key % 12]}${Math.floor(key / 12)}`;

export const raised = (notes: string, semitones: number): string =>
  notes.replace(NOTE, (_, letter, sign, octave) => nameOf(classOf(letter, sign) + 12 * Number(octave) + semitones));

/** R is the bass note, V its fifth and O its octave. A to F climb through the chord from there. */
function voicing(chord: string): Record<string, string> {
  const [, letter, sign, quality] = /^([A-G])([#b]?)([ms]?)$/.exec(chord) as RegExpExecArray;
  // From a1 to g#2, which is still audible on small speakers.
  const root = 21 + ((classOf(letter.toLowerCase(), sign) + 3) % 12);
  const third = { m: 3, s: 5 }[quality] ?? 4;
  const steps = { R: 0, V: 7, O: 12, A: 19, B: 24, C: 24 + third, D: 31, E: 36, F: 36 + third };
  return Object.fromEntries(Object.entries(steps).map(([name, step]) => [name, nameOf(root + step)]));
}

export function compose(tempo: number, sections: readonly Section[]): Music {
  function voices<Name extends keyof Section>(
    seats: Record<Name, Seat>,
    steps: number,
    write: (part: NonNullable<Section[Name]>, chords: string[]) => string,
  ): Voice[] {
    const playing = (Object.keys(seats) as Name[]).filter((name) => sections.some((section) => section[name]));
    return playing.map((name) => {
      const parts = sections.map((section) => {
        const part: Section[Name] = section[name];
        const chords = section.chords.split(' ');
        return part ? write(part, chords) : `.:${chords.length * 4 * steps}`;
      });
      return { ...seats[name], steps, notes: parts.join(' | ') };
    });
  }

  const crashes = sections.map(({ kit, chords }) => `${kit ? 'c' : '.'}:${chords.split(' ').length * 4}`);
  return {
    tempo,
    volume: 0.58,
    voices: [
      ...voices(SOLOISTS, 2, (melody) => melody),
      ...voices(ACCOMPANISTS, 4, (figure, chords) =>
        chords.map((chord) => figure.replace(/[A-Z]/g, (note) => voicing(chord)[note])).join(' | '),
      ),
      ...voices(DRUMMERS, 4, ([groove, fill = groove], { length }) => `(${groove})x${length - 1} | ${fill}`),
      { instrument: 'drums', steps: 1, volume: 0.35, pan: 0.3, notes: crashes.join(' ') },
    ],
  };
}
