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
} from 'hantei';
import { needling, takePlace } from '../boss.ts';
import { dot, petal, thread, THREAD_WARNING } from '../bullets.ts';
import { MIDDLE } from '../field.ts';
import { aboveEasy, onHard } from '../levels.ts';
import { bobbin, WEAVER } from './loom.ts';

const RIM = 76;
/** Degrees a tick. */
const SPIN = 1.3;

const ride: Script = [speed(RIM / 20), wait(20), turn(90), speed((RIM * SPIN * Math.PI) / 180), curve(SPIN)];

const yarn = every(byDifficulty(10, 6, 6), (turns) => [
  fire(petal.pink, { direction: ahead(turns.times(5).sin().times(50).minus(90)), speed: 1.7 }),
  fire(petal.blue, { direction: ahead(turns.times(5).sin().times(-50).plus(90)), speed: 1.45 }),
  onHard(when(turns.mod(2), fire(dot.jade, { direction: ahead(180), speed: 2 }))),
]);

const spokes = every(240, (pass) =>
  ring(byDifficulty(0, 8, 10), thread.gold, {
    direction: aim(byDifficulty(0, 22.5, 18)),
    speed: 0,
    run: [wait(THREAD_WARNING - 20), turn(pass.pick(24, -24), { over: 150, ease: 'in-out' })],
  }),
);

export const spinningWheel = phase({
  ...WEAVER,
  name: 'spinning-wheel',
  life: 950,
  run: [
    takePlace(MIDDLE, 140),
    ring(6, bobbin, { run: [ride, yarn] }),
    wait(60),
    parallel(aboveEasy(spokes), needling(120, byDifficulty(1, 2))),
  ],
});
