/** Shells slow down and burst into sparks, which fall. */
import { arena, bullet, change, circle, fire, forever, random, ring, speed, vanish, wait } from 'hantei';

const colors = ['#ffc14d', '#ff5c8a', '#5cd6ff'];
const falling = [speed(0.5, { over: 60, ease: 'out' }), change('gravityY', 0.012)];

const shells = colors.map((color) => {
  const spark = bullet({ hit: circle(2), look: { color }, run: falling });
  const burst = ring(24, spark, { speed: 1.4, stack: 2, speedStep: 1 });
  return bullet({ hit: circle(6), look: { color }, run: [speed(0, { over: 50 }), wait(50), burst, vanish()] });
});

export default arena(
  forever(shells.map((shell) => [fire(shell, { direction: random(80, 280), speed: random(4, 9) }), wait(25)])),
);
