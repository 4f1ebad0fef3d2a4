/** The sun comes up in three steps: a blush of petals, then its rays, then streamers. Easy has no streamers. */
import {
  ahead,
  byDifficulty,
  cue,
  every,
  parallel,
  phase,
  random,
  remember,
  ring,
  seconds,
  speed,
  turn,
  wait,
  when,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { needling, takePlace } from '../boss.ts';
import { beam, orb, petal, ribbon } from '../bullets.ts';
import { MIDDLE } from '../field.ts';
import { aboveEasy, onHard } from '../levels.ts';
import { WEAVER } from './loom.ts';

/** A ring whose speed rises and falls five times round it opens as a cherry blossom. */
const blossom = (kind: KindSpec, tilt: Value): Script =>
  ring(byDifficulty(45, 75, 90), kind, {
    direction: tilt,
    run: speed(ahead().minus(tilt).times(2.5).sin().abs().times(0.6).plus(1.35)),
  });

const blossoms = every(byDifficulty(62, 50, 44), (pass) =>
  remember(random(0, 360), (tilt) => when(pass.mod(2), blossom(petal.blue, tilt), blossom(petal.pink, tilt))),
);

const rays = every(150, [
  cue('chime'),
  ring(byDifficulty(8, 12, 16), beam.gold, { direction: random(0, 360), speed: 0, distance: 30 }),
]);

const streamers = every(150, (pass) =>
  ring(8, ribbon.jade, {
    direction: random(0, 360),
    speed: 2.8,
    run: turn(pass.pick(110, -110), { over: 70, ease: 'out' }),
  }),
);

const corona = every(75, ring(20, orb.pink, { direction: random(0, 360), speed: 2.4 }));

export const daybreak = phase({
  ...WEAVER,
  name: 'daybreak',
  life: 1380,
  timeout: seconds(24),
  bonus: 100_000,
  run: [
    takePlace(MIDDLE, 140),
    parallel(
      blossoms,
      needling(100, byDifficulty(1, 3)),
      [wait(seconds(3)), rays],
      [wait(seconds(7)), aboveEasy(streamers)],
      [wait(seconds(10)), onHard(corona)],
    ),
  ],
});
