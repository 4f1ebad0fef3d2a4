/** The scenes that every contestant plays. */
import { cosDeg, Random, sinDeg } from 'hantei';

export const FIELD = 512;
export const PLAYER = { x: 256, y: 448 };
/** Sides of the square hit boxes. */
export const SIZE = { player: 8, shot: 8, enemy: 32 };

export interface Bodies {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
}

/** Bodies that drift and wrap for ever. */
export interface Scene {
  readonly bullets: Bodies;
  readonly shots: Bodies;
  readonly enemies: Bodies;
}

function scatter(random: Random, count: number): Bodies {
  const [x, y, vx, vy] = Array.from({ length: 4 }, () => new Float64Array(count));
  for (let i = 0; i < count; i++) {
    const direction = random.next() * 360;
    const speed = 1 + random.next() * 2;
    x[i] = random.next() * FIELD;
    y[i] = random.next() * FIELD;
    vx[i] = speed * sinDeg(direction);
    vy[i] = speed * cosDeg(direction);
  }
  return { x, y, vx, vy };
}

export function makeScene(bullets: number, shots: number, enemies: number): Scene {
  const random = new Random(1);
  return { bullets: scatter(random, bullets), shots: scatter(random, shots), enemies: scatter(random, enemies) };
}

/** Every x and then every y, for each group in turn. */
export function positions({ bullets, shots, enemies }: Scene): number[] {
  return [bullets, shots, enemies].flatMap(({ x, y }) => [...x, ...y]);
}

/** A gun that fires a turning ring in every tick, so that about `n` bullets are alive once the field has filled. */
export function fountain(n: number): {
  x: number;
  y: number;
  ways: number;
  speed: number;
  turn: number;
  margin: number;
} {
  // The mean flight from the middle until a bullet is beyond the margin takes 131 ticks.
  return { x: 256, y: 256, ways: Math.round(n / 131), speed: 2.5, turn: 7.31, margin: 32 };
}
