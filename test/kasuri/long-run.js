// Plays Kasuri's stages round and round in one world, on the built package, and prints the memory in use after each lap.
import kasuri from '../../dist/games/kasuri/index.js';
import { Button, World } from '../../dist/src/index.js';

const TICKS = 30 * 60 * 60;
const stages = Array.from({ length: 6 }, () => kasuri.stages).flat();
const world = new World({ ...kasuri, stages }, { difficulty: 'hard', power: 85 });
const laps = [];

function measure() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  laps.push({ process: heapUsed + external, state: world.snapshot().bytes.length });
}

while (world.tick < TICKS) {
  // It sweeps from side to side, and is hit, bombs and respawns all the way.
  world.player.life = 4;
  const sweep = world.tick % 160 < 80 ? Button.left : Button.right;
  const focus = world.tick % 1000 < 320 ? Button.focus : 0;
  world.step(Button.fire | sweep | focus | (world.tick % 900 === 0 ? Button.bomb : 0));
  for (const { type, name } of world.events) if (type === 'stage-clear' && name === 'sky') measure();
}
measure();
console.log(JSON.stringify({ outcome: world.outcome, hits: world.status.hits, fired: world.fired, laps }));
