/** The carp flicks drops to each side, and ripples spread from where they land. On hard it makes its own as well. */
import {
  byDifficulty,
  cue,
  every,
  fire,
  forever,
  parallel,
  phase,
  random,
  remember,
  ring,
  speed,
  vanish,
  wait,
  type Script,
} from 'hantei';
import { BOSS, needling, roam, takePlace } from '../boss.ts';
import { dot, orb, type Colour } from '../bullets.ts';
import { onHard } from '../levels.ts';

const DROPS = byDifficulty(24, 36, 42);

const splash = (colour: Colour): Script => [
  cue('splash'),
  remember(random(0, 360), (direction) =>
    every(
      18,
      (pass) =>
        ring(DROPS, dot[colour], {
          direction: direction.plus(pass.times(180).dividedBy(DROPS)),
          speed: 2.4,
          run: speed(1.35, { over: 60 }),
        }),
      { times: byDifficulty(2, 3) },
    ),
  ),
];

const droplet = (colour: Colour, side: number): Script => [
  fire(orb[colour], {
    direction: random(65, 115).times(side),
    speed: random(4, 7),
    run: [speed(0, { over: 34 }), wait(34), splash(colour), vanish()],
  }),
  wait(byDifficulty(72, 66, 58)),
];

export const ripples = phase({
  ...BOSS,
  name: 'ripples',
  life: 700,
  run: [
    takePlace(),
    parallel(
      forever([droplet('blue', -1), droplet('jade', 1)]),
      onHard(every(92, ring(18, orb.gold, { direction: random(0, 360), speed: 2 }))),
      needling(130, byDifficulty(1, 3, 3)),
      roam(36, 150),
    ),
  ],
});
