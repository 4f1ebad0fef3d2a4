/** Moths, koi, lanterns and boats. */
import {
  accelerate,
  ahead,
  byDifficulty,
  cancelShots,
  change,
  enemy,
  every,
  face,
  fan,
  fire,
  forever,
  last,
  moveBy,
  parallel,
  race,
  random,
  ring,
  speed,
  stack,
  wait,
} from 'hantei';
import { dot, orb, petal } from '../bullets.ts';
import { body } from '../cast.ts';
import { DOWN } from '../field.ts';
import { fairSpoils, ifHigh, richSpoils, smallSpoils } from '../foe.ts';
import { aboveEasy, keen, onHard } from '../levels.ts';

/** Flutters along, and spits at the crane. */
export const moth = enemy({
  ...body('moth'),
  life: 2,
  score: 100,
  speed: 2.2,
  run: parallel(
    forever((beat) => [change('driftX', beat.pick(0.7, -0.7), { over: 14 }), wait(20)]),
    [
      wait(random(25, 50)),
      every(
        60,
        ifHigh(
          aboveEasy(stack(2, dot.red, { speed: keen(2.2), speedStep: 0.35 }), fire(dot.red, { speed: keen(2.2) })),
        ),
        { times: byDifficulty(1, 1, 2) },
      ),
    ],
  ),
  onDestroy: smallSpoils,
});

/** Leaves a wake of bubbles to each side. */
export const koi = enemy({
  ...body('koi'),
  life: 4,
  score: 200,
  speed: 2.6,
  run: [
    wait(random(20, 40)),
    every(
      byDifficulty(70, 36, 26),
      ifHigh(
        fan(2, dot.blue, { direction: ahead(180), arc: 170, speed: 0.7, run: change('driftY', 1.4, { over: 70 }) }),
      ),
    ),
  ],
  onDestroy: smallSpoils,
});

/** Floats down the river, firing rings of light. When destroyed, it cancels the nearest of them. */
export const lantern = enemy({
  ...body('lantern'),
  life: 16,
  score: 500,
  speed: 2.4,
  run: [
    speed(0.7, { over: 60 }),
    wait(36),
    every(
      100,
      ifHigh([
        ring(byDifficulty(10, 16, 20), orb.gold, { direction: random(0, 360), speed: 1.5 }),
        onHard(ring(20, dot.gold, { direction: last.direction.plus(9), speed: 1.15 })),
      ]),
      { times: 3 },
    ),
    speed(2.4, { over: 60 }),
  ],
  onDestroy: [cancelShots({ radius: 50, score: 50 }), fairSpoils],
});

const oars = every(byDifficulty(26, 16, 12), (stroke) =>
  [-30, 30].map((x) =>
    fan(3, petal.jade, {
      offset: [x, 12],
      direction: stroke
        .times(26)
        .sin()
        .times(x)
        .plus(DOWN - x),
      arc: 50,
      speed: 1.8,
    }),
  ),
);

/** Anchors for a while, rowing with both oars. */
export const boat = enemy({
  ...body('boat'),
  life: 130,
  score: 3000,
  run: [
    moveBy(0, 124, { over: 60, ease: 'out' }),
    race(wait(300), oars, every(75, fan(byDifficulty(1, 3, 5), orb.red, { arc: 44, speed: keen(2.3) }))),
    face(0),
    accelerate(0.04),
  ],
  onDestroy: richSpoils,
});
