/** Masks, kites, umbrellas and pinwheels. */
import {
  accelerate,
  byDifficulty,
  cancelShots,
  change,
  enemy,
  every,
  face,
  fan,
  fire,
  home,
  moveBy,
  my,
  race,
  repeat,
  ring,
  speed,
  turn,
  wait,
} from 'hantei';
import { card, dot, orb, petal, ribbon } from '../bullets.ts';
import { body } from '../cast.ts';
import { DOWN } from '../field.ts';
import { fairSpoils, ifHigh, richSpoils, smallSpoils } from '../foe.ts';
import { aboveEasy, keen, onHard } from '../levels.ts';

/** A fox darts in, breathes fire, and bolts. */
export const mask = enemy({
  ...body('mask'),
  life: 7,
  score: 300,
  speed: 6,
  run: [
    speed(0, { over: 40 }),
    wait(34),
    fan(byDifficulty(1, 3, 5), orb.red, { arc: byDifficulty(0, 44, 72), speed: keen(2.5) }),
    wait(40),
    turn(150),
    accelerate(0.12),
  ],
  onDestroy: smallSpoils,
});

/** Tugs at its string, and lashes out with its tail. */
export const kite = enemy({
  ...body('kite'),
  life: 26,
  score: 800,
  run: [
    moveBy(30, 130, { via: [[-40, 90]], over: 45, ease: 'out' }),
    repeat(3, (tug) => [
      fan(byDifficulty(2, 4), card.pink, {
        direction: DOWN,
        arc: byDifficulty(40, 96),
        speed: 1.5,
        stack: byDifficulty(3, 4, 5),
        speedStep: 0.25,
      }),
      aboveEasy(fire(ribbon.red, { speed: keen(2.8), run: onHard(home(0.5, { over: 40 })) })),
      moveBy(tug.pick(-44, 44), 8, { via: [[0, 30]], over: 70, ease: 'in-out' }),
    ]),
    face(-20),
    accelerate(0.08),
  ],
  onDestroy: fairSpoils,
});

/** Twirls as it falls, and flings off the rain. */
export const umbrella = enemy({
  ...body('umbrella'),
  life: 42,
  score: 1000,
  speed: 2.2,
  run: [
    change('spin', 3),
    speed(0.6, { over: 60 }),
    wait(30),
    every(
      byDifficulty(42, 26, 20),
      ifHigh(
        ring(8, dot.blue, {
          direction: my.rotation,
          distance: 20,
          speed: 1.7,
          run: [speed(0.5, { over: 60 }), change('driftY', 1.8, { over: 80 })],
        }),
      ),
      { times: byDifficulty(6, 10, 13) },
    ),
    speed(2.6, { over: 60 }),
  ],
  onDestroy: [cancelShots({ radius: 70, score: 50 }), fairSpoils],
});

/** Each vane throws a stream of petals. */
export const pinwheel = enemy({
  ...body('pinwheel'),
  life: 120,
  score: 3000,
  run: [
    change('spin', 2.3),
    moveBy(0, 140, { over: 50, ease: 'out' }),
    race(
      wait(260),
      every(byDifficulty(11, 6, 5), ring(4, petal.jade, { direction: my.rotation, distance: 18, speed: 1.9 })),
      onHard(every(12, ring(4, petal.gold, { direction: my.rotation.times(-1), distance: 18, speed: 1.4 })), wait(260)),
    ),
    face(0),
    accelerate(0.05),
  ],
  onDestroy: richSpoils,
});
