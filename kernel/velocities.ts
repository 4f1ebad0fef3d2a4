// Works out velocities from direction, speed and drift, as `updateVelocity` does, for two objects at a time.
import { At, Batch, Column, Constant } from '../src/sim/kernel/cells.ts';
import { Extra } from '../src/sim/store/layout.ts';
import { cellOf, columnOf, pairAt, storePair } from './memory.ts';

/** Loading one takes a single instruction, and making it from a literal three. */
function constant(index: i32): v128 {
  return v128.load64_splat(At.Trig + index * 8);
}

/** The tail of the cosine's (0) or the sine's (1) Taylor series. */
// prettier-ignore
function series(q: v128, which: i32): v128 {
  return term(0, which, q, term(1, which, q, term(2, which, q, term(3, which, q,
    term(4, which, q, term(5, which, q, term(6, which, q, constant(Constant.Series + 14 + which))))))));
}

function term(index: i32, which: i32, q: v128, higher: v128): v128 {
  return f64x2.add(constant(Constant.Series + index * 2 + which), f64x2.mul(q, higher));
}

/** The same direction, small enough for the series. */
function reduced(degrees: f64): f64 {
  return Math.abs(degrees) < 1e9 ? degrees : degrees % 360;
}

/** Where the last heading of the slot at this offset is remembered. */
function headingOf(offset: usize): usize {
  return (offset & (Batch.Headings * 8 - 1)) * 3 + At.Headings;
}

function remember(table: usize, offset: usize, vector: v128): void {
  store<u64>(headingOf(offset), ~load<u64>(columnOf(table, Column.Direction) + offset));
  v128.store(headingOf(offset), vector, 8);
}

/** Returns the velocity, without its signs. */
function setVelocity(table: usize, offset: usize, extra: usize, vector: v128): v128 {
  const along = f64x2.mul(v128.load64_splat(columnOf(table, Column.Speed) + offset), vector);
  // One of the two may have just been written, and a load of both at once would wait for that.
  const velocity = f64x2.add(along, pairAt(cellOf(extra, Extra.DriftX), cellOf(extra, Extra.DriftY)));
  storePair(columnOf(table, Column.Vx) + offset, columnOf(table, Column.Vy) + offset, velocity);
  return v128.andnot(velocity, constant(Constant.Sign));
}

/** Whether the object's heading is remembered, as it is while only its speed or its drift changes. */
export function knowsHeading(table: usize, slot: i32): bool {
  return load<u64>(headingOf(slot * 8)) === ~load<u64>(columnOf(table, Column.Direction) + slot * 8);
}

/** Sets the velocity of such an object, and returns it without its signs. */
export function keepHeading(table: usize, slot: i32, extra: usize): v128 {
  return setVelocity(table, slot * 8, extra, v128.load(headingOf(slot * 8), 8));
}

/** Adds an object to the list, which takes the place of the near one, and returns the list's new end. */
export function listVelocity(end: usize, slot: i32, extra: usize): usize {
  store<usize>(end, slot * 8, At.Near);
  store<usize>(end, extra, At.Near + 4);
  return end + 8;
}

/** For each two listed objects: their angles from the nearest axis in radians, and how many quarter turns that axis is at. */
const ANGLES = At.Times;
const QUARTERS = At.Pairs;

function reduceDirections(directions: usize, end: usize): void {
  for (let at: usize = 0; at < end; at += 16) {
    let degrees = pairAt(directions + load<usize>(at, At.Near), directions + load<usize>(at, At.Near + 8));
    if (i64x2.bitmask(f64x2.ge(v128.andnot(degrees, constant(Constant.Sign)), constant(Constant.Large))))
      degrees = f64x2(reduced(f64x2.extract_lane(degrees, 0)), reduced(f64x2.extract_lane(degrees, 1)));
    const right = constant(Constant.RightAngle);
    const quarters = f64x2.floor(f64x2.add(f64x2.div(degrees, right), constant(Constant.Half)));
    v128.store(
      at,
      f64x2.mul(f64x2.sub(degrees, f64x2.mul(quarters, right)), constant(Constant.RadiansPerDegree)),
      ANGLES,
    );
    // The low bits hold the whole number, as in `intAt`.
    v128.store(at, f64x2.add(quarters, constant(Constant.ToInteger)), QUARTERS);
  }
}

/** Replaces the angles by the unit vector of the first of each two, and the quarters by that of the second. */
function makeVectors(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) {
    const r = v128.load(at, ANGLES);
    const q = f64x2.mul(r, r);
    const sin = f64x2.add(r, f64x2.mul(f64x2.mul(r, q), series(q, 1)));
    const cos = f64x2.add(constant(Constant.One), f64x2.mul(q, series(q, 0)));
    // The lowest bit swaps the two, and the next makes a sign.
    const quarters = v128.load(at, QUARTERS);
    const odd = i64x2.shl(quarters, 63);
    const swap = v128.and(v128.xor(sin, cos), i64x2.neg(i64x2.shr_u(odd, 63)));
    const sign = constant(Constant.Sign);
    const opposite = v128.and(i64x2.shl(quarters, 62), sign);
    const x = v128.xor(v128.xor(sin, opposite), swap);
    const y = v128.xor(v128.xor(cos, v128.xor(v128.xor(opposite, odd), sign)), swap);
    v128.store(at, v128.shuffle<f64>(x, y, 0, 2), ANGLES);
    v128.store(at, v128.shuffle<f64>(x, y, 1, 3), QUARTERS);
  }
}

function finish(table: usize, entry: usize, vector: v128): v128 {
  const offset = load<usize>(entry, At.Near);
  remember(table, offset, vector);
  return setVelocity(table, offset, load<usize>(entry, At.Near + 4), vector);
}

/**
 * Returns the greatest velocity along each axis. It has the arithmetic of `Heading.toVector`, in three loops that are short
 * enough for their rounds to overlap.
 */
export function updateVelocities(table: usize, end: usize): v128 {
  store<u64>(end, load<u64>(end, At.Near - 8), At.Near);
  reduceDirections(columnOf(table, Column.Direction), end);
  makeVectors(end);
  let step = f64x2.splat(0);
  for (let at: usize = 0; at < end; at += 16) {
    step = f64x2.pmax(step, finish(table, at, v128.load(at, ANGLES)));
    step = f64x2.pmax(step, finish(table, at + 8, v128.load(at, QUARTERS)));
  }
  return step;
}
