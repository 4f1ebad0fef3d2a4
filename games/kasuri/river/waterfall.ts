/** Swaying falls pen the crane in while the carp leaps across them. On hard, spray comes up from the pool. */
import {
  byDifficulty,
  cue,
  every,
  fire,
  forever,
  moveTo,
  parallel,
  phase,
  random,
  repeat,
  ring,
  speed,
  wait,
  when,
} from 'hantei';
import { BOSS, needling, takePlace } from '../boss.ts';
import { dot, needle, orb } from '../bullets.ts';
import { DOWN, HEIGHT, MIDDLE, WIDTH } from '../field.ts';
import { aboveEasy, onHard } from '../levels.ts';

const falls = byDifficulty(4, 5, 6);

/** The water breaks off now and then, which is the time to change lanes. */
const water = every(5, (drip) =>
  when(
    drip.mod(18).below(byDifficulty(11, 13, 14)),
    repeat(falls, (fall) =>
      fire(needle.blue, {
        at: [fall.plus(0.5).times(WIDTH).dividedBy(falls).plus(drip.times(6).sin().times(28)), 1],
        direction: DOWN,
        speed: 2,
        run: speed(3.4, { over: 90 }),
      }),
    ),
  ),
);

const leaps = forever((leap) => [
  moveTo(leap.pick(MIDDLE - 66, MIDDLE + 66), 120, { via: [[MIDDLE, 30]], over: 70, ease: 'in-out' }),
  cue('splash'),
  ring(byDifficulty(14, 20, 24), orb.jade, { direction: random(0, 360), speed: 1.5 }),
  aboveEasy([wait(14), ring(20, dot.jade, { direction: random(0, 360), speed: 1.25 })]),
  wait(60),
]);

const spray = every(16, fire(dot.pink, { at: [random(0, WIDTH), HEIGHT - 1], direction: random(-14, 14), speed: 0.8 }));

export const waterfall = phase({
  ...BOSS,
  name: 'waterfall',
  life: 620,
  run: [takePlace(), parallel(water, leaps, onHard(spray), needling(byDifficulty(140, 110), byDifficulty(1, 2)))],
});
