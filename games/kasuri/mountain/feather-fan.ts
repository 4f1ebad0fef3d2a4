/** The tengu darts aside and sweeps his fan, whose ribs fly off in a curve. He sweeps it back, and on hard twice. */
import {
  byDifficulty,
  every,
  fan,
  forever,
  moveTo,
  phase,
  random,
  remember,
  stack,
  wait,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { MID_BOSS, takePlace } from '../boss.ts';
import { needle, orb } from '../bullets.ts';
import { DOWN, MIDDLE } from '../field.ts';
import { aboveEasy, keen, onHard } from '../levels.ts';

const ribs = byDifficulty(15, 22, 24);

const sweep = (kind: KindSpec, way: Value): Script =>
  remember(random(-6, 6), (tilt) =>
    every(
      1,
      (rib) =>
        stack(byDifficulty(3, 4), kind, {
          direction: rib.dividedBy(ribs.minus(1)).minus(0.5).times(way).times(170).plus(DOWN).plus(tilt),
          distance: 16,
          speed: rib.times(0.075).plus(1.3),
          speedStep: 0.16,
        }),
      { times: ribs },
    ),
  );

export const featherFan = phase({
  ...MID_BOSS,
  name: 'feather-fan',
  life: 380,
  run: [
    takePlace(),
    forever((dart) => [
      sweep(needle.jade, dart.pick(1, -1)),
      aboveEasy(sweep(needle.gold, dart.pick(-1, 1)), wait(20)),
      onHard(sweep(needle.blue, dart.pick(1, -1)), wait(12)),
      moveTo(dart.pick(MIDDLE - 64, MIDDLE, MIDDLE + 64, MIDDLE), dart.pick(96, 120), { over: 24, ease: 'out' }),
      fan(byDifficulty(1, 3, 5), orb.red, { arc: 50, speed: keen(2.6) }),
      wait(8),
    ]),
  ],
});
