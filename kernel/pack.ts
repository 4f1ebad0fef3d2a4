// Packs a block of slots for the picture, as `Packer` in src/sim/kernel/packing.ts does. It reads up to 7 slots too many.
import { At, Column, Int, Pack } from '../src/sim/kernel/cells.ts';
import { Extra, Flag } from '../src/sim/store/layout.ts';
import { cellOf, columnOf, doubleAt, getInt, pairAt } from './memory.ts';

/** 1.5 × 2^23 steps, as a float. Adding it leaves whole steps in the low bits. */
function rounderFor(power: i32): v128 {
  return i32x4.splat(((150 + power) << 23) | 0x400000);
}

/** What is too large for the rounder, or NaN, comes out far beyond 16 bits. */
function toSteps(lengths: v128, rounder: v128, zero: v128): v128 {
  return i32x4.sub(f32x4.add(lengths, rounder), zero);
}

function floatsOfTwo(xs: usize, ys: usize): v128 {
  const across = f32x4.demote_f64x2_zero(v128.load(xs));
  return v128.shuffle<f32>(across, f32x4.demote_f64x2_zero(v128.load(ys)), 0, 4, 1, 5);
}

function stepsOfFour(xs: usize, ys: usize, rounder: v128, zero: v128): v128 {
  const first = toSteps(floatsOfTwo(xs, ys), rounder, zero);
  return i16x8.narrow_i32x4_s(first, toSteps(floatsOfTwo(xs + 16, ys + 16), rounder, zero));
}

/** Adding 1.5 × 2^52 leaves a whole number in the low bits of a double. */
function toTurns(degrees: v128, perDegree: v128): v128 {
  return f64x2.add(f64x2.mul(degrees, perDegree), f64x2.splat(6755399441055744.0));
}

function mix(sums: v128, words: v128, factor: v128): v128 {
  const product = i32x4.mul(v128.xor(sums, words), factor);
  return v128.xor(product, i32x4.shr_u(product, 15));
}

/** Two sets of sums, so that neither waits for its multiplications. */
function checksum(words: i32): i32 {
  const factor = i32x4.splat(Pack.Factor);
  let even = i32x4(1, 2, 3, 4);
  let odd = i32x4(5, 6, 7, 8);
  for (let at = 0; at < words * 4; at += 32) {
    even = mix(even, v128.load(at, At.Packed), factor);
    odd = mix(odd, v128.load(at, At.Packed + 16), factor);
  }
  const sums = i32x4.add(even, odd);
  const halves = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

export function packPlaces(table: usize, from: i32, count: i32, power: i32, x: i32, y: i32): i32 {
  const rounder = rounderFor(power);
  const centre = i32x4.add(rounder, i64x2.splat(((<i64>y) << 32) | (<u32>x)));
  const xs = columnOf(table, Column.X) + from * 8;
  const ys = columnOf(table, Column.Y) + from * 8;
  for (let at = 0; at < count * 4; at += 32) {
    v128.store(at, stepsOfFour(xs + at * 2, ys + at * 2, rounder, centre), At.Packed);
    v128.store(at, stepsOfFour(xs + at * 2 + 32, ys + at * 2 + 32, rounder, centre), At.Packed + 16);
  }
  return checksum(count);
}

/** Corrects the motion at the byte `to` of the block. Returns what `Pack.Posed` notes of the slot. */
function correctMotion(table: usize, slot: i32, to: usize, rounder: v128, tick: f64): i32 {
  const flags = <i32>load<u16>(columnOf(table, Column.Flags) + slot * 2);
  const index = load<i32>(columnOf(table, Column.Extra) + slot * 4);
  const extra = cellOf(getInt(Int.Heap), index);
  const tracked = index !== 0 && doubleAt(extra, Extra.Tracked) === tick;
  if (index === 0 || (!tracked && !(flags & Flag.EveryTick))) return 0;
  const facing = <i32>load<u8>(load<u16>(columnOf(table, Column.Kind) + slot * 2), At.Packed + Pack.Facings * 4);
  const direction = load<f64>(columnOf(table, Column.Direction) + slot * 8);
  const angle = doubleAt(extra, Extra.Rotation) + <f64>(facing & 1) * direction;
  const turn = tracked ? angle - doubleAt(extra, Extra.StartAngle) : 0;
  const both = f64x2.replace_lane(f64x2.splat(angle + <f64>(facing >> 1) * direction), 1, turn);
  const turns = toTurns(both, f64x2.splat(65536.0 / 360.0));
  const word = i16x8.extract_lane_u(turns, 0) | (i32x4.extract_lane(turns, 2) << 16) | Pack.Exact;
  store<i32>(to, word, At.Packed + 4);
  if (tracked) {
    const place = pairAt(columnOf(table, Column.X) + slot * 8, columnOf(table, Column.Y) + slot * 8);
    const way = f32x4.demote_f64x2_zero(f64x2.sub(place, v128.load(cellOf(extra, Extra.StartX))));
    const steps = toSteps(way, rounder, rounder);
    v128.store32_lane(to, i16x8.narrow_i32x4_s(steps, steps), 0, At.Packed);
  }
  return flags;
}

export function packMotions(table: usize, from: i32, count: i32, power: i32, turns: i32, tick: i32): i32 {
  const rounder = rounderFor(power);
  const perDegree = f64x2.splat(turns ? 65536.0 / 360.0 : 0);
  const lowHalves = i32x4.splat(0xffff);
  const vxs = columnOf(table, Column.Vx) + from * 8;
  const vys = columnOf(table, Column.Vy) + from * 8;
  // Where nothing turns, a column that is read anyway stands in for the directions.
  const directions = turns ? columnOf(table, Column.Direction) + from * 8 : vxs;
  for (let at = 0; at < count * 8; at += 32) {
    const velocities = stepsOfFour(vxs + at, vys + at, rounder, rounder);
    const first = toTurns(v128.load(directions + at), perDegree);
    const second = toTurns(v128.load(directions + at, 16), perDegree);
    const angles = v128.and(v128.shuffle<f32>(first, second, 0, 2, 4, 6), lowHalves);
    v128.store(at, v128.shuffle<i32>(velocities, angles, 0, 4, 1, 5), At.Packed);
    v128.store(at, v128.shuffle<i32>(velocities, angles, 2, 6, 3, 7), At.Packed + 16);
  }
  const flags = columnOf(table, Column.Flags) + from * 2;
  const wanted = i16x8.splat(<i16>Flag.MayHavePose);
  let posed = 0;
  for (let i = 0; i < count; i += 8) {
    let bits = i16x8.bitmask(i16x8.ne(v128.and(v128.load(flags + i * 2), wanted), i16x8.splat(0)));
    for (bits &= 0xff >> max(0, i + 8 - count); bits !== 0; bits &= bits - 1)
      posed |= correctMotion(table, from + i + ctz(bits), (i + ctz(bits)) * 8, rounder, tick);
  }
  store<i32>(At.Packed + Pack.Posed * 4, posed);
  return checksum(count * 2);
}
