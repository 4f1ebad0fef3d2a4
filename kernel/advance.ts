// AssemblyScript. src/sim/kernel/twin.ts does the same in JavaScript, and src/sim/kernel/simd.ts lays out the memory.
//
// The tests look only at the upper halves of the doubles. Read as floats those are in the same order as the doubles
// themselves, and NaN stays NaN, so one shuffle lets each comparison cover four slots. Cutting off the lower half can
// only make two values equal, which every test here counts as a reason to list the slot.

/** Stores four coordinates' sums with their velocities, and returns the sums' upper halves. */
function moveFour(at: usize, velocities: usize, later: bool): v128 {
  // The offsets must be literals to become part of the instructions.
  const first = later
    ? f64x2.add(v128.load(at, 32), v128.load(velocities, 32))
    : f64x2.add(v128.load(at), v128.load(velocities));
  const second = later
    ? f64x2.add(v128.load(at, 48), v128.load(velocities, 48))
    : f64x2.add(v128.load(at, 16), v128.load(velocities, 16));
  if (later) {
    v128.store(at, first, 32);
    v128.store(at, second, 48);
  } else {
    v128.store(at, first);
    v128.store(at, second, 16);
  }
  return v128.shuffle<f32>(first, second, 1, 3, 5, 7);
}

function upperHalf(at: usize): v128 {
  return v128.load32_splat(at, 4);
}

/**
 * Moves the slots from `from` up to `to` by their velocities, and lists those that end inside the near box or not
 * inside the safe box. An empty slot is at NaN, so it is never listed. Memory starts with the two boxes.
 * Returns how many were listed; the caller leaves room for all, and for a byte of marks for every 8.
 */
export function advance(from: i32, to: i32, list: usize, marks: usize, xs: usize, stride: usize): i32 {
  const nearLeft = upperHalf(0);
  const nearTop = upperHalf(8);
  const nearRight = upperHalf(16);
  const nearBottom = upperHalf(24);
  const safeLeft = upperHalf(32);
  const safeTop = upperHalf(40);
  const safeRight = upperHalf(48);
  const safeBottom = upperHalf(56);

  // First a bit for each slot, without a branch: a few in a hundred are listed, too many for the processor to predict.
  const whole = (to - from) & ~7;
  let at = xs + ((<usize>from) << 3);
  let mark = marks;
  for (const end = at + ((<usize>whole) << 3); at < end; at += 64) {
    const ys = at + stride;
    const vxs = ys + stride;
    const vys = vxs + stride;
    let x = moveFour(at, vxs, false);
    let y = moveFour(ys, vys, false);
    const first = listed(x, y, nearLeft, nearTop, nearRight, nearBottom, safeLeft, safeTop, safeRight, safeBottom);
    x = moveFour(at, vxs, true);
    y = moveFour(ys, vys, true);
    const second = listed(x, y, nearLeft, nearTop, nearRight, nearBottom, safeLeft, safeTop, safeRight, safeBottom);
    store<u8>(mark++, i32x4.bitmask(first) | (i32x4.bitmask(second) << 4));
  }
  store<u64>(mark, 0);

  // The last few go one at a time, since the slots after them must not move.
  for (let i = 0; i < ((to - from) & 7); i++, at += 8) {
    store<f64>(at, load<f64>(at) + load<f64>(at + stride * 2));
    store<f64>(at + stride, load<f64>(at + stride) + load<f64>(at + stride * 3));
    const x = upperHalf(at);
    const y = upperHalf(at + stride);
    const last = listed(x, y, nearLeft, nearTop, nearRight, nearBottom, safeLeft, safeTop, safeRight, safeBottom);
    store<u8>(mark, load<u8>(mark) | ((i32x4.bitmask(last) & 1) << i));
  }

  let next = list;
  for (let word = marks, slot = from; word <= mark; word += 8, slot += 64) {
    for (let bits = load<u64>(word); bits !== 0; bits &= bits - 1, next += 4) store<i32>(next, slot + <i32>ctz(bits));
  }
  return <i32>((next - list) >> 2);
}

// prettier-ignore
function listed(
  x: v128, y: v128,
  nearLeft: v128, nearTop: v128, nearRight: v128, nearBottom: v128,
  safeLeft: v128, safeTop: v128, safeRight: v128, safeBottom: v128,
): v128 {
  const nearAcross = v128.and(f32x4.le(nearLeft, x), f32x4.le(x, nearRight));
  const nearDown = v128.and(f32x4.le(nearTop, y), f32x4.le(y, nearBottom));
  const edgeAcross = v128.or(f32x4.le(x, safeLeft), f32x4.le(safeRight, x));
  const edgeDown = v128.or(f32x4.le(y, safeTop), f32x4.le(safeBottom, y));
  return v128.or(v128.and(nearAcross, nearDown), v128.or(edgeAcross, edgeDown));
}
