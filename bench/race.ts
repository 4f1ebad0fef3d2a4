/** Times contestants in alternating rounds, so that changes in the machine's load affect them all alike. */

export interface Row {
  readonly workload: string;
  readonly n: number;
  readonly contestant: string;
  /** Milliseconds a tick: the median of the rounds. */
  readonly ms: number;
  /** For a contestant that ran in Chromium: Hantei's time in the same browser. */
  readonly hanteiMs?: number;
  /** Bytes allocated in a tick, where that is measured. */
  readonly bytes?: number;
  /** Where `ms` is the time of the worst single tick: the most that it may take. */
  readonly allowedMs?: number;
  /** For a workload that draws: the bytes that a frame sends to WebGL, and what that ran on. */
  readonly sent?: number;
  readonly gpu?: string;
  /** For a workload of whole pages: which game, and further figures by name. */
  readonly game?: string;
  readonly details?: Readonly<Record<string, number>>;
}

export interface Contestant {
  readonly name: string;
  /** Runs that many ticks, and returns the milliseconds that they took. */
  run(ticks: number): number | Promise<number>;
  /** Numbers that all contestants must agree on at the end. One that plays another scene, for comparison, has none. */
  result?(): ArrayLike<number> | Promise<ArrayLike<number>>;
  /** The share by which those may differ from the first contestant's, if it can't play by quite the same rules. */
  readonly tolerance?: number;
  /** The world's hash at the end, on which all versions and kernels of Hantei must agree. */
  hash?(): string;
  close?(): void;
}

export interface Schedule {
  readonly warmUp: number;
  readonly rounds: number;
  readonly ticks: number;
}

/** A contestant from a function that runs one tick. */
export function contestantFromTick(name: string, tick: () => void, result?: () => ArrayLike<number>): Contestant {
  const run = (ticks: number): number => {
    const start = performance.now();
    for (let i = 0; i < ticks; i++) tick();
    return performance.now() - start;
  };
  return { name, run, result };
}

export const median = (values: readonly number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Returns each contestant's milliseconds a tick, after checking that their results agree. */
export async function race(contestants: readonly Contestant[], schedule: Schedule): Promise<Map<string, number>> {
  const times = contestants.map((): number[] => []);
  for (const contestant of contestants) await contestant.run(schedule.warmUp);
  for (let round = 0; round < schedule.rounds; round++) {
    for (let turn = 0; turn < contestants.length; turn++) {
      const i = (turn + round) % contestants.length;
      times[i].push((await contestants[i].run(schedule.ticks)) / schedule.ticks);
    }
  }
  const [first, ...others] = contestants;
  const expected = (await first.result?.()) ?? [];
  for (const other of others) if (other.result) compare(first.name, expected, other, await other.result());
  const hashed = contestants.flatMap(({ name, hash }) => (hash ? [{ name, hash: hash() }] : []));
  const odd = hashed.find(({ hash }) => hash !== hashed[0].hash);
  if (odd) throw new Error(`${odd.name} ends on the hash ${odd.hash}, ${hashed[0].name} on ${hashed[0].hash}`);
  for (const contestant of contestants) contestant.close?.();
  return new Map(contestants.map(({ name }, i) => [name, median(times[i])]));
}

function compare(name: string, expected: ArrayLike<number>, contestant: Contestant, got: ArrayLike<number>): void {
  const { name: other, tolerance = 0 } = contestant;
  if (got.length !== expected.length)
    throw new Error(`${other} ends with ${got.length} values, ${name} with ${expected.length}`);
  for (let i = 0; i < got.length; i++) {
    if (!(Math.abs(got[i] - expected[i]) < 1e-6 + tolerance * Math.abs(expected[i])))
      throw new Error(`value ${i} is ${got[i]} for ${other}, ${expected[i]} for ${name}`);
  }
}

/** A contestant may race at several settings, as `name/setting`. Its row has its best time. */
export function rowsOf(workload: string, n: number, times: ReadonlyMap<string, number>): Row[] {
  const best = new Map<string, number>();
  for (const [name, ms] of times) {
    const [contestant] = name.split('/');
    best.set(contestant, Math.min(ms, best.get(contestant) ?? Infinity));
  }
  return [...best].map(([contestant, ms]) => ({ workload, n, contestant, ms }));
}
