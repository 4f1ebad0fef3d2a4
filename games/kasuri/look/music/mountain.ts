/** Stage 2: a gallop through the rain, in the miyako-bushi scale on A. */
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
  RIPPLE,
  STRIDE,
  THUNDER,
} from './figures.ts';
import { compose } from './score.ts';

const GUST = 'a5:6 bb5 a5 | f5:3 e5 d5:4 | e5:3 f5 a5:2 bb5 d6 | e6:7 .';
const VERSE = `a5:3 bb5 a5 f5 e5 d5 | e5 f5 a5:4 . a4 | d5:2 f5:2 bb5:2 a5 f5 | e5:6 .:2
  | a5:3 bb5 d6:2 e6 d6 | f6:2 e6 d6 a5:3 . | bb5:2 a5 bb5 d6 bb5 a5 f5 | e5:2 f5 e5 a5:3 .`;
const BRIDGE = `a4 a4 bb4 a4 e5:2 d5 e5 | f5 f5 e5 d5 bb4:2 d5:2 | a4 a4 bb4 a4 e5:2 f5 a5 | bb5 a5 f5 e5 f5:2 d5:2
  | bb4 d5 bb5:2 a5 bb5 a5 f5 | a4 d5 a5:2 f5 a5 f5 e5 | d5 e5 f5 a5 bb5 a5 bb5 d6 | e6:4 a5:2 .:2`;
const CHORUS = `d6:6 e6 f6 | d6:3 bb5 a5:2 bb5:2 | a5:6 f5 a5 | d6:3 a5 f5:2 e5:2
  | f5:3 a5 bb5:2 d6:2 | d6:2 f6 e6 d6:2 bb5:2 | a5:3 bb5 a5 f5 e5 d5 | e5:6 .:2`;

const verse = { chords: 'Dm Dm Bb As Dm Dm Gm As', strum: GALLOP, bass: CHARGE, kit: RACE };

export const mountainTune = compose(156, [
  { chords: 'As Bb As As', flute: GUST, strum: GALLOP, bass: STRIDE, taiko: THUNDER, clapper: KNOCKS },
  { ...verse, reed: VERSE, bells: VERSE },
  { chords: 'As Bb As Bb Gm Dm Bb As', shamisen: BRIDGE, organ: HELD, bass: STRIDE, kit: HALF_TIME, taiko: THUNDER },
  {
    chords: 'Bb Gm Dm Dm Bb Gm As As',
    flute: CHORUS,
    reed: CHORUS,
    koto: CASCADE,
    organ: HELD,
    bass: PUMP,
    kit: DANCE,
  },
  { ...verse, flute: VERSE, shamisen: VERSE, koto: RIPPLE, strum: CLAVE },
]);
