import { cancelShots, circle, every, fan, fire, ship, shot, wait, type PlayerSpec } from 'hantei';

const dart = shot({ name: 'dart', size: [8, 16], speed: 11 });

export const player: PlayerSpec = {
  kind: ship({ name: 'ship', size: [28, 32], hit: circle(2), life: 3 }),
  x: 192,
  y: 448,
  speed: 4,
  focusSpeed: 2,
  mercy: 120,
  weapons: [
    { run: [fire(dart), wait(5)] },
    { power: 3, run: [fan(3, dart, { arc: 16 }), wait(6)], focused: [fan(3, dart, { arc: 4 }), wait(6)] },
  ],
  bomb: { count: 2, mercy: 90, run: every(5, cancelShots(), { times: 12 }) },
  graze: { radius: 18, score: 10 },
  attract: { radius: 48, line: 140 },
};
