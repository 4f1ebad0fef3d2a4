/** Fills one world and prints each tick's time as JSON: one-filling.ts WORKLOAD N hantei|release simd|js [hash]. */
import type { Program, World } from 'hantei';
import { gunWorld, nameOf, type KernelName } from '../hantei.ts';
import { loadRelease } from '../release.ts';
import type { Filling } from './growth.ts';

const [workload, n, version, kernel, hashes] = process.argv.slice(2) as [string, string, string, KernelName, string];
const release = version === 'release' ? await loadRelease() : undefined;

/** A bullet flies for this many ticks on average. After them the table is full, and is soon closed up for the first time. */
const FLIGHT = 200;
const TICKS = 300;
/** It soon waits, since busy bullets would make every tick slow, and so hide a stall. */
const PATTERN: Program = [
  { op: 'change', property: 'speed', to: 1.65, over: 4 },
  { op: 'wait', ticks: 1000 },
  { op: 'vanish' },
];

function gunOf(bullets: number): World {
  const run = workload === 'growth' ? undefined : PATTERN;
  return gunWorld({ ways: bullets / FLIGHT, speed: 1.65, turn: 7.31, run }, kernel, release);
}

// A small game warms up the JIT, as the start of a real one would.
const small = gunOf(2000);
for (let tick = 0; tick < 3000; tick++) small.step();

const world = gunOf(Number(n));
const times = Array.from({ length: TICKS }, () => {
  const start = performance.now();
  world.step();
  return performance.now() - start;
});
const filling: Filling = { contestant: nameOf(kernel, release), times, hash: hashes ? world.hash() : '' };
console.log(JSON.stringify(filling));
