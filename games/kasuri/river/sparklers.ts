/** Fireworks go up to each side and burst into sparks that droop. Harder ones have a heart, and then a crackle. */
import {
  byDifficulty,
  change,
  cue,
  fire,
  forever,
  last,
  my,
  parallel,
  phase,
  random,
  ring,
  speed,
  vanish,
  wait,
  type Script,
} from 'hantei';
import { MID_BOSS, needling, takePlace } from '../boss.ts';
import { dot, moon, petal, star, type Colour } from '../bullets.ts';
import { aboveEasy, onHard } from '../levels.ts';

const droop: Script = [speed(my.speed.times(0.3), { over: 50 }), change('driftY', 1.35, { over: 110 })];

const firework = (colour: Colour, side: number): Script => [
  fire(moon[colour], {
    direction: random(55, 125).times(side),
    speed: random(3, 6),
    run: [
      speed(0, { over: 40 }),
      wait(40),
      cue('burst'),
      ring(byDifficulty(16, 24, 28), petal[colour], { direction: random(0, 360), speed: 2.6, run: droop }),
      aboveEasy(ring(9, star.gold, { direction: last.direction, speed: 1.5, run: droop })),
      onHard([wait(8), ring(16, dot.gold, { speed: 2, direction: random(0, 360) })]),
      vanish(),
    ],
  }),
  wait(byDifficulty(48, 44, 42)),
];

export const sparklers = phase({
  ...MID_BOSS,
  name: 'sparklers',
  life: 340,
  run: [
    takePlace(),
    parallel(
      forever([
        firework('pink', 1),
        firework('jade', -1),
        firework('blue', 1),
        firework('pink', -1),
        firework('jade', 1),
        firework('blue', -1),
      ]),
      needling(120, byDifficulty(1, 2, 3)),
    ),
  ],
});
