/** The heaviest of the public BulletML files, against libBulletML. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { World, type Definition } from 'hantei';
import { readGame } from 'hantei/formats';
import { libBulletML } from '../peers/native.ts';
import { race, rowsOf, contestantFromTick, type Contestant, type Row } from '../race.ts';

const FILES = 20;
const TICKS = 300;

interface Trace {
  readonly file: string;
  readonly expect: string;
  /** Differences from tick to tick, where [d, n] stands for n times d. */
  readonly live: readonly (number | [number, number])[];
}

/** Live bullets summed over the ticks. */
function weight({ live }: Trace): number {
  let [bullets, sum] = [0, 0];
  for (const step of live.flatMap((d) => (Array.isArray(d) ? Array<number>(d[1]).fill(d[0]) : d)))
    sum += bullets += step;
  return sum;
}

function heaviest(folder: string): string[] {
  const index = join(folder, 'expected.jsonl');
  if (!existsSync(index)) throw new Error(`the scripted workload needs ${index}; give its folder with --bulletml`);
  const lines = readFileSync(index, 'utf8').split('\n').filter(Boolean);
  const traces = lines.map((line) => JSON.parse(line) as Trace).filter(({ expect }) => expect === 'trace');
  return traces
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, FILES)
    .map(({ file }) => join(folder, 'patterns', file));
}

/** Like the libBulletML driver it culls nothing, but it still tests every bullet against the ship. */
function load(file: string): Definition {
  const game = readGame(readFileSync(file), file);
  const kinds = Object.entries(game.kinds).map(([name, kind]) => [name, { ...kind, edge: 'keep' }] as const);
  return { ...game, kinds: Object.fromEntries(kinds), player: game.player && { ...game.player, x: 200, y: 448 } };
}

function hantei(games: readonly Definition[], kernel: 'simd' | 'js'): Contestant {
  let counts: number[] = [];
  // Like the driver, it keeps its storage from pass to pass. Going back to the start is timed.
  const runs = games.map((game) => {
    const world = new World(game, { kernel, rank: 0.5, fixedRandom: 0.5, invincible: true });
    return { world, start: world.snapshot() };
  });
  const play = ({ world, start }: (typeof runs)[number]): number[] => {
    world.restore(start);
    for (let tick = 0; tick < TICKS; tick++) world.step();
    return [world.fired, world.bullets];
  };
  return contestantFromTick(
    kernel === 'simd' ? 'hantei' : 'hantei-js',
    () => void (counts = runs.flatMap(play)),
    () => counts,
  );
}

export async function scripted(folder: string): Promise<Row[]> {
  const files = heaviest(folder);
  const games = files.map(load);
  const contestants = [hantei(games, 'simd'), hantei(games, 'js'), libBulletML(files, TICKS)];
  const passes = await race(contestants, { warmUp: 40, rounds: 61, ticks: 1 });
  return rowsOf('scripted', FILES, passes).map((row) => ({ ...row, ms: row.ms / FILES / TICKS }));
}
