/** A wheel of moons, from the thinnest crescent to the full, swelling as they go. On hard each has a halo. */
import {
  byDifficulty,
  change,
  cue,
  fan,
  forever,
  my,
  parallel,
  phase,
  random,
  remember,
  ring,
  speed,
  vanish,
  wait,
  type Script,
  type Value,
} from 'hantei';
import { MID_BOSS, needling, takePlace } from '../boss.ts';
import { dot, orb, petal, type Colour } from '../bullets.ts';
import { onHard } from '../levels.ts';

const MOONS = 8;
const flight = byDifficulty(1.4, 1.7, 1.8);

/** The seed turns into an arc of the moon's rim, which flies on as it did. */
const wax = (colour: Colour, age: Value): Script =>
  remember(my.direction, (way) => {
    const fly = [
      change('driftX', way.sin().times(flight)),
      change('driftY', way.cos().times(flight).times(-1)),
      speed(0.13, { over: 20 }),
    ];
    const dots = age.times(2).plus(6);
    return [
      fan(dots, dot[colour], { direction: way, arc: dots.minus(1).times(18), speed: 2.2, run: fly }),
      onHard(ring(6, petal.pink, { direction: way, speed: 0.55, run: fly.slice(0, 2) })),
      vanish(),
    ];
  });

const wheel = (colour: Colour, month: Value): Script => [
  cue('chime'),
  ring(MOONS, orb[colour], {
    direction: random(0, 360),
    speed: 4,
    run: (place) => [speed(flight, { over: 20 }), wait(20), wax(colour, place.plus(month.times(3)).mod(MOONS))],
  }),
  wait(byDifficulty(72, 46, 40)),
];

export const fullMoon = phase({
  ...MID_BOSS,
  name: 'full-moon',
  life: 620,
  run: [
    takePlace(),
    parallel(
      forever((month) => [wheel('gold', month), wheel('blue', month)]),
      needling(90, byDifficulty(1, 3)),
    ),
  ],
});
