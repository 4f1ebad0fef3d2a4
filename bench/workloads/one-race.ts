/**
 * Runs one bullet workload at one size and prints its rows as JSON: one-race.ts WORKLOAD N. Each race has its own
 * process, because V8 compiles faster code for a loop that has only seen one set of arrays. That helps the other
 * contestants most.
 */
import { hanteiChurn, hanteiDrift, type KernelName } from '../hantei.ts';
import { hanteiCave, hanteiOpenCave } from '../hantei-cave.ts';
import { flatbushMelee } from '../peers/flatbush.ts';
import { cDrift } from '../peers/native.ts';
import { typedChurn, typedDrift } from '../peers/typed-arrays.ts';
import { race, rowsOf, type Contestant } from '../race.ts';
import { loadRelease, type Engine } from '../release.ts';
import { makeScene, type Scene } from '../scene.ts';
import { hanteiSteered, typedSteered, type Steering } from '../steering.ts';

const workload = process.argv[2];
const n = Number(process.argv[3]);
const scene = (): Scene => (workload === 'melee' ? makeScene(n, n / 20, n / 200) : makeScene(n, 200, 20));

/** Today's engine and the release, each on both kernels. */
async function versions(make: (kernel: KernelName, release?: Engine) => Contestant): Promise<Contestant[]> {
  return [undefined, await loadRelease()].flatMap((release) => [make('simd', release), make('js', release)]);
}
const drifting = (): Promise<Contestant[]> => versions((kernel, release) => hanteiDrift(scene(), kernel, 0, release));

const steering = (sort: Steering): Promise<Contestant[]> =>
  versions((kernel, release) => hanteiSteered(sort, n, kernel, release));

const ENTRIES: Record<string, () => Contestant[] | Promise<Contestant[]>> = {
  drift: async () => [...(await drifting()), typedDrift(scene()), cDrift(scene())],
  churn: async () => [...(await versions((kernel, release) => hanteiChurn(n, kernel, release))), ...typedChurn(n)],
  melee: async () => [...(await drifting()), ...[4, 8, 16].map((nodeSize) => flatbushMelee(scene(), nodeSize))],
  steered: async () => [...(await steering('steered')), typedSteered(n)],
  'steered-turning': () => steering('steered-turning'),
  'steered-linear': () => steering('steered-linear'),
  'steered-fired': () => steering('steered-fired'),
  terrain: () => [
    hanteiCave('hantei', n),
    hanteiCave('hantei-js', n, { kernel: 'js' }),
    hanteiCave('hantei-long-map', n, { lengths: 10 }),
    hanteiCave('hantei-no-map', n, { lengths: 0 }),
  ],
  'terrain-open': () => [hanteiOpenCave('hantei', n, 1), hanteiOpenCave('hantei-no-map', n, 0)],
  bounce: () => [hanteiCave('hantei-bounce', n, { terrain: 'bounce' })],
  scale: () => [hanteiDrift(scene(), 'simd'), cDrift(scene())],
};

// Rounds of a few milliseconds, after enough ticks to warm up the JIT and fill the field.
const schedule = workload.startsWith('steered')
  ? { warmUp: 300, rounds: 21, ticks: 20 }
  : { warmUp: Math.max(300, Math.min(5000, 6e7 / n)), rounds: 61, ticks: Math.max(10, 2e6 / n) };
console.log(JSON.stringify(rowsOf(workload, n, await race(await ENTRIES[workload](), schedule))));
