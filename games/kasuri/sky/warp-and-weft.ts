/** Threads are strung down the field and, above easy, across it, and shuttles run between. On hard the weft is a twill. */
import {
  byDifficulty,
  every,
  fire,
  forever,
  moveTo,
  parallel,
  phase,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { needling, takePlace } from '../boss.ts';
import { card, thread } from '../bullets.ts';
import { DOWN, HEIGHT, WIDTH } from '../field.ts';
import { aboveEasy } from '../levels.ts';
import { bobbin, WEAVER } from './loom.ts';

const WARPS = 5;
const WEFTS = 5;

const warp = (pass: Value): Script =>
  every(
    4,
    (i) =>
      fire(thread.blue, { at: [i.plus(pass.pick(0.25, 0.75)).times(WIDTH / WARPS), 0], direction: DOWN, speed: 0 }),
    { times: WARPS },
  );

const weft = (pass: Value): Script =>
  every(
    4,
    (i) =>
      fire(thread.pink, {
        at: [pass.pick(0, WIDTH), i.plus(pass.pick(0.2, 0.7)).times(-84).plus(HEIGHT)],
        direction: byDifficulty(90, 90, 72).times(pass.pick(1, -1)),
        speed: 0,
      }),
    { times: WEFTS },
  );

/** Runs to and fro along the top, laying a row of cards. */
const shuttle = (kind: KindSpec, from: number, y: number): Script =>
  fire(bobbin, {
    run: [
      moveTo(from, y, { over: 30, ease: 'out' }),
      parallel(
        forever((pick) => moveTo(pick.pick(WIDTH - from, from), y, { over: 84 })),
        every(byDifficulty(11, 8, 6.5), fire(kind, { direction: DOWN, speed: byDifficulty(1.3, 1.5, 1.6) })),
      ),
    ],
  });

export const warpAndWeft = phase({
  ...WEAVER,
  name: 'warp-and-weft',
  life: 1040,
  run: [
    takePlace(),
    shuttle(card.gold, 8, 50),
    shuttle(card.jade, WIDTH - 8, 70),
    parallel(
      every(220, (pass) => [warp(pass), aboveEasy(weft(pass))]),
      needling(byDifficulty(110, 73, 55), byDifficulty(1, 3)),
    ),
  ],
});
