/** The weaver: a shuttle's rhythm in the hirajoshi scale on D, answered by the crane's theme, then again a tone up. */
import {
  CASCADE,
  CHARGE,
  CLAVE,
  CRANE_CHORDS,
  CRANE_THEME,
  DANCE,
  GALLOP,
  HALF_TIME,
  HELD,
  KNOCKS,
  PUMP,
  RACE,
  RIPPLE,
  STRIDE,
  THUNDER,
} from './figures.ts';
import { compose, raised } from './score.ts';

const SHUTTLE =
  'd6 a5 f5 d6 a5 f5 e6 a5 | f6 bb5 f5 f6 bb5 f5 e6 d6 | d6 bb5 d5 d6 bb5 d5 e6 f6 | e6 a5 e5 e6 a5 e5 bb5 a5';
const WEAVER = `d6:3 e6 f6:2 e6 d6 | a5:6 f5 a5 | bb5:3 d6 f6:2 e6 d6 | e6:6 .:2
  | f6:3 e6 d6:2 a5:2 | bb5:3 a5 f5:2 d5 f5 | bb5:2 a5 bb5 d6:2 e6 f6 | e6:4 a5:3 .`;
const CLIMB = 'd5 f5 bb5:2 a5 bb5 d6:2 | e5 a5 d6:2 bb5 a5 e6:2 | f5 bb5 d6:2 e6 d6 f6:2 | e6:2 . e6 e6:2 .:2';
const DAWN = raised(CRANE_THEME, 2);

const tutti = { koto: CASCADE, organ: HELD, bass: PUMP, kit: DANCE };

export const loomTune = compose(164, [
  {
    chords: 'Dm Bb Gm As',
    bells: SHUTTLE,
    shamisen: raised(SHUTTLE, -12),
    organ: HELD,
    bass: STRIDE,
    taiko: THUNDER,
    clapper: KNOCKS,
  },
  {
    chords: 'Dm Dm Bb As Dm Bb Gm As',
    flute: WEAVER,
    reed: WEAVER,
    koto: RIPPLE,
    strum: GALLOP,
    bass: CHARGE,
    kit: RACE,
  },
  { chords: 'Gm As Bb As', shamisen: CLIMB, organ: HELD, bass: STRIDE, taiko: THUNDER, kit: HALF_TIME },
  { ...tutti, chords: CRANE_CHORDS, flute: CRANE_THEME, reed: CRANE_THEME },
  { ...tutti, chords: 'C Ds Em G Am Bm C Em', flute: DAWN, reed: DAWN, bells: DAWN, strum: CLAVE },
  {
    chords: 'C Bb Gm As',
    bells: 'e6:3 c6:3 g5:2 | f6:3 d6:3 bb5:2 | d6:3 bb5:3 g5:2 | a5:8',
    koto: RIPPLE,
    organ: HELD,
    bass: CHARGE,
    kit: HALF_TIME,
  },
]);
