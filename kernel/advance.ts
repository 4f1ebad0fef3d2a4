// AssemblyScript. src/sim/kernel/twin.ts does the same in JavaScript, and src/sim/kernel/simd.ts lays out the memory.

/** Appends a slot and the place that it came from to the list of those found. */
function report(list: usize, count: i32, slot: i32, x: f64, y: f64): i32 {
  const entry = list + <usize>count * 24;
  store<f64>(entry, <f64>slot);
  store<f64>(entry, x, 8);
  store<f64>(entry, y, 16);
  return count + 1;
}

/**
 * Moves the slots from `from` up to `to` by their velocities, and lists those that end inside the near box or not
 * inside the safe box. An empty slot is at NaN, so it is never listed. `from` and `to` are even.
 * Memory starts with the two boxes. Returns how many were listed; the caller leaves room for all.
 */
export function advance(from: i32, to: i32, list: usize, xs: usize, stride: usize): i32 {
  const nearX = v128.load64_splat(0);
  const nearY = v128.load64_splat(8);
  const nearWidth = v128.load64_splat(16);
  const nearHeight = v128.load64_splat(24);
  const safeX = v128.load64_splat(32);
  const safeY = v128.load64_splat(40);
  const safeWidth = v128.load64_splat(48);
  const safeHeight = v128.load64_splat(56);
  let count = 0;

  for (let slot = from; slot < to; slot += 2) {
    const at = xs + ((<usize>slot) << 3);
    const x0 = v128.load(at);
    const y0 = v128.load(at + stride);
    const x = f64x2.add(x0, v128.load(at + stride * 2));
    const y = f64x2.add(y0, v128.load(at + stride * 3));
    v128.store(at, x);
    v128.store(at + stride, y);
    const near = v128.and(
      f64x2.le(f64x2.abs(f64x2.sub(x, nearX)), nearWidth),
      f64x2.le(f64x2.abs(f64x2.sub(y, nearY)), nearHeight),
    );
    const atEdge = v128.or(
      f64x2.ge(f64x2.abs(f64x2.sub(x, safeX)), safeWidth),
      f64x2.ge(f64x2.abs(f64x2.sub(y, safeY)), safeHeight),
    );
    const lanes = i64x2.bitmask(v128.or(near, atEdge));
    if (lanes !== 0) {
      if (lanes & 1) count = report(list, count, slot, f64x2.extract_lane(x0, 0), f64x2.extract_lane(y0, 0));
      if (lanes & 2) count = report(list, count, slot + 1, f64x2.extract_lane(x0, 1), f64x2.extract_lane(y0, 1));
    }
  }
  return count;
}
