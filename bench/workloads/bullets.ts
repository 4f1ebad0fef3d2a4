/** The workloads that are crowds of bullets: drift, churn, melee, scale and steered. */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { inBrowser } from '../in-browser.ts';
import type { Match } from '../peers/phaser.ts';
import { rowsOf, type Row } from '../race.ts';
import type { Steering } from '../steering.ts';

const SIZES = [2000, 20_000, 200_000];

export function raceEachSize(workload: string, sizes: readonly number[]): Row[] {
  const files = ['../run.js', 'one-race.ts'].map((file) => fileURLToPath(new URL(file, import.meta.url)));
  return sizes.flatMap((n) => {
    const output = execFileSync(process.execPath, [...files, workload, String(n)], { encoding: 'utf8' });
    return JSON.parse(output) as Row[];
  });
}

async function againstPhaser(n: number): Promise<Row> {
  const ticks = 2e6 / n;
  const match: Match = { counts: [n, 200, 20], schedule: { warmUp: ticks, rounds: 9, ticks } };
  const times = await inBrowser<[string, number][]>(new URL('../peers/phaser.ts', import.meta.url), match);
  const [hantei, phaser] = rowsOf('drift', n, new Map(times));
  return { ...phaser, hanteiMs: hantei.ms };
}

export async function drift(): Promise<Row[]> {
  const rows = raceEachSize('drift', SIZES);
  for (const n of SIZES) rows.push(await againstPhaser(n));
  return rows.sort((a, b) => a.n - b.n);
}

export const churn = (): Row[] => raceEachSize('churn', SIZES);
export const melee = (): Row[] => raceEachSize('melee', SIZES.slice(0, 2));
export const scale = (): Row[] => raceEachSize('scale', [100_000, 1_000_000]);
export const steered = (steering: Steering) => (): Row[] => raceEachSize(steering, [20_000]);
