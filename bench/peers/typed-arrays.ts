/** The loops that a careful programmer would write by hand. They only count overlaps: no sweeping, damage or events. */
import { contestantFromTick, type Contestant } from '../race.ts';
import { fountain, positions, type Bodies, type Scene } from '../scene.ts';

// The numbers of scene.ts are repeated as literals, so that the compiler folds them as it would in such a program.

export function drift({ x: xs, y: ys, vx, vy }: Bodies): number {
  let hits = 0;
  for (let i = 0; i < xs.length; i++) {
    let x = xs[i] + vx[i];
    let y = ys[i] + vy[i];
    if (x < 0) x += 512;
    else if (x >= 512) x -= 512;
    if (y < 0) y += 512;
    else if (y >= 512) y -= 512;
    xs[i] = x;
    ys[i] = y;
    if (Math.abs(y - 448) <= 8 && Math.abs(x - 256) <= 8) hits++;
  }
  return hits;
}

function overlaps({ x: xs, y: ys }: Bodies, enemies: Bodies): number {
  let hits = 0;
  for (let j = 0; j < enemies.x.length; j++) {
    const x = enemies.x[j];
    const y = enemies.y[j];
    for (let i = 0; i < xs.length; i++) hits += +(Math.abs(xs[i] - x) <= 20) & +(Math.abs(ys[i] - y) <= 20);
  }
  return hits;
}

/**
 * Its result is `positions`, or empty if nothing ever overlapped. That keeps the counting from being optimised away.
 */
export function countingContestant(name: string, scene: Scene, tick: () => number): Contestant {
  let hits = 0;
  return contestantFromTick(
    name,
    () => void (hits += tick()),
    () => (hits > 0 ? positions(scene) : []),
  );
}

export function typedDrift(scene: Scene): Contestant {
  const { bullets, shots, enemies } = scene;
  return countingContestant(
    'typed-arrays',
    scene,
    () => drift(bullets) + drift(shots) + drift(enemies) + overlaps(shots, enemies),
  );
}

interface Pool extends Bodies {
  count: number;
  hits: number;
}

/** A bullet that leaves is replaced by the last one. That is cheapest, but loses the draw order. */
function advanceAndCull(pool: Pool): void {
  const { x: xs, y: ys, vx, vy } = pool;
  let { count } = pool;
  for (let i = count - 1; i >= 0; i--) {
    const x = xs[i] + vx[i];
    const y = ys[i] + vy[i];
    if (Math.abs(x - 256) > 292 || Math.abs(y - 256) > 292) {
      count--;
      xs[i] = xs[count];
      ys[i] = ys[count];
      vx[i] = vx[count];
      vy[i] = vy[count];
    } else {
      xs[i] = x;
      ys[i] = y;
      if (Math.abs(y - 448) <= 8 && Math.abs(x - 256) <= 8) pool.hits++;
    }
  }
  pool.count = count;
}

/**
 * The same loop on arrays that are constants of its closure. Only when V8 knows the arrays does it drop the loads of their
 * addresses and lengths, which about halves the time. For `advanceAndCull` it does so if it happens to inline it.
 */
function closeOver(pool: Pool): () => void {
  const { x: xs, y: ys, vx, vy } = pool;
  return () => {
    let { count } = pool;
    for (let i = count - 1; i >= 0; i--) {
      const x = xs[i] + vx[i];
      const y = ys[i] + vy[i];
      if (Math.abs(x - 256) > 292 || Math.abs(y - 256) > 292) {
        count--;
        xs[i] = xs[count];
        ys[i] = ys[count];
        vx[i] = vx[count];
        vy[i] = vy[count];
      } else {
        xs[i] = x;
        ys[i] = y;
        if (Math.abs(y - 448) <= 8 && Math.abs(x - 256) <= 8) pool.hits++;
      }
    }
    pool.count = count;
  };
}

function fireRing(pool: Pool, gun: ReturnType<typeof fountain>, tick: number): void {
  const { x, y, vx, vy } = pool;
  for (let way = 0; way < gun.ways; way++) {
    const angle = (((tick * gun.turn + (360 / gun.ways) * way) % 360) * Math.PI) / 180;
    const i = pool.count++;
    x[i] = gun.x;
    y[i] = gun.y;
    vx[i] = gun.speed * Math.sin(angle);
    vy[i] = -gun.speed * Math.cos(angle);
  }
}

/** One contestant for each form of the loop, so that the faster counts. */
export function typedChurn(n: number): Contestant[] {
  const gun = fountain(n);
  return ['argument', 'closure'].map((form) => {
    const [x, y, vx, vy] = Array.from({ length: 4 }, () => new Float64Array(n * 2));
    const pool: Pool = { x, y, vx, vy, count: 0, hits: 0 };
    const advance = form === 'closure' ? closeOver(pool) : () => advanceAndCull(pool);
    let ticks = 0;
    const tick = (): void => {
      advance();
      fireRing(pool, gun, ticks++);
    };
    const sorted = (column: Float64Array): Float64Array => column.slice(0, pool.count).sort();
    return contestantFromTick(`typed-arrays/${form}`, tick, () => (pool.hits > 0 ? [...sorted(x), ...sorted(y)] : []));
  });
}
