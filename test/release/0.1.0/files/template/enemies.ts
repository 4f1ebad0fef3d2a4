// Lengths are pixels, times are ticks (60 a second), and angles are degrees clockwise from up.
import { aim, bullet, circle, enemy, every, fire, item, ring, speed, turn, wait } from 'hantei';

export const bubble = bullet({ name: 'bubble', hit: circle(4), look: { color: '#ff6fb5' } });
export const sting = bullet({ name: 'sting', hit: circle(3), look: { color: '#ffc94d' } });
export const pearl = item({ size: [14, 14], speed: 1.5, score: 200, gives: { power: 1 } });

/** Dives, takes one shot at the player and swims off. */
export const minnow = enemy({
  hit: circle(11),
  speed: 2.5,
  score: 100,
  run: [wait(45), fire(sting, { direction: aim(), speed: 3 }), turn(-70, { over: 70 })],
});

/** Drifts in, blows three rings and leaves. */
export const jelly = enemy({
  hit: circle(18),
  life: 12,
  speed: 2,
  score: 500,
  run: [
    speed(0, { over: 130 }),
    wait(80),
    every(50, ring(14, bubble, { speed: 1.8 }), { times: 3 }),
    speed(-1.5, { over: 90 }),
  ],
  onDestroy: fire(pearl, { direction: 180 }),
});
