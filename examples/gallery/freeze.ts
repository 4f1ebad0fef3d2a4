/** Scattered shots all freeze, turn white, and leave in new directions, while the emitter keeps firing. */
import {
  arena,
  become,
  bullet,
  capsule,
  circle,
  every,
  face,
  fan,
  fire,
  forever,
  random,
  repeat,
  speed,
  tell,
  wait,
} from 'hantei';

const ember = bullet({ hit: circle(3), look: { color: '#ff6a3d' } });
const ice = bullet({ hit: circle(3), look: { color: '#bfeaff' } });
const needle = bullet({ hit: capsule(10, 1.5), turns: true, look: { color: '#4d7dff' } });

const scatter = every(1, repeat(4, fire(ember, { direction: random(0, 360), speed: random(1, 4) })), { times: 80 });
const freeze = tell(ember, [speed(0), become(ice), wait(90), face(random(0, 360)), speed(1.5, { over: 120 })]);
const keepFiring = every(15, fan(5, needle, { arc: 60, speed: 3, stack: 3 }), { times: 10 });

export default arena(forever([scatter, freeze, keepFiring, wait(90)]));
