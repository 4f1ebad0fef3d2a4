/** The carp and the thunderer: a shamisen duel over big drums, in the miyako-bushi scale on E. */
import {
  CASCADE,
  CHARGE,
  CLAVE,
  DANCE,
  GALLOP,
  HALF_TIME,
  HELD,
  KNOCKS,
  PUMP,
  RACE,
  STRIDE,
  THUNDER,
} from './figures.ts';
import { compose } from './score.ts';

const RIFF =
  'e5! e4 e4 f5! e4 e4 e5 b4 | c5! f4 f4 a4! f4 a4 c5 f5 | e5! e4 e4 f5! e4 e4 a5 b5 | c6! b5 a5 f5! e5 c5 b4 a4';
const CHALLENGE = `e5:3 a5:3 b5:2 | c6:2 b5 a5 b5:2 e5:2 | f5:3 a5:3 c6:2 | b5:6 .:2
  | e6:3 c6:3 b5 a5 | c6:2 b5 a5 f5:2 a5:2 | f5 e5 f5 a5 b5 a5 f5:2 | e5:6 .:2`;
const FEINT = 'a4 c5 f5 a5 f5 c5 f5 a5 | b5 a5 e5 b4 e5 a5 b5:2 | c6 a5 f5 a5 c6 e6 f6 e6 | b5:2 . b5 b5:2 .:2';
const CLIMAX = `a5:2 c6:2 e6:3 c6 | f6:3 e6 c6:2 a5:2 | c6:3 b5 a5:2 e5:2 | a5:4 b5:2 c6:2
  | e6:3 f6 e6:2 c6:2 | a5:3 c6 f6:2 e6 c6 | b5:3 c6 b5 a5 f5 a5 | b5:7 .`;

const riff = { chords: 'Es F Es F', shamisen: RIFF, bass: CHARGE, taiko: THUNDER };

export const duelTune = compose(172, [
  { ...riff, clapper: KNOCKS, kit: HALF_TIME },
  { ...riff, reed: RIFF, strum: GALLOP, kit: RACE },
  { chords: 'Am Am F Es Am F Dm Es', flute: CHALLENGE, reed: CHALLENGE, strum: GALLOP, bass: CHARGE, kit: RACE },
  { chords: 'F Es F Es', shamisen: FEINT, organ: HELD, bass: STRIDE, taiko: THUNDER, clapper: KNOCKS },
  { chords: 'F Dm Am Am F Dm Es Es', flute: CLIMAX, reed: CLIMAX, koto: CASCADE, organ: HELD, bass: PUMP, kit: DANCE },
  { chords: 'Am Am F Es Am F Dm Es', shamisen: CHALLENGE, bells: CHALLENGE, strum: CLAVE, bass: CHARGE, kit: RACE },
]);
