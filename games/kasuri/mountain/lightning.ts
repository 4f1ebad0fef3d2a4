/** A bolt strikes where the crane was, others march across the field, and forks zigzag out. On hard the bolts spark. */
import {
  byDifficulty,
  cue,
  every,
  fan,
  fire,
  forever,
  parallel,
  phase,
  random,
  repeat,
  ring,
  target,
  turn,
  wait,
  type Amount,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { BOSS, takePlace } from '../boss.ts';
import { beam, BEAM_WARNING, dot, ribbon } from '../bullets.ts';
import { DOWN, WIDTH } from '../field.ts';
import { aboveEasy, onHard } from '../levels.ts';

const sparks: Script = repeat(4, (spark) =>
  fan(2, dot.pink, { offset: [0, spark.times(70).plus(30)], direction: DOWN, arc: 130, speed: 1.1 }),
);

const bolt = (kind: KindSpec, x: Amount, onStrike: Script): Script =>
  fire(kind, { at: [x, 0], direction: DOWN, speed: 0, run: [wait(BEAM_WARNING), onStrike] });

const march = (pass: Value): Script =>
  every(12, (step) => bolt(beam.gold, step.times(pass.pick(84, -84)).plus(pass.pick(24, WIDTH - 24)), onHard(sparks)), {
    times: 5,
  });

/** Degrees to each side of its course. */
const KINK = byDifficulty(22, 30, 38);

const zigzag: Script = [turn(KINK.times(-1)), forever((kink) => [wait(13), turn(kink.pick(2, -2).times(KINK))])];

const forks = ring(byDifficulty(7, 11, 13), ribbon.blue, { direction: random(0, 360), speed: 3, run: zigzag });

export const lightning = phase({
  ...BOSS,
  name: 'lightning',
  life: 950,
  run: [
    takePlace(),
    parallel(
      every(170, (pass) => [bolt(beam.red, target.x, cue('thunder')), wait(60), aboveEasy(march(pass))]),
      every(85, forks),
      every(byDifficulty(56, 42, 34), ring(byDifficulty(18, 26), dot.gold, { direction: random(0, 360), speed: 1.4 })),
    ),
  ],
});
