import { aim, circle, enemy, every, fan, moveTo, parallel, phase, random, ring, seconds, spiral, wait } from 'hantei';
import { bubble, sting } from './enemies.ts';

const ripples = phase({
  name: 'ripples',
  life: 150,
  timeout: seconds(20),
  shield: 60,
  run: [
    moveTo(192, 110, { over: 60, ease: 'out' }),
    every(90, [
      ring(24, bubble, { stack: 2, speed: 1.6 }),
      wait(30),
      moveTo(random(110, 274), random(90, 130), { over: 50, ease: 'in-out' }),
    ]),
  ],
});

const whirlpool = phase({
  name: 'whirlpool',
  life: 250,
  timeout: seconds(25),
  bonus: 10_000,
  run: [
    moveTo(192, 140, { over: 45, ease: 'in-out' }),
    parallel(
      spiral(5, bubble, { turn: 11, every: 8, speed: 2 }),
      every(80, fan(3, sting, { direction: aim(), arc: 30, speed: 3 })),
    ),
  ],
});

export const queen = enemy({ hit: circle(34), score: 20_000, phases: [ripples, whirlpool] });
