/** Maple leaves whirl out, and gusts carry them all one way and then the other. On hard the two colours part. */
import {
  byDifficulty,
  change,
  cue,
  every,
  parallel,
  phase,
  speed,
  spiral,
  tell,
  wait,
  type Amount,
  type KindSpec,
  type Script,
} from 'hantei';
import { MID_BOSS, needling, takePlace } from '../boss.ts';
import { star } from '../bullets.ts';
import { aboveEasy } from '../levels.ts';

const leaves = (kind: KindSpec, way: number): Script =>
  spiral(byDifficulty(8, 8, 9), kind, {
    direction: 0,
    turn: 14 * way,
    every: byDifficulty(13, 14, 12),
    distance: 30,
    speed: 2.6,
    run: [speed(1.1, { over: 50 }), change('driftY', 0.6, { over: 60 })],
  });

const blow = (kind: KindSpec, force: Amount): Script =>
  tell(kind, [change('driftX', force, { over: 35 }), wait(55), change('driftX', 0, { over: 45 })]);

const gusts: Script = [
  wait(110),
  every(140, (gust) => [
    cue('chime'),
    blow(star.gold, gust.pick(1, -1).times(byDifficulty(0.7, 1.1))),
    blow(star.pink, gust.pick(1, -1).times(byDifficulty(0, 1.1, -0.8))),
  ]),
];

export const mapleGale = phase({
  ...MID_BOSS,
  name: 'maple-gale',
  life: 500,
  run: [
    takePlace(),
    parallel(leaves(star.gold, 1), aboveEasy(leaves(star.pink, -1)), gusts, needling(120, byDifficulty(1, 2, 3))),
  ],
});
