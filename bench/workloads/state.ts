/** What it costs to save, restore and clear a field full of bullets. */
import { driftingWorld } from '../hantei.ts';
import { race, rowsOf, contestantFromTick, type Contestant, type Row } from '../race.ts';
import { makeScene } from '../scene.ts';

const nothing = (): number[] => [];

/** Three races, each against the plain copy of as many bytes that does the same job. */
export async function snapshot(): Promise<Row[]> {
  const n = 20_000;
  const world = driftingWorld(makeScene(n, 200, 20));
  world.step();
  const saved = world.snapshot();
  let spare = world.snapshot();
  const [source, target] = [saved.bytes.slice(), saved.bytes.slice()];
  const jobs: [string, () => void, () => void][] = [
    ['snapshot-reused', () => void (spare = world.snapshot(spare)), () => target.set(source)],
    ['restore', () => world.restore(saved), () => target.set(source)],
    // Last, since collecting what it allocates would slow the others.
    ['snapshot', () => void world.snapshot(), () => void source.slice()],
  ];
  const rows: Row[] = [];
  for (const [workload, hantei, copy] of jobs) {
    const contestants = [
      contestantFromTick('hantei', hantei, nothing),
      contestantFromTick('typed-arrays', copy, nothing),
    ];
    rows.push(...rowsOf(workload, n, await race(contestants, { warmUp: 3000, rounds: 41, ticks: 40 })));
  }
  return rows;
}

/** The tick in which every bullet is cancelled for score, beside an ordinary one. */
export async function cancel(): Promise<Row[]> {
  const n = 100_000;
  const [steady, cleared] = [0, 1].map(() => driftingWorld(makeScene(n, 200, 20)));
  const full = cleared.snapshot();
  const cancelling: Contestant = {
    name: 'hantei',
    result: nothing,
    run(ticks) {
      let ms = 0;
      for (let i = 0; i < ticks; i++) {
        cleared.restore(full);
        cleared.step();
        const start = performance.now();
        const count = cleared.cancelShots({ score: 10 });
        cleared.step();
        ms += performance.now() - start;
        if (count !== n) throw new Error(`${count} of ${n} bullets were cancelled`);
      }
      return ms;
    },
  };
  const ordinary = contestantFromTick('ordinary-tick', () => steady.step(), nothing);
  return rowsOf('cancel', n, await race([cancelling, ordinary], { warmUp: 100, rounds: 21, ticks: 10 }));
}
