/** Two posts close on the crane, and dragons wind down between them. On hard the whirl behind them turns both ways. */
import {
  aim,
  byDifficulty,
  every,
  fan,
  fire,
  forever,
  parallel,
  phase,
  spiral,
  turn,
  wait,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { BOSS, needling, takePlace } from '../boss.ts';
import { petal, ribbon, thread } from '../bullets.ts';
import { keen, onHard } from '../levels.ts';

/** Degrees to each side of its course. */
const SWING = byDifficulty(10, 18, 28);

const winding = (pass: Value): Script => [
  turn(pass.pick(-1, 1).times(SWING)),
  forever((bend) => [turn(bend.plus(pass).pick(2, -2).times(SWING), { over: 22, ease: 'in-out' }), wait(22)]),
];

const gate: Script = [-1, 1].map((side) =>
  fire(thread.gold, {
    direction: aim(side * 50),
    speed: 0,
    run: [wait(20), turn(byDifficulty(-24, -29, -32).times(side), { over: 70, ease: 'out' })],
  }),
);

const dragons: Script = [
  wait(50),
  every(34, (pass) => fan(byDifficulty(1, 3), ribbon.red, { arc: 64, speed: keen(2.7), run: winding(pass) }), {
    times: byDifficulty(2, 2, 3),
  }),
];

const whirl = (kind: KindSpec, way: number): Script =>
  spiral(byDifficulty(5, 7, 6), kind, {
    direction: 0,
    turn: 8.3 * way,
    every: byDifficulty(13, 9, 10),
    distance: 24,
    speed: 1.55,
  });

export const dragonGate = phase({
  ...BOSS,
  name: 'dragon-gate',
  life: 790,
  run: [
    takePlace(),
    parallel(
      every(230, [gate, dragons]),
      whirl(petal.gold, 1),
      onHard(whirl(petal.pink, -1)),
      needling(230, byDifficulty(1, 3)),
    ),
  ],
});
