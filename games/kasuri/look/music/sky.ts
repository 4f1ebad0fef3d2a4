/** Stage 3: bells in the hirajoshi scale on B, which open out into the crane's theme. */
import {
  CASCADE,
  CLAVE,
  CRANE_THEME,
  DANCE,
  FESTIVAL,
  HALF_TIME,
  HELD,
  MARCH,
  OFFBEAT,
  PUMP,
  RIPPLE,
  ROCKING,
  STRIDE,
} from './figures.ts';
import { compose, raised } from './score.ts';

const STARS = 'b5 f#6 d6 c#6 b5 f#5 g5 b5 | c#6:3 b5:3 f#5:2 | b5 f#6 d6 c#6 d6 f#6 g6 f#6 | c#6:8';
const VERSE = `f#5:3 b5:3 c#6 d6 | c#6:3 a5:3 f#5:2 | f#5:3 d5:3 c#5 d5 | b4:6 d5 f#5
  | g5:3 b5:3 d6:2 | c#6:3 d6 c#6:2 a5:2 | b5:3 g5 f#5:4 | c#5:3 d5 f#5:3 .`;
const BRIDGE = `g5 f#5 g5 b5 g5:2 f#5 d5 | f#5 d5 f#5 b5 f#5:2 d5 c#5 | b4 d5 g5 b5 d6:2 c#6 b5 | a5:3 f#5 d5:4
  | g5 f#5 g5 b5 d6:2 c#6 d6 | f#6:2 d6 c#6 b5:2 f#5:2 | g5:2 b5:2 d6:2 c#6 b5 | c#6:6 .:2`;
const THEME = raised(CRANE_THEME, -3);

const verse = { chords: 'G A Bm Bm G A F#s F#s', bells: VERSE, organ: HELD, koto: RIPPLE };

export const skyTune = compose(148, [
  { chords: 'G F#s G F#s', bells: STARS, organ: HELD, koto: ROCKING, bass: STRIDE, kit: HALF_TIME },
  { ...verse, flute: VERSE, bass: STRIDE, kit: MARCH },
  {
    chords: 'Em Bm G D Em Bm G F#s',
    shamisen: BRIDGE,
    strum: OFFBEAT,
    organ: HELD,
    bass: STRIDE,
    kit: HALF_TIME,
    taiko: FESTIVAL,
  },
  {
    chords: 'G As Bm D Em F#m G Bm',
    flute: THEME,
    reed: THEME,
    bells: raised(THEME, 12),
    koto: CASCADE,
    organ: HELD,
    bass: PUMP,
    kit: DANCE,
  },
  { ...verse, reed: VERSE, strum: CLAVE, bass: PUMP, kit: DANCE },
]);
