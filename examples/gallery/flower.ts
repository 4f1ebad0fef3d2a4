/** Streams bend to the left and to the right, and cross as the petals of a flower that slowly turns. */
import { arena, bullet, capsule, curve, parallel, spiral, type Action } from 'hantei';

const petals = (color: string, bend: number): Action => {
  const petal = bullet({
    hit: capsule(6, 1.5),
    turns: true,
    look: { color },
    run: [curve(bend), curve(0, { over: 120 })],
  });
  return spiral(8, petal, { turn: 0.5, every: 7, speed: 2.2 });
};

export default arena(parallel(petals('#ff5c9e', 1.6), petals('#3ddcb0', -1.6)));
