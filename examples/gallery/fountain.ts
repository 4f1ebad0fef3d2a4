/** Jets sway from side to side, and gravity brings them down. */
import { arena, bullet, capsule, change, every, fan, moveTo, my } from 'hantei';

const drop = bullet({ hit: capsule(4, 2), look: { color: '#4cc9ff', turns: true }, run: change('gravityY', 0.04) });

const sway = my.age.times(3).sin().times(14);

export default arena([
  moveTo(256, 220, { over: 30 }),
  every(3, fan(6, drop, { direction: sway, arc: 70, speed: 3.8 })),
]);
