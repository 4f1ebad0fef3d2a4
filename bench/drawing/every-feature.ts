/** A boss fight that draws turning, spinning and curving bullets, both sorts of laser, and tiled and very long scenery. */
import {
  bullet,
  circle,
  curve,
  defineGame,
  enemy,
  every,
  fire,
  forever,
  moveTo,
  parallel,
  phase,
  ring,
  ship,
  shot,
  spawn,
  wait,
} from 'hantei';
import classic from '../../dist/games/classic/index.js';

const hit = circle(3);
const volleys = [
  ring(9, bullet({ hit, turns: true }), { speed: 3.3 }),
  ring(5, bullet({ hit, look: { spin: 3.5, frames: [[{ circle: 2, fill: '#fff' }], []] } }), { speed: 3.3 }),
  ring(5, bullet({ hit }), { speed: 4.5, run: curve(0.3) }),
  fire(bullet({ trail: { ticks: 12, width: 5 } }), { speed: 5, run: curve(0.5) }),
  fire(bullet({ laser: { length: 300, width: 9, warning: 9, duration: 9 } }), { speed: 0 }),
];
const roam = forever([moveTo(240, 99, { over: 45 }), moveTo(270, 99, { over: 45 })]);
const boss = enemy({
  size: [90, 60],
  look: classic.look?.kinds?.player,
  phases: [phase({ name: 'every feature', life: 1e9, run: parallel(roam, every(12, volleys)) })],
});
const tiles = { draw: [{ circle: 9, fill: '#fff' }], size: [200, 200], tile: 'both', velocity: [0, 1.5] } as const;
const long = { draw: [{ box: [9, 9000], fill: '#fff' }], velocity: [0, 0.001] } as const;
export const everyFeature = defineGame({
  field: [512, 512],
  player: {
    kind: ship({ hit, life: 1e9 }),
    x: 256,
    y: 448,
    mercy: 30,
    graze: { radius: 30 },
    weapons: [{ run: [fire(shot({ hit, speed: 9 })), wait(5)] }],
  },
  stages: [{ commands: spawn(boss, 256, 99) }],
  look: {
    stages: [{ scenery: { sky: '#123', planes: [tiles, long, ...(classic.look?.stages?.[0].scenery?.planes ?? [])] } }],
  },
});
