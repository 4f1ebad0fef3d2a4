/** Each blow of the mallet squashes a ring flat,  and flings lumps that, above easy, draw out sticky strands. */
import {
  ahead,
  byDifficulty,
  cue,
  every,
  fan,
  fire,
  forever,
  moveBy,
  moveTo,
  my,
  phase,
  random,
  ring,
  speed,
  wait,
  type KindSpec,
  type Script,
} from 'hantei';
import { MID_BOSS, takePlace } from '../boss.ts';
import { dot, moon, orb } from '../bullets.ts';
import { MIDDLE } from '../field.ts';
import { aboveEasy, keen, onHard } from '../levels.ts';

const squashed = (kind: KindSpec, tilt: number): Script =>
  ring(byDifficulty(26, 40, 46), kind, {
    direction: random(0, 360),
    run: speed(ahead(tilt).sin().times(ahead(tilt).sin()).times(1.3).plus(1.4)),
  });

const strand = every(
  7,
  fire(dot.gold, { direction: random(0, 360), speed: 0, run: [wait(50), speed(1, { over: 70 })] }),
  { times: 9 },
);

const blow = (kind: KindSpec, tilt: number): Script => [
  moveBy(0, -22, { over: 22, ease: 'out' }),
  moveBy(0, 22, { over: 6, ease: 'in' }),
  cue('drum'),
  squashed(kind, tilt),
];

export const mochi = phase({
  ...MID_BOSS,
  name: 'mochi',
  life: 520,
  run: [
    takePlace(),
    forever((hop) => [
      blow(orb.pink, 25),
      blow(orb.jade, -25),
      onHard(blow(orb.blue, 90)),
      fan(byDifficulty(1, 3, 5), moon.red, { arc: byDifficulty(0, 70, 130), speed: keen(2.6), run: aboveEasy(strand) }),
      moveTo(hop.pick(MIDDLE - 56, MIDDLE, MIDDLE + 56, MIDDLE), 110, { via: [[my.x, 50]], over: 34 }),
    ]),
  ],
});
