import { aim, box, bullet, circle, defineGame, enemy, fan, fire, forever, ship, shot, stack, wait } from 'hantei';
import { look } from './look.ts';

const bolt = shot({ size: [12, 20], speed: 10 });
const orb = bullet({ hit: circle(4) });
const needle = bullet({ hit: circle(3), turns: true });
const player = ship({ size: [36, 36], hit: box(10, 12), life: 3 });

const enemy1 = enemy({
  size: [64, 48],
  anchor: 'top-left',
  life: 1,
  score: 100,
  speed: 1,
  run: forever([
    wait(35),
    fan(5, orb, { direction: aim(), arc: 56, speed: 2.6 }),
    wait(35),
    stack(3, needle, { direction: aim(), speed: 3.4, speedStep: 0.5 }),
  ]),
});

export default defineGame({
  id: 'classic',
  version: '1',
  title: 'Classic',
  field: [512, 512],
  edges: 'overlap',
  holdFire: { outside: true },
  kinds: { player, bolt, enemy1, orb, needle },
  player: { kind: player, x: 256, y: 448, speed: 4, mercy: 60, weapons: [{ run: [fire(bolt), wait(8)] }] },
  stages: [
    {
      // Each is (count, code, arg): at that tick, code 1 spawns enemy1 at x = arg >>> 16, y = arg & 0xffff.
      commands: [
        [10, 1, 0x00000000],
        [10, 1, 0x01a00000],
        [200, 1, 0x00800000],
        [500, 1, 0x00800000],
        [1000, 1, 0x00000000],
        [1000, 1, 0x00800000],
      ],
    },
  ],
  look,
});
