/** Rings of light swell, hang round the lantern, and let go: straight on easy, askew on normal, both ways on hard. */
import {
  byDifficulty,
  every,
  parallel,
  phase,
  random,
  remember,
  ring,
  speed,
  turn,
  wait,
  type Amount,
  type Script,
} from 'hantei';
import { MID_BOSS, needling, roam, takePlace } from '../boss.ts';
import { orb, petal } from '../bullets.ts';
import { aboveEasy, onHard } from '../levels.ts';

const hang = (skew: Amount): Script => [speed(0, { over: 36 }), wait(48), turn(skew), speed(1.8, { over: 50 })];

const halos = every(byDifficulty(62, 50, 48), (pass) =>
  remember(random(0, 360), (direction) => [
    ring(byDifficulty(18, 22, 24), orb.gold, { direction, speed: 4.6, run: hang(0) }),
    aboveEasy(ring(22, petal.pink, { direction, speed: 3.4, run: hang(pass.pick(55, -55)) })),
    onHard(ring(22, petal.pink, { direction, speed: 3.4, run: hang(pass.pick(-55, 55)) })),
  ]),
);

export const halo = phase({
  ...MID_BOSS,
  name: 'halo',
  life: 300,
  run: [takePlace(), parallel(halos, needling(100, byDifficulty(1, 3, 4)), roam(40, 110))],
});
