/** Kasuri's boss attacks, as the release has them, on both engines. Each attack's own figures go to standard error. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Game, World } from 'hantei';
import { fights, stepSideToSide, withEndlessPhases } from '../fights.ts';
import { contestantFromTick, median, race, type Contestant, type Row } from '../race.ts';
import { loadRelease, releaseFolder } from '../release.ts';

const TICKS = 300;

function contestant(name: string, world: World): Contestant {
  return { ...contestantFromTick(name, () => stepSideToSide(world)), hash: () => world.hash() };
}

/** Its rows are those of the attack with the median ratio, and `n` is that attack's bullets. */
export async function kasuri(): Promise<Row[]> {
  const file = pathToFileURL(join(releaseFolder(), 'dist/games/kasuri/index.js'));
  const game = withEndlessPhases(((await import(file.href)) as { default: Game }).default);
  const [ours, theirs] = [fights(game), fights(game, await loadRelease())];
  // All of them first, so that the JIT has seen the whole game.
  for (const world of [...ours, ...theirs]) for (let tick = 0; tick < TICKS * 4; tick++) stepSideToSide(world);
  const attacks = [];
  for (const [i, world] of ours.entries()) {
    const contestants = [contestant('hantei', world), contestant('release', theirs[i])];
    const times = await race(contestants, { warmUp: TICKS, rounds: 21, ticks: TICKS });
    const [ms, releaseMs] = times.values();
    const ratio = releaseMs / ms;
    console.error(
      `kasuri, ${world.options.phase}: ${world.bullets} bullets, ${ms.toFixed(4)} ms, ${ratio.toFixed(2)} times the release`,
    );
    attacks.push({ times, ratio, n: world.bullets });
  }
  const typical = median(attacks.map(({ ratio }) => ratio));
  const { times, n } = attacks.find(({ ratio }) => ratio === typical) ?? attacks[0];
  return [...times].map(([name, ms]) => ({ workload: 'kasuri', n, contestant: name, ms }));
}
