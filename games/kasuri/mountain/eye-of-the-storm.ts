/** The drums circle low and blow a wall of wind round a calm eye. Above easy the eye wanders; on hard hail falls in it. */
import {
  ahead,
  byDifficulty,
  change,
  curve,
  every,
  face,
  fire,
  forever,
  moveTo,
  parallel,
  phase,
  random,
  ring,
  speed,
  wait,
  when,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { needling, takePlace } from '../boss.ts';
import { dot, orb, petal } from '../bullets.ts';
import { MIDDLE } from '../field.ts';
import { aboveEasy, onHard } from '../levels.ts';
import { drum, WITH_DRUMS } from './drums.ts';

const DRUMS = 8;
const EYE_Y = 356;
const ORBIT = 140;
/** Degrees a tick. */
const WHIRL = 0.42;

const wind = (kind: KindSpec): Script =>
  // Straight inward would be 90 degrees. The shortfall decides by how much the wind misses the middle.
  every(
    byDifficulty(15, 8, 7),
    fire(kind, { direction: ahead(byDifficulty(61, 66, 68)), speed: 1, run: speed(2.6, { over: 30 }) }),
  );

const wander = forever((leg) => [change('driftX', leg.pick(0.36, -0.36, -0.36, 0.36), { over: 40 }), wait(120)]);

const circling = (place: Value): Script => [
  moveTo(
    place
      .times(360 / DRUMS)
      .sin()
      .times(ORBIT)
      .plus(MIDDLE),
    place
      .times(360 / DRUMS)
      .cos()
      .times(-ORBIT)
      .plus(EYE_Y),
    { over: 60, ease: 'out' },
  ),
  face(place.times(360 / DRUMS).plus(90)),
  speed((ORBIT * WHIRL * Math.PI) / 180),
  curve(WHIRL),
  wait(30),
  parallel(when(place.mod(2), wind(petal.jade), wind(petal.blue)), aboveEasy(wander)),
];

export const eyeOfTheStorm = phase({
  ...WITH_DRUMS,
  name: 'eye-of-the-storm',
  life: 1100,
  run: [
    takePlace(),
    ring(DRUMS, drum, { run: circling }),
    wait(90),
    parallel(
      needling(byDifficulty(110, 80, 70), byDifficulty(1, 2)),
      every(byDifficulty(120, 80), ring(byDifficulty(16, 26), orb.gold, { direction: random(0, 360), speed: 1.3 })),
      onHard([wait(40), every(80, ring(36, dot.pink, { direction: random(0, 360), speed: 1.1 }))]),
    ),
  ],
});
