// A shooter that scrolls sideways: no bullet curtains, but rock to steer round, bombs that fall and a laser.
import { box, change, defineGame, fire, parallel, ship, shot, spawn, wait, waitClear, every, seconds } from 'hantei';
import canyon from './canyon.csv';
import { dreadnought, glider, mortar, spire } from './enemies.ts';
import { look } from './look.ts';

const tracer = shot({ size: [18, 4], speed: 12 });
const bomb = shot({ size: [8, 8], damage: 4, speed: 3, run: change('gravityY', 0.14) });

export default defineGame({
  id: 'dune-run',
  title: 'Dune Run',
  field: [640, 360],
  holdFire: { outside: true },
  player: {
    // The ship's shots go the way that it faces.
    kind: ship({ name: 'plane', size: [44, 20], hit: box(20, 6), direction: 90, life: 3 }),
    x: 80,
    y: 160,
    speed: 3.5,
    mercy: 120,
    weapons: [{ run: parallel(fire(bomb), every(7, fire(tracer), { times: 5 }), wait(35)) }],
  },
  kinds: { tracer, bomb, glider, mortar, spire, dreadnought },
  stages: [{ commands: [canyon, wait(seconds(16)), waitClear(), spawn(dreadnought, 740, 180)] }],
  look,
});
