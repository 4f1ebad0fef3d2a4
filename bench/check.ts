/**
 * Tallies `checkGame`'s verdicts on a folder of BulletML files, on one thread:
 * node bench/run.js bench/check.ts FOLDER [--ticks 600] [--budget 30] [--safe-spots]
 */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { HanteiError } from 'hantei';
import { checkGame, type Verdict } from 'hantei/analysis';
import { readGame } from 'hantei/formats';

const TICK_RATE = 60;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ticks: { type: 'string', default: '600' },
    budget: { type: 'string', default: '30' },
    'safe-spots': { type: 'boolean', default: false },
  },
});
const [root = '.'] = positionals;
const options = {
  rank: 0.5,
  ticks: Number(values.ticks),
  budget: Number(values.budget),
  safeSpots: values['safe-spots'],
};

function verdictOf(file: string): Verdict | 'error' {
  try {
    const { verdict, tick } = checkGame(readGame(readFileSync(join(root, file)), file), options);
    if (verdict !== 'dodgeable') console.log(`${file}: ${verdict} at tick ${tick}`);
    return verdict;
  } catch (error) {
    if (!(error instanceof HanteiError)) throw error;
    console.log(error.message);
    return 'error';
  }
}

const blank = { files: 0, dodgeable: 0, impossible: 0, unknown: 0, error: 0, 'play s': 0, 'wall s': 0, 'CPU s': 0 };
const tally = new Map<string, typeof blank>();
for (const file of readdirSync(root, { recursive: true, encoding: 'utf8' }).sort()) {
  if (!file.endsWith('.xml')) continue;
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const verdict = verdictOf(file);
  const { user, system } = process.cpuUsage(cpuBefore);
  const row = tally.get(dirname(file)) ?? { ...blank };
  tally.set(dirname(file), row);
  row.files++;
  row[verdict]++;
  row['play s'] += options.ticks / TICK_RATE;
  row['wall s'] += (performance.now() - began) / 1000;
  row['CPU s'] += (user + system) / 1e6;
}

const rounded = (row: object): object =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Math.round(value * 100) / 100]));
console.table(Object.fromEntries([...tally].map(([folder, row]) => [folder, rounded(row)])));
