/** Streams bounce off the walls for a while, and weave a lattice. */
import { arena, become, bullet, capsule, every, fan, wait, type KindSpec } from 'hantei';

const rice = (color: string): KindSpec => bullet({ hit: capsule(7, 2), turns: true, look: { color } });
const spent = rice('#3ddc84');
const lively: KindSpec = { ...rice('#e8ff5c'), edge: 'bounce', run: [wait(110), become(spent)] };

export default arena(
  every(6, (pass) => fan(6, lively, { direction: 180, arc: pass.times(4).sin().times(8).plus(130), speed: 4 })),
);
