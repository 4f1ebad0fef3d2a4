import {
  aim,
  box,
  bullet,
  capsule,
  change,
  circle,
  curve,
  enemy,
  every,
  fan,
  fire,
  forever,
  moveTo,
  phase,
  random,
  seconds,
  target,
  wait,
} from 'hantei';

const LEFT = 270;
/** What stands on the ground keeps pace with it. */
const GROUND = { direction: LEFT, speed: 2, anchor: 'bottom' } as const;

const flak = bullet({ hit: circle(4), look: { color: '#3df0ff' } });
const shell = bullet({ hit: circle(5), look: { color: '#ff4d6a' }, run: change('gravityY', 0.07) });
const beam = bullet({ laser: { length: 640, width: 22, warning: 45, duration: 35 }, look: { color: '#3df0ff' } });

export const spire = enemy({ ...GROUND, size: [70, 190], hit: capsule(160, 14), indestructible: true });

export const mortar = enemy({
  ...GROUND,
  size: [36, 26],
  life: 4,
  score: 300,
  run: [wait(30), every(70, fire(shell, { direction: random(325, 345), speed: 6 }))],
});

export const glider = enemy({
  size: [30, 16],
  direction: LEFT + 30,
  speed: 2.6,
  score: 100,
  run: forever([curve(-1.5), wait(40), curve(1.5), wait(40)]),
});

const broadside = phase({
  name: 'Broadside',
  life: 120,
  timeout: seconds(20),
  run: [
    moveTo(530, 180, { over: 90, ease: 'out' }),
    forever([
      fan(5, shell, { direction: 315, arc: 44, speed: 5.5 }),
      moveTo(530, random(150, 260), { over: 70, ease: 'in-out' }),
      fire(flak, { direction: aim(), speed: 3.5 }),
    ]),
  ],
});

const searchlight = phase({
  name: 'Searchlight',
  life: 160,
  timeout: seconds(25),
  bonus: 5000,
  run: forever([
    moveTo(530, target.y.clamp(50, 300), { over: 45, ease: 'in-out' }),
    fire(beam, { direction: LEFT, speed: 0, distance: 70 }),
    every(28, fan(6, flak, { direction: LEFT, arc: 75, speed: 3 }), { times: 3 }),
    wait(25),
  ]),
});

export const dreadnought = enemy({
  size: [170, 90],
  hit: box(140, 50),
  score: 10_000,
  phases: [broadside, searchlight],
});
