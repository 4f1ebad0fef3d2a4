/** The time from asking for a game's page to its first picture: built, and from a `hantei play` that has just started. */
import { launchBrowser } from '../../test/support/browser.ts';
import { flagsFor, type Graphics } from '../drawing/index.ts';
import { timeFirstPicture } from '../pages/first-picture.ts';
import { builtSite, GAMES, servedSite, versionsWith } from '../pages/sites.ts';
import { median, type Row } from '../race.ts';

const BUILT_ROUNDS = 5;

export async function firstPicture({ gpu }: Graphics): Promise<Row[]> {
  const browser = await launchBrowser(flagsFor(gpu));
  const rows: Row[] = [];
  const add = (game: string, contestant: string, ms: number): unknown =>
    rows.push({ workload: 'first-picture', game, n: 1, contestant, ms });
  try {
    for (const game of GAMES) {
      const versions = versionsWith(game);
      const sites = await Promise.all(versions.map(([, root]) => builtSite(root, game)));
      const times = sites.map((): number[] => []);
      for (let round = 0; round < BUILT_ROUNDS; round++)
        for (const [i, { url }] of sites.entries()) times[i].push(await timeFirstPicture(browser, url));
      sites.forEach((site) => site.close());
      versions.forEach(([contestant], i) => add(`${game}, built`, contestant, median(times[i])));
      for (const [contestant, root] of versions) {
        const site = await servedSite(root, game);
        add(`${game}, played`, contestant, await timeFirstPicture(browser, site.url).finally(() => site.close()));
      }
    }
  } finally {
    await browser.close();
  }
  return rows;
}
