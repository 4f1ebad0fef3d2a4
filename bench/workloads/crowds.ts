/** Work that must grow in step with a crowd, and not with its square. Each runs at 200 and 2,000 beside the release. */
import { Random, World, type Game } from 'hantei';
import { race, rowsOf, type Contestant, type Row } from '../race.ts';
import { loadRelease, type Engine } from '../release.ts';
import { FIELD } from '../scene.ts';

type Kinds = Game['kinds'];
/** Puts objects of a kind at random places, flying in random directions. */
type Scatter = (kind: string, count: number, speed: number) => void;

const SIZES = [200, 2000];
/** Each round plays these ticks again from the start, so that every round is the same work. */
const TICKS = 20;

function contestant(name: string, engine: Engine, kinds: Kinds, fill: (scatter: Scatter) => void): Contestant {
  const world = new engine.World({ field: [FIELD, FIELD], kinds });
  const random = new Random(1);
  fill((kind, count, speed) => {
    for (let i = 0; i < count; i++)
      world.spawn(kind, random.next() * FIELD, random.next() * FIELD, { direction: random.next() * 360, speed });
  });
  const start = world.snapshot();
  return {
    name,
    run(ticks) {
      world.restore(start);
      const before = performance.now();
      for (let i = 0; i < ticks; i++) world.step();
      return performance.now() - before;
    },
    result: () => Array.from(world.hash(), (digit) => parseInt(digit, 16)),
  };
}

async function crowd(workload: string, kinds: Kinds, fill: (scatter: Scatter, n: number) => void): Promise<Row[]> {
  const engines = Object.entries({ hantei: { World }, release: await loadRelease() });
  // Both sizes run in one race, since it is their ratio that matters.
  const pairs = SIZES.map((n) =>
    engines.map(([name, engine]) => contestant(`${name}/${n}`, engine, kinds, (scatter) => fill(scatter, n))),
  );
  const schedule = { warmUp: 3 * TICKS, rounds: 15, ticks: TICKS };
  const times = await race(
    pairs.flat().map((each) => ({ ...each, result: undefined })),
    schedule,
  );
  // With no rounds, a race only compares the hashes.
  for (const pair of pairs) await race(pair, { ...schedule, warmUp: TICKS, rounds: 0 });
  return SIZES.flatMap((n) => rowsOf(workload, n, new Map([...times].filter(([name]) => name.endsWith(`/${n}`)))));
}

const ENEMY = { faction: 'enemy', size: [6, 6], life: 1e9, edge: 'wrap' } as const;

/** n shots that each turn towards the nearest of n drifting enemies, and hit it. */
export const homing = (): Promise<Row[]> =>
  crowd(
    'homing',
    {
      enemy: ENEMY,
      missile: { faction: 'player-shot', size: [2, 2], life: 1e9, edge: 'wrap', run: [{ op: 'home', turn: 6 }] },
    },
    (scatter, n) => {
      scatter('enemy', n, 1);
      scatter('missile', n, 3);
    },
  );

/** One piercing shot that covers n drifting enemies. It hits each once, and must then remember that in every tick. */
export const piercing = (): Promise<Row[]> =>
  crowd(
    'piercing',
    { enemy: ENEMY, wave: { faction: 'player-shot', size: [3 * FIELD, 3 * FIELD], piercing: true } },
    (scatter, n) => {
      scatter('enemy', n, 1);
      scatter('wave', 1, 0);
    },
  );

/** n enemies that each tell their leader, in every tick, to count them. */
export const tell = (): Promise<Row[]> => {
  const count = { op: 'set', scope: 'self', name: 'heard', value: ['+', ['self', 'heard'], 1] } as const;
  const report = { op: 'tell', group: 'leader', run: [count] } as const;
  return crowd(
    'tell',
    {
      leader: { ...ENEMY, state: { heard: 0 } },
      enemy: { ...ENEMY, run: [{ op: 'repeat', run: [report, { op: 'wait', ticks: 1 }] }] },
    },
    (scatter, n) => {
      scatter('leader', 1, 1);
      scatter('enemy', n, 1);
    },
  );
};
