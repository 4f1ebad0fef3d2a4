// Works out velocities from direction, speed and drift, as `updateVelocity` does, for two objects at a time.
import { At, Cell, Column } from '../src/sim/kernel/cells.ts';
import { Extra } from '../src/sim/store/layout.ts';
import { columnOf, pairAt, storePair } from './memory.ts';

/** The tail of the cosine's (0) or the sine's (8) Taylor series. */
// prettier-ignore
function series(q: v128, which: i32): v128 {
  return term(0, which, q, term(1, which, q, term(2, which, q, term(3, which, q,
    term(4, which, q, term(5, which, q, term(6, which, q, v128.load64_splat(At.Series + 112 + which))))))));
}

function term(index: i32, which: i32, q: v128, higher: v128): v128 {
  return f64x2.add(v128.load64_splat(At.Series + index * 16 + which), f64x2.mul(q, higher));
}

/** The same direction, small enough for the series. */
function reduced(degrees: f64): f64 {
  return Math.abs(degrees) < 1e9 ? degrees : degrees % 360;
}

/** Adds an object to the list, which takes the place of the near one, and returns the list's new end. */
export function listVelocity(end: usize, slot: i32, extra: usize): usize {
  store<usize>(end, slot * 8, At.Near);
  store<usize>(end, extra, At.Near + 4);
  return end + 8;
}

/** It has the arithmetic of `Heading.toVector`. The loop is short, so that the processor overlaps its rounds. */
export function updateVelocities(table: usize, end: usize): void {
  store<u64>(end, load<u64>(end, At.Near - 8), At.Near);
  const directions = columnOf(table, Column.Direction);
  const speeds = columnOf(table, Column.Speed);
  const vxs = columnOf(table, Column.Vx);
  const vys = columnOf(table, Column.Vy);
  let step = v128.load(Cell.StepX * 8);
  for (let at: usize = 0; at < end; at += 16) {
    const first = load<usize>(at, At.Near);
    const second = load<usize>(at, At.Near + 8);
    let degrees = pairAt(directions + first, directions + second);
    if (v128.any_true(f64x2.ge(f64x2.abs(degrees), f64x2.splat(1e9))))
      degrees = f64x2(reduced(f64x2.extract_lane(degrees, 0)), reduced(f64x2.extract_lane(degrees, 1)));
    const right = f64x2.splat(90);
    const quarters = f64x2.floor(f64x2.add(f64x2.div(degrees, right), f64x2.splat(0.5)));
    const r = f64x2.mul(f64x2.sub(degrees, f64x2.mul(quarters, right)), f64x2.splat(0.017453292519943295));
    const q = f64x2.mul(r, r);
    const sin = f64x2.add(r, f64x2.mul(f64x2.mul(r, q), series(q, 8)));
    const cos = f64x2.add(f64x2.splat(1), f64x2.mul(q, series(q, 0)));
    // The low bits hold the whole number, as in `intAt`.
    const whole = f64x2.add(quarters, f64x2.splat(6755399441055744.0));
    const zero = f64x2.splat(0);
    const even = i64x2.eq(i64x2.shl(whole, 63), zero);
    const ahead = i64x2.eq(i64x2.shl(i64x2.shr_u(whole, 1), 63), zero);
    const across = v128.bitselect(sin, cos, even);
    const down = v128.bitselect(f64x2.sub(zero, cos), sin, even);
    const speed = pairAt(speeds + first, speeds + second);
    const firstDrift = v128.load(load<usize>(at, At.Near + 4), Extra.DriftX * 8);
    const secondDrift = v128.load(load<usize>(at, At.Near + 12), Extra.DriftX * 8);
    const x = f64x2.mul(speed, v128.bitselect(across, f64x2.sub(zero, across), ahead));
    const y = f64x2.mul(speed, v128.bitselect(down, f64x2.sub(zero, down), ahead));
    const vx = f64x2.add(x, v128.shuffle<f64>(firstDrift, secondDrift, 0, 2));
    const vy = f64x2.add(y, v128.shuffle<f64>(firstDrift, secondDrift, 1, 3));
    storePair(vxs + first, vxs + second, vx);
    storePair(vys + first, vys + second, vy);
    step = f64x2.pmax(step, f64x2.pmax(f64x2.abs(vx), f64x2.abs(vy)));
  }
  v128.store(Cell.StepX * 8, step);
}
