/** Each shot of a lash is a little faster and further round than the one before, so that it cracks across the player. */
import { aim, arena, bullet, circle, every, forever, last, ring, wait, type Script } from 'hantei';

const lash = (color: string, side: number): Script => {
  const cord = bullet({ hit: circle(3), look: { color } });
  return [
    ring(3, cord, { direction: aim(-50 * side), speed: 1 }),
    every(1, ring(3, cord, { direction: last.direction.plus(3 * side), speed: last.speed.plus(0.09) }), { times: 32 }),
  ];
};

export default arena(forever([lash('#ff4d6d', 1), wait(10), lash('#4dd2ff', -1), wait(10)]));
