/** The Milky Way winds down the field between two banks. Above easy, stars drift in it; on hard it winds twice over. */
import {
  byDifficulty,
  every,
  fire,
  forever,
  moveTo,
  parallel,
  phase,
  random,
  remember,
  repeat,
  ring,
  type Amount,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { needling, takePlace } from '../boss.ts';
import { dot, orb, star } from '../bullets.ts';
import { DOWN, MIDDLE, WIDTH } from '../field.ts';
import { aboveEasy } from '../levels.ts';
import { WEAVER } from './loom.ts';

const ROW = 6;
const FLOW = 2.2;
/** Rows that pass between the top of the field and the place where the crane usually is. */
const LAG = 30;

const course = (row: Value): Value =>
  row
    .times(5)
    .sin()
    .times(byDifficulty(64, 80, 72))
    .plus(
      row
        .times(13)
        .sin()
        .times(byDifficulty(0, 0, 18)),
    )
    .plus(MIDDLE);

/** The river starts as wide as the field, and gathers the crane in. */
const halfWidth = (row: Value): Value =>
  row
    .times(-6)
    .plus(210)
    .clamp(byDifficulty(58, 44, 40), WIDTH);

const flow = (kind: KindSpec, x: Amount): Script => fire(kind, { at: [x, 0], direction: DOWN, speed: FLOW });

const banks = every(ROW, (row) =>
  [-1, 1].map((side) =>
    remember(course(row).plus(halfWidth(row).times(side)), (bank) => [
      flow(star.blue, bank),
      flow(dot.pink, bank.plus(random(8, 40).times(side))),
      repeat(byDifficulty(1, 2), flow(dot.blue, bank.plus(random(30, 220).times(side)))),
    ]),
  ),
);

const follow = forever((leg) => moveTo(course(leg.times(4).minus(LAG).clamp(0, 9999)), 100, { over: ROW * 4 }));

const fallingStars = every(
  byDifficulty(56, 56, 42),
  ring(byDifficulty(24, 24, 28), orb.gold, { direction: random(0, 360), speed: 1.4 }),
);

export const riverOfStars = phase({
  ...WEAVER,
  name: 'river-of-stars',
  life: 1100,
  run: [takePlace(MIDDLE, 100), parallel(banks, follow, aboveEasy(fallingStars), needling(100, byDifficulty(1, 2)))],
});
