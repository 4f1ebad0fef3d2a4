/** From a saved edit to its picture: today's studio beside the release's, each on its own Kasuri. */
import { fileURLToPath } from 'node:url';
import { race, rowsOf, type Contestant, type Row } from '../race.ts';
import { releaseFolder } from '../release.ts';
import { Desk, type Edit } from '../studio/desk.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** A "tick" is a save here. */
const SCHEDULE = { warmUp: 1, rounds: 5, ticks: 1 };

const SPEED: Edit = { pattern: /(?<=speed: )\d+(\.\d+)?/, value: (save) => (2 + save / 100).toFixed(2) };

const EDITS: Record<string, Edit> = {
  phase: SPEED,
  enemies: { ...SPEED, file: 'mountain/enemies.ts' },
  art: { file: 'look/enemies/mountain.ts', pattern: /(?<=width: )[\d.]+/, value: (save) => (2 + save / 20).toFixed(2) },
  colour: {
    file: 'look/palette.ts',
    pattern: /(?<=WHITE = ')#\w+/,
    value: (save) => `#ffff${(255 - save).toString(16)}`,
  },
};

function contestantOf(name: string, desk: Desk, edit: Edit): Contestant {
  const run = async (): Promise<number> => {
    const ms = await desk.save(edit);
    await desk.settle();
    return ms;
  };
  return { name, run };
}

/** A row's `n` is the tick at which today's studio stands. The two games differ, so each run is checked on its own. */
export async function studio(): Promise<Row[]> {
  const cleanUps: (() => unknown)[] = [];
  try {
    const desks = { hantei: await Desk.open(ROOT, cleanUps), release: await Desk.open(releaseFolder(), cleanUps) };
    const rows: Row[] = [];
    for (const [what, edit] of Object.entries(EDITS)) {
      const contestants = Object.entries(desks).map(([name, desk]) => contestantOf(name, desk, edit));
      rows.push(...rowsOf(`studio-${what}`, await desks.hantei.tick, await race(contestants, SCHEDULE)));
      for (const desk of Object.values(desks)) await desk.check();
    }
    return rows;
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
