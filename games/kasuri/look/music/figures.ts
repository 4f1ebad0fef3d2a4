/** The accompaniments that the tunes share, each one bar long, and the crane's theme. */

export const HELD = 'A+B+C+D:16';

export const RIPPLE = 'B D E F E D B D C D E F E D C D';
export const ROCKING = 'B:2 D:2 E:2 F:2 E:2 D:2 C:2 D:2';
export const CASCADE = 'F! E D F! E D F! E D C B C D E D B';

export const OFFBEAT = '(. . B+D .)x4';
export const GALLOP = '(O+A! . O+A O+A)x4';
export const CLAVE = 'B+D!:2 B B+D!:2 B B+D!:2 B+D!:2 B C+D!:2 B D B';

export const STRIDE = 'R:3 R:3 O:2 R:3 R:3 V:2';
export const PUMP = '(R:2 O:2)x3 V:2 O:2';
export const CHARGE = '(R:2 R R)x3 O:2 V R';

const FILL = 'k . s . k s . s k+t . t t s s s! s!';

export const MARCH = ['k . h . s . h k . . k+h . s . h h', FILL] as const;
export const DANCE = ['k . o . k+s . h h k . o . k+s . h h', FILL] as const;
export const RACE = ['k . h k s . h . k . k+h . s . h s', FILL] as const;
export const HALF_TIME = ['k . h . h . h k s . h . h . o .', 'k . h . s . h . s . s . s s s s'] as const;

/** The festival rhythm: don, don, doko-don. */
export const FESTIVAL = ['d2!:4 d2:4 a2 a2 d2!:2 . . a2:2', 'd2!:2 a2 a2 d2!:2 a2 a2 d2 d2 a2 a2 d2!:2 d2!:2'] as const;
export const THUNDER = ['d2!:3 d2:3 d2:2 d2!:2 a2 a2 d2:2 a2 a2', '(d2! a2 a2)x4 d2! d2! d2! d2!'] as const;
export const KNOCKS = ['. . a5 . . . a5 a5 . . a5 . e6 . a5 .'] as const;

/** In the min'yo scale on D. The title states it, the last stage recalls it, and the last boss ends with it. */
export const CRANE_THEME = `d5:3 f5 a5:2 g5 f5 | g5:3 a5 g5 f5 d5 c5 | d5:3 f5 a5:2 c6:2 | a5:6 g5 a5
  | d6:3 c6 a5:2 g5 f5 | g5:2 a5 c6 a5:2 c5:2 | d5 f5 g5:2 f5 d5 c5:2 | d5:6 .:2`;
export const CRANE_CHORDS = 'Bb Cs Dm F Gm Am Bb Dm';
