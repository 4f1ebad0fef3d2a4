/** Bobbins ride a wheel and spin a rose of yarn. Above easy the wheel has spokes, and on hard a second yarn. */
import {
  ahead,
  aim,
  byDifficulty,
  curve,
  every,
  fire,
  parallel,
  phase,
  ring,
  speed,
  turn,
  wait,
  when,
  type Script,
  type Value,
} from 'hantei';
import { needling, takePlace } from '../boss.ts';
import { dot, petal, thread, THREAD_WARNING } from '../bullets.ts';
import { MIDDLE } from '../field.ts';
import { aboveEasy, onHard } from '../levels.ts';
import { bobbin, WEAVER } from './loom.ts';

const RIM = 76;
/** Degrees a tick. */
const SPIN = 1.1;

const ride: Script = [speed(RIM / 20), wait(20), turn(90), speed((RIM * SPIN * Math.PI) / 180), curve(SPIN)];

/** Spun in lengths, so that there are breaks to slip through. */
const yarn = (place: Value): Script =>
  every(byDifficulty(5, 3), (turns) =>
    when(
      turns.mod(byDifficulty(10, 15)).below(byDifficulty(5, 9)),
      when(
        place.mod(2),
        fire(petal.pink, { direction: ahead(-60), speed: 1.9 }),
        fire(petal.blue, { direction: ahead(-60), speed: 1.9 }),
      ),
      [
        fire(dot.gold, { direction: ahead(150), speed: 1.5 }),
        onHard(fire(dot.pink, { direction: ahead(-150), speed: 2.2 })),
      ],
    ),
  );

const spokes = every(240, (pass) =>
  ring(byDifficulty(0, 8, 10), thread.jade, {
    direction: aim(byDifficulty(0, 22.5, 18)),
    speed: 0,
    run: [wait(THREAD_WARNING - 20), turn(pass.pick(24, -24), { over: 150, ease: 'in-out' })],
  }),
);

export const spinningWheel = phase({
  ...WEAVER,
  name: 'spinning-wheel',
  life: 1040,
  run: [
    takePlace(MIDDLE, 140),
    ring(6, bobbin, { run: (place) => [ride, yarn(place)] }),
    wait(60),
    parallel(aboveEasy(spokes), needling(120, byDifficulty(1, 2))),
  ],
});
