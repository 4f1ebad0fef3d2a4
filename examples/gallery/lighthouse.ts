/** Beams give a warning and then sweep round, one way and then the other, through slow rings. */
import { arena, bullet, circle, every, parallel, random, ring, turn, wait } from 'hantei';

const beam = bullet({ laser: { length: 520, width: 10, warning: 40, duration: 110 }, look: { color: '#ffd84d' } });
const foam = bullet({ hit: circle(3), look: { color: '#4da3ff' } });

const sweep = every(170, (pass) =>
  ring(6, beam, { speed: 0, attached: true, run: [wait(40), turn(pass.pick(45, -45), { over: 110, ease: 'in-out' })] }),
);

export default arena(parallel(sweep, every(30, ring(28, foam, { direction: random(0, 360), speed: 1.3 }))));
