/** Curved lasers fly outwards, and then home in for a while. */
import { aim, arena, bullet, every, fan, home, speed, wait } from 'hantei';

const comet = bullet({
  trail: { ticks: 40, width: 6 },
  look: { color: '#5cffc8' },
  run: [wait(15), home(2.6, { over: 70 }), speed(5, { over: 90 })],
});

export default arena(every(50, fan(8, comet, { direction: aim(180), arc: 250, speed: 2.5 })));
