/** The slowest tick while a game fills up to a million bullets, and while they then come and go. */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median, type Row } from '../race.ts';

export interface Filling {
  readonly contestant: string;
  /** Milliseconds for each tick. */
  readonly times: readonly number[];
  readonly hash: string;
}

const N = 1_000_000;
const RUNS = 3;
/** On each side. */
const NEIGHBOURS = 5;

/** Each has a process to itself, so that none pays for collecting another's memory. */
function fill(workload: string, version: string, kernel: string, hashes: boolean): Filling {
  const files = ['../run.js', 'one-filling.ts'].map((file) => fileURLToPath(new URL(file, import.meta.url)));
  const args = [...files, workload, String(N), version, kernel, hashes ? 'hash' : ''];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Filling;
}

/** The tick that takes the greatest share of what it may: 5 times its neighbours' median or 8 ms, whichever is more. */
function worstTick(runs: readonly Filling[]): { ms: number; allowedMs: number } {
  const times = runs[0].times.map((_, tick) => median(runs.map((run) => run.times[tick])));
  const ticks = times.map((ms, tick) => {
    const around = [
      ...times.slice(Math.max(0, tick - NEIGHBOURS), tick),
      ...times.slice(tick + 1, tick + 1 + NEIGHBOURS),
    ];
    return { ms, allowedMs: Math.max(8, 5 * median(around)) };
  });
  return ticks.reduce((worst, tick) => (tick.ms / tick.allowedMs > worst.ms / worst.allowedMs ? tick : worst));
}

function rowsFor(workload: string): Row[] {
  const entries = [
    ['hantei', 'simd'],
    ['hantei', 'js'],
    ['release', 'simd'],
  ];
  const rounds = Array.from({ length: RUNS }, (_, run) =>
    entries.map(([version, kernel]) => fill(workload, version, kernel, run === 0)),
  );
  const [{ hash }] = rounds[0];
  return rounds[0].map(({ contestant, hash: own }, i) => {
    if (own !== hash) throw new Error(`${contestant} ends on the hash ${own}, hantei on ${hash}`);
    return { workload, n: N, contestant, ...worstTick(rounds.map((round) => round[i])) };
  });
}

export const growth = (): Row[] => rowsFor('growth');
export const growthWithPatterns = (): Row[] => rowsFor('growth-patterns');
