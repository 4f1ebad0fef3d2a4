/** Stage 1: a festival dance in the min'yo scale on E. */
import {
  CLAVE,
  DANCE,
  FESTIVAL,
  HALF_TIME,
  HELD,
  KNOCKS,
  MARCH,
  OFFBEAT,
  PUMP,
  RIPPLE,
  ROCKING,
  STRIDE,
} from './figures.ts';
import { compose } from './score.ts';

const CALL = 'e5 e5 . d5 e5 g5 e5 d5 | b4:2 d5 b4 a4 g4 a4 b4 | e5 e5 . d5 e5 g5 a5 g5 | a5:2 b5 a5 d5:2 . .';
const VERSE = `e5:2 g5 a5 b5:3 a5 | g5 a5 g5 e5 g5:2 e5 d5 | d5:2 e5 g5 a5:2 b5 a5 | g5:3 a5 b5:3 .
  | e5:2 g5 a5 b5:2 d6:2 | e6:2 d6 b5 a5:2 g5:2 | a5 b5 a5 g5 e5:2 d5:2 | e5:6 .:2`;
const BRIDGE = `a4 a4 . b4 e5 g5 e5 d5 | d5 d5 . e5 d5 b4 a4 b4 | e5 e5 . g5 a5 g5 e5 d5 | b4:2 d5 b4 g4:2 . .
  | a4 a4 . b4 e5 g5 a5 e5 | d5 d5 . e5 b5 a5 b5 d5 | g5:2 e5 g5 a5:2 g5 a5 | a5:2 d5:2 d5 e5 g5 a5`;
const CHORUS = `b5:3 a5 g5:2 e5 g5 | a5:3 b5 d6:2 a5:2 | b5:3 d6 e6 d6 b5 a5 | b5:4 g5:2 e5 g5
  | e6:3 d6 b5:2 g5:2 | a5:2 b5 d6 a5:2 g5 a5 | g5 a5 b5 a5 g5 e5 d5:2 | e5:7 .`;
const LULL = 'g5:3 e5:3 d5:2 | a5:3 g5:3 d5:2 | e5:3 g5:3 a5:2 | b5:8';

const verse = { chords: 'Em C Ds G Em C Ds Em', flute: VERSE, koto: ROCKING, bass: STRIDE, kit: MARCH };

export const riverTune = compose(138, [
  { chords: 'Em G C Ds', shamisen: CALL, bass: STRIDE, taiko: FESTIVAL, clapper: KNOCKS, kit: HALF_TIME },
  { ...verse, strum: OFFBEAT },
  {
    chords: 'Am Bm C G Am Bm C Ds',
    shamisen: BRIDGE,
    organ: HELD,
    bass: STRIDE,
    kit: HALF_TIME,
    taiko: FESTIVAL,
    clapper: KNOCKS,
  },
  { chords: 'C D Bm Em C D G Em', flute: CHORUS, reed: CHORUS, koto: RIPPLE, organ: HELD, bass: PUMP, kit: DANCE },
  { ...verse, shamisen: VERSE, strum: CLAVE, clapper: KNOCKS },
  { chords: 'C Ds Am Bs', bells: LULL, koto: RIPPLE, organ: HELD, bass: 'R:16', taiko: FESTIVAL },
]);
