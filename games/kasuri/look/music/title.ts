/** The title: the crane's theme on the flute, and an answer on the bells. */
import { CRANE_CHORDS, CRANE_THEME, HELD, RIPPLE, ROCKING } from './figures.ts';
import { compose } from './score.ts';

const ANSWER = `f5:2 g5 a5 d6:3 c6 | a5:3 g5 a5:2 c5:2 | d5:2 f5 g5 a5:2 g5 f5 | c5:6 d5 f5
  | g5:3 a5 d6:2 c6 d6 | f6:3 d6 c6:2 a5:2 | g5:3 f5 d5:2 f5 g5 | a5:6 .:2`;

export const titleTune = compose(88, [
  { chords: CRANE_CHORDS, flute: CRANE_THEME, koto: ROCKING, organ: HELD, bass: 'R:16' },
  {
    chords: 'Gm Am Bb F Gm Dm Bb As',
    bells: ANSWER,
    reed: ANSWER,
    koto: RIPPLE,
    organ: HELD,
    bass: 'R:10 V:2 O:4',
    taiko: ['d2!:10 d2:2 a2:4', 'd2!:4 d2:4 d2:2 d2:2 a2 a2 a2 a2'],
    clapper: ['.:12 a5:4'],
  },
]);
