/** Whole runs of the games that ship, in Chromium with sound on: how long the page's thread is ever kept. */
import { launchBrowser } from '../../test/support/browser.ts';
import { flagsFor, type Graphics } from '../drawing/index.ts';
import { builtSite, GAMES, versionsWith } from '../pages/sites.ts';
import { playWholeRun, type WholeRun } from '../pages/whole-run.ts';
import type { Row } from '../race.ts';

/** On software GL, a HUD's canvases would each wait for the GPU's process. */
const SOFTWARE_FLAGS = ['--disable-accelerated-2d-canvas'];

function rowOf(game: string, contestant: string, { tasks, startMs }: WholeRun): Row {
  const frames = tasks.flatMap(({ ms, isFrame }) => (isFrame ? ms : [])).sort((a, b) => a - b);
  const [median, p99] = [0.5, 0.99].map((share) => frames[Math.floor(share * frames.length)]);
  const worst = tasks.reduce((most, task) => (task.ms > most.ms ? task : most));
  const limit = Math.max(8, 5 * p99);
  const over = tasks.filter(({ ms }) => ms > limit).length;
  const details = { median, p99, worstTick: worst.tick, over, startMs };
  return { workload: 'stalls', game, n: frames.length, contestant, ms: worst.ms, allowedMs: limit, details };
}

/** A row's `n` is the run's frames, and its `ms` the longest frame or timer. `over` counts those above the target. */
export async function stalls({ gpu }: Graphics): Promise<Row[]> {
  const browser = await launchBrowser(gpu ? flagsFor(gpu) : SOFTWARE_FLAGS);
  const rows: Row[] = [];
  try {
    for (const game of GAMES) {
      const hashes = new Set<string>();
      for (const [contestant, root] of versionsWith(game)) {
        const site = await builtSite(root, game);
        const run = await playWholeRun(browser, site.url, game, gpu).finally(() => site.close());
        rows.push(rowOf(game, contestant, run));
        hashes.add(run.hash);
      }
      // Kasuri itself has changed since the release.
      if (game === 'classic' && hashes.size > 1) throw new Error(`the runs of ${game} end with different hashes`);
    }
  } finally {
    await browser.close();
  }
  return rows;
}
