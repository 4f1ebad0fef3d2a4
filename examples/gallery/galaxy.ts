/** Two spirals turn against each other. */
import { arena, bullet, capsule, circle, parallel, spiral } from 'hantei';

const gold = bullet({ hit: circle(3), look: { color: '#ffb020' } });
const blue = bullet({ hit: capsule(7, 1.5), turns: true, look: { color: '#4da3ff' } });

export default arena(
  parallel(spiral(3, gold, { turn: 7, every: 3, speed: 1.6 }), spiral(5, blue, { turn: -5, every: 4, speed: 2.2 })),
);
