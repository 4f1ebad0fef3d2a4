/** Magpies, spindles and fans. */
import {
  accelerate,
  byDifficulty,
  enemy,
  every,
  face,
  fan,
  fire,
  moveBy,
  parallel,
  random,
  repeat,
  ring,
  speed,
  wait,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { beam, card, dot, needle, orb, star } from '../bullets.ts';
import { body } from '../cast.ts';
import { DOWN } from '../field.ts';
import { fairSpoils, ifHigh, richSpoils, smallSpoils } from '../foe.ts';
import { aboveEasy, keen, onHard } from '../levels.ts';

/** Quick and frail. It lets stars fall, and above easy pecks at the crane. */
export const magpie = enemy({
  ...body('magpie'),
  life: 4,
  score: 300,
  speed: 3.4,
  run: [
    wait(random(15, 45)),
    parallel(
      every(
        byDifficulty(60, 40, 30),
        ifHigh(fire(star.gold, { direction: random(DOWN - 15, DOWN + 15), speed: 0.4, run: speed(2, { over: 80 }) })),
      ),
      aboveEasy([wait(12), ifHigh(fire(needle.red, { speed: keen(3.1) }))]),
    ),
  ],
  onDestroy: smallSpoils,
});

/** Lets down a beam: straight on easy and normal, and at the crane as well on hard. */
export const spindle = enemy({
  ...body('spindle'),
  life: 34,
  score: 1200,
  run: [
    moveBy(0, 84, { over: 30, ease: 'out' }),
    every(
      120,
      [
        fire(beam.blue, { direction: DOWN, speed: 0, offset: [0, 20], attached: true }),
        onHard(fire(beam.red, { speed: 0, offset: [0, 20], attached: true })),
        ring(byDifficulty(8, 14, 16), dot.jade, {
          direction: random(0, 360),
          speed: 1.6,
          stack: byDifficulty(1, 2),
          speedStep: 0.25,
        }),
      ],
      { times: 2 },
    ),
    face(0),
    accelerate(0.1),
  ],
  onDestroy: fairSpoils,
});

const unfold = (kind: KindSpec, ribs: Value): Script =>
  every(
    5,
    (fold) =>
      fan(ribs, kind, {
        direction: DOWN,
        arc: fold.times(3).plus(130),
        speed: fold.times(0.14).plus(1.7),
        distance: 20,
      }),
    { times: byDifficulty(3, 5, 6) },
  );

/** Opens in pleats of cards, which leave lanes between them. */
export const foldingFan = enemy({
  ...body('fan'),
  life: 210,
  score: 5000,
  run: [
    moveBy(0, 120, { over: 45, ease: 'out' }),
    repeat(3, [
      unfold(card.pink, byDifficulty(7, 11, 13)),
      wait(20),
      unfold(card.gold, byDifficulty(6, 10, 12)),
      fan(byDifficulty(1, 3), orb.red, { arc: 30, speed: keen(2.5) }),
      wait(30),
    ]),
    face(0),
    accelerate(0.06),
  ],
  onDestroy: richSpoils,
});
