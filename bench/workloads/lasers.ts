/** Lasers, beside the release. A row is the geometric mean of several scenes, whose own figures go to standard error. */
import { World } from 'hantei';
import { curvedScenes, inputAt, sweepingScenes, turningScenes, type LaserScene } from '../laser-scenes.ts';
import { contestantFromTick, race, rowsOf, type Contestant, type Row } from '../race.ts';
import { loadRelease, type Engine } from '../release.ts';

function contestant(name: string, engine: Engine, scene: LaserScene): Contestant {
  const world = scene.start(engine);
  return contestantFromTick(
    name,
    () => world.step(inputAt(world.tick)),
    () => [...Buffer.from(world.hash())],
  );
}

async function raceScenes(workload: string, n: number, scenes: readonly LaserScene[], ticks: number): Promise<Row[]> {
  const release = await loadRelease();
  const means = new Map<string, number>();
  for (const scene of scenes) {
    const contestants = [contestant('hantei', { World }, scene), contestant('release', release, scene)];
    const times = await race(contestants, { warmUp: ticks * 30, rounds: 31, ticks });
    const [ours, theirs] = times.values();
    const figures = `${ours.toFixed(4)} ms, the release ${theirs.toFixed(4)}: ${(theirs / ours).toFixed(2)} times`;
    console.error(`${workload}, ${scene.name}: ${figures}`);
    for (const [name, ms] of times) means.set(name, (means.get(name) ?? 1) * ms ** (1 / scenes.length));
  }
  return rowsOf(workload, n, means);
}

export const lasers = (): Promise<Row[]> => raceScenes('lasers', 1000, turningScenes(1000), 12);
export const curvedLasers = (): Promise<Row[]> => raceScenes('lasers-curved', 500, curvedScenes(500), 12);
export const playerLaser = (): Promise<Row[]> => raceScenes('lasers-player', 100, sweepingScenes(100), 120);
