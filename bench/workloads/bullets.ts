/** The workloads in which bullets only fly: drift, churn, melee and scale. */
import { hanteiChurn, hanteiDrift } from '../hantei.ts';
import { inBrowser } from '../in-browser.ts';
import { flatbushMelee } from '../peers/flatbush.ts';
import { cDrift } from '../peers/native.ts';
import type { Match } from '../peers/phaser.ts';
import { typedChurn, typedDrift } from '../peers/typed-arrays.ts';
import { race, rowsOf, type Contestant, type Row, type Schedule } from '../race.ts';
import { makeScene } from '../scene.ts';

const SIZES = [2000, 20_000, 200_000];

/** Rounds of a few milliseconds, and enough ticks before them for the compiler to finish and the field to fill. */
function scheduleFor(n: number): Schedule {
  return { warmUp: Math.max(300, Math.round(4e7 / n / 5)), rounds: 41, ticks: Math.max(10, Math.round(2e6 / n)) };
}

async function forEachSize(
  workload: string,
  sizes: readonly number[],
  enter: (n: number) => Contestant[],
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const n of sizes) rows.push(...rowsOf(workload, n, await race(enter(n), scheduleFor(n))));
  return rows;
}

async function againstPhaser(n: number): Promise<Row> {
  const schedule = { warmUp: Math.round(4e5 / n), rounds: 7, ticks: Math.max(5, Math.round(1e6 / n)) };
  const match: Match = { counts: [n, 200, 20], schedule };
  const times = await inBrowser<[string, number][]>(new URL('../peers/phaser.ts', import.meta.url), match);
  const [hantei, phaser] = rowsOf('drift', n, new Map(times));
  return { ...phaser, hanteiMs: hantei.ms };
}

export async function drift(): Promise<Row[]> {
  const rows = await forEachSize('drift', SIZES, (n) => {
    const scene = (): ReturnType<typeof makeScene> => makeScene(n, 200, 20);
    return [hanteiDrift(scene(), 'simd'), hanteiDrift(scene(), 'js'), typedDrift(scene()), cDrift(scene())];
  });
  for (const n of SIZES) rows.push(await againstPhaser(n));
  return rows.sort((a, b) => a.n - b.n);
}

export function churn(): Promise<Row[]> {
  return forEachSize('churn', SIZES, (n) => [hanteiChurn(n, 'simd'), hanteiChurn(n, 'js'), typedChurn(n)]);
}

export function melee(): Promise<Row[]> {
  return forEachSize('melee', SIZES.slice(0, 2), (n) => {
    const scene = (): ReturnType<typeof makeScene> => makeScene(n, n / 20, n / 200);
    const indexes = [4, 8, 16].map((nodeSize) => flatbushMelee(scene(), nodeSize));
    return [hanteiDrift(scene(), 'simd'), hanteiDrift(scene(), 'js'), ...indexes];
  });
}

export function scale(): Promise<Row[]> {
  return forEachSize('scale', [100_000, 1_000_000], (n) => [
    hanteiDrift(makeScene(n, 200, 20), 'simd'),
    cDrift(makeScene(n, 200, 20)),
  ]);
}
