/** Slanting rain, which hangs still at each thunderclap while a volley comes through it. On hard two rains cross. */
import {
  byDifficulty,
  cue,
  every,
  fan,
  fire,
  forever,
  parallel,
  phase,
  race,
  random,
  speed,
  tell,
  wait,
  type Amount,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { BOSS, needling, takePlace } from '../boss.ts';
import { needle, orb } from '../bullets.ts';
import { DOWN, WIDTH } from '../field.ts';
import { keen, onHard } from '../levels.ts';

const SHOWER = 170;
const fall = byDifficulty(2.3, 2.8, 2.9);

/** Steps of the golden ratio spread drops evenly, with no clump that would close the way. */
const rain = (kind: KindSpec, slant: Value, period: Amount): Script =>
  race(
    wait(SHOWER),
    every(period, (drop) =>
      fire(kind, {
        at: [drop.times(0.618034).plus(random(0, 0.05)).mod(1).times(WIDTH), 1],
        direction: slant.plus(DOWN).plus(random(-2, 2)),
        speed: fall,
        tag: 'rain',
      }),
    ),
  );

const thunderclap: Script = [
  cue('thunder'),
  tell('rain', [speed(0, { over: 14 }), wait(74), speed(fall, { over: 50, ease: 'in' })]),
  every(
    14,
    (pass) =>
      fan(pass.pick(byDifficulty(3, 7, 9), byDifficulty(0, 6, 8)), orb.red, {
        arc: pass.pick(120, byDifficulty(0, 100, 105)),
        speed: keen(2.9),
      }),
    { times: 3 },
  ),
  wait(50),
];

export const downpour = phase({
  ...BOSS,
  name: 'downpour',
  life: 990,
  run: [
    takePlace(),
    parallel(
      forever((shower) => [
        parallel(
          rain(needle.blue, shower.pick(9, -9), byDifficulty(2.8, 1.15, 1.3)),
          onHard(rain(needle.jade, shower.pick(-12, 12), 2.6)),
        ),
        thunderclap,
      ]),
      needling(SHOWER, 1),
    ),
  ],
});
