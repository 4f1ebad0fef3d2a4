// Packs a block of slots for the picture, as `packBlock` in src/sim/kernel/packing.ts does.
import { At, Column, Pack } from '../src/sim/kernel/cells.ts';
import { Flag } from '../src/sim/store/layout.ts';
import { columnOf } from './memory.ts';

/**
 * Two slots' x and y as whole steps. Adding `rounder` leaves those in the low bits of a float, and whatever is too large
 * for that, or NaN, comes out far beyond 16 bits.
 */
function stepsOfTwo(xs: usize, ys: usize, rounder: v128, zero: v128): v128 {
  const across = f32x4.demote_f64x2_zero(v128.load(xs));
  const down = f32x4.demote_f64x2_zero(v128.load(ys));
  return i32x4.sub(f32x4.add(v128.shuffle<f32>(across, down, 0, 4, 1, 5), rounder), zero);
}

function stepsOfFour(xs: usize, ys: usize, rounder: v128, zero: v128): v128 {
  return i16x8.narrow_i32x4_s(stepsOfTwo(xs, ys, rounder, zero), stepsOfTwo(xs + 16, ys + 16, rounder, zero));
}

/** Adding 1.5 × 2^52 leaves a whole number in the low bits of a double. */
function anglesOfTwo(at: usize, perDegree: v128): v128 {
  return f64x2.add(f64x2.mul(v128.load(at), perDegree), f64x2.splat(6755399441055744.0));
}

function mix(sum: v128, words: v128, factor: v128): v128 {
  const product = i32x4.mul(v128.xor(sum, words), factor);
  return v128.xor(product, i32x4.shr_u(product, 15));
}

function total(sums: v128): i32 {
  const halves = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

export function pack(table: usize, from: i32, count: i32, power: i32, x: i32, y: i32, turns: i32): i32 {
  const rounder = i32x4.splat(((150 + power) << 23) | 0x400000);
  const centre = i32x4.add(rounder, i64x2.splat(((<i64>y) << 32) | (<u32>x)));
  const perDegree = f64x2.splat(turns ? 65536.0 / 360.0 : 0);
  const factor = i32x4.splat(Pack.Factor);
  const lowHalves = i32x4.splat(0xffff);
  const special = i16x8.splat(<i16>Flag.MayHavePose);
  const stride = columnOf(table, Column.Y) - columnOf(table, Column.X);
  const flags = columnOf(table, Column.Flags) + from * 2;
  let at = columnOf(table, Column.X) + from * 8;
  // Where nothing turns, a column that is read anyway stands in for the directions.
  const toDirections = turns ? stride * 4 : stride * 2;
  let placeSums = i32x4(1, 2, 3, 4);
  let velocitySums = placeSums;
  let angleSums = i32x4(5, 6, 7, 8);
  let listed = 0;
  for (let i = 0; i < count; i += 4) {
    const places = stepsOfFour(at, at + stride, rounder, centre);
    const velocities = stepsOfFour(at + stride * 2, at + stride * 3, rounder, rounder);
    const first = anglesOfTwo(at + toDirections, perDegree);
    const second = anglesOfTwo(at + toDirections + 16, perDegree);
    const angles = v128.and(v128.shuffle<f32>(first, second, 0, 2, 4, 6), lowHalves);
    v128.store(i * 4, places, At.Packed);
    v128.store(i * 8, v128.shuffle<i32>(velocities, angles, 0, 4, 1, 5), At.Packed + Pack.Motions * 4);
    v128.store(i * 8, v128.shuffle<i32>(velocities, angles, 2, 6, 3, 7), At.Packed + Pack.Motions * 4 + 16);
    placeSums = mix(placeSums, places, factor);
    velocitySums = mix(velocitySums, velocities, factor);
    angleSums = mix(angleSums, angles, factor);
    at += 32;
  }
  for (let i = 0; i < count; i += 8) {
    let bits = i16x8.bitmask(i16x8.gt_s(v128.and(v128.load(flags + i * 2), special), i16x8.splat(0)));
    for (; bits !== 0; bits &= bits - 1) store<i32>(listed++ * 4, i + ctz(bits), At.Packed + Pack.Listed * 4);
  }
  store<i32>(At.Packed + Pack.PlaceSum * 4, total(placeSums));
  store<i32>(At.Packed + Pack.MotionSum * 4, total(i32x4.add(velocitySums, angleSums)));
  return listed;
}
