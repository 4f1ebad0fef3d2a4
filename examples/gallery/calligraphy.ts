/** The emitter draws a figure of eight in ink that stands still, until one command scatters it all. */
import {
  arena,
  bullet,
  circle,
  every,
  forever,
  moveBy,
  moveTo,
  race,
  ring,
  speed,
  tell,
  wait,
  type Action,
} from 'hantei';

const ink = bullet({ hit: circle(2.5), look: { color: '#8f9dff' } });

const loop = (side: number): Action =>
  moveBy(0, 0, {
    over: 70,
    via: [
      [290 * side, -260],
      [290 * side, 260],
    ],
  });

export default arena([
  moveTo(256, 180, { over: 20 }),
  forever([
    race(
      [loop(1), loop(-1)],
      every(1, (drop) => ring(3, ink, { direction: drop.times(5), speed: 0, distance: 8, tag: 'stroke' })),
    ),
    wait(20),
    tell('stroke', speed(1.8, { over: 90, ease: 'in' })),
    wait(140),
  ]),
]);
