/** A roll runs round the drums, each beat a ring, and ends with all of them at once. On hard the rings curl. */
import {
  byDifficulty,
  cue,
  every,
  fan,
  parallel,
  phase,
  random,
  ring,
  speed,
  stack,
  turn,
  wait,
  when,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { roam, takePlace } from '../boss.ts';
import { dot, moon, orb, petal } from '../bullets.ts';
import { aboveEasy, keen, onHard } from '../levels.ts';
import { drum, WITH_DRUMS } from './drums.ts';

const DRUMS = 6;
const BEAT = 15;
const BAR = BEAT * 10;

const beat = (kind: KindSpec, curl: number): Script => [
  cue('drum'),
  ring(byDifficulty(18, 32, 40), kind, {
    direction: random(0, 360),
    speed: 3.2,
    run: [speed(1.7, { over: 30 }), onHard(turn(curl, { over: 90 }))],
  }),
];

const drummer = (place: Value): Script =>
  every(BAR, (bar) =>
    parallel(
      [
        wait(bar.pick(place, place.times(-1).plus(DRUMS - 1)).times(BEAT)),
        when(place.mod(2), beat(petal.blue, 30), beat(dot.gold, -30)),
      ],
      [wait(BEAT * 7), stack(byDifficulty(1, 2, 3), orb.red, { speed: keen(2.4), speedStep: 0.4 })],
    ),
  );

const greatBeat: Script = [
  wait(BEAT * 8),
  every(BAR, [cue('drum'), ring(byDifficulty(0, 12, 16), moon.jade, { direction: random(0, 360), speed: 1.9 })]),
];

export const drumbeat = phase({
  ...WITH_DRUMS,
  name: 'drumbeat',
  life: 990,
  run: [
    takePlace(),
    fan(DRUMS, drum, {
      direction: 0,
      arc: 220,
      speed: 7.6,
      attached: true,
      run: (place) => [speed(0, { over: 20 }), wait(24), drummer(place)],
    }),
    wait(24),
    parallel(aboveEasy(greatBeat), roam(44, BAR - 70)),
  ],
});
