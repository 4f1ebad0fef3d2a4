/** A fan spreads out and stops. Then each shot turns on the player. */
import { aim, arena, become, bullet, capsule, circle, every, face, fan, speed, wait } from 'hantei';

const dart = bullet({ hit: capsule(9, 2), turns: true, look: { color: '#ff4d5e' } });
const hunter = bullet({
  hit: circle(3),
  look: { color: '#b877ff' },
  run: [wait(20), speed(0, { over: 30 }), wait(60), become(dart), face(aim()), speed(3.5, { over: 30 })],
});

export default arena(every(24, fan(17, hunter, { direction: aim(), arc: 260, speed: 4.5 })));
