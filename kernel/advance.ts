// AssemblyScript. src/sim/kernel/twin.ts does the same in JavaScript, and src/sim/kernel/simd.ts lays out the memory.
//
// The tests look only at the upper halves of the doubles. Read as floats those are in the same order as the doubles
// themselves, and NaN stays NaN, so one shuffle lets each comparison cover four slots. Cutting off the lower half can
// only make two values equal, which every test here counts as a reason to list the slot.

/** Adds the velocities to four coordinates, and returns their upper halves. */
function moveFour(at: usize, velocities: usize): v128 {
  const first = f64x2.add(v128.load(at), v128.load(velocities));
  const second = f64x2.add(v128.load(at, 16), v128.load(velocities, 16));
  v128.store(at, first);
  v128.store(at, second, 16);
  return v128.shuffle<f32>(first, second, 1, 3, 5, 7);
}

function moveOne(at: usize, velocity: usize): v128 {
  store<f64>(at, load<f64>(at) + load<f64>(velocity));
  return upperHalf(at);
}

function upperHalf(at: usize): v128 {
  return v128.load32_splat(at, 4);
}

/** Appends a slot for each bit, counting from `first`, and returns the new end of the list. */
function append(list: usize, first: i32, bits: u64): usize {
  const end = list + ((<usize>popcnt(bits)) << 2);
  // Four at a time, wanted or not. There are seldom more, so the processor can predict the loop.
  do {
    store<i32>(list, first + <i32>ctz(bits));
    store<i32>(list, first + <i32>ctz((bits &= bits - 1)), 4);
    store<i32>(list, first + <i32>ctz((bits &= bits - 1)), 8);
    store<i32>(list, first + <i32>ctz((bits &= bits - 1)), 12);
    bits &= bits - 1;
    list += 16;
  } while (bits !== 0);
  return end;
}

/**
 * Moves the slots from `from` up to `to` by their velocities, and lists those that end inside the near box or not
 * inside the safe box. An empty slot is at NaN, so it is never listed. Memory starts with the two boxes.
 * Returns how many were listed; the caller leaves room for all and four more.
 */
export function advance(from: i32, to: i32, list: usize, xs: usize, stride: usize): i32 {
  const nearLeft = upperHalf(0);
  const nearTop = upperHalf(8);
  const nearRight = upperHalf(16);
  const nearBottom = upperHalf(24);
  const safeLeft = upperHalf(32);
  const safeTop = upperHalf(40);
  const safeRight = upperHalf(48);
  const safeBottom = upperHalf(56);
  const whole = to - ((to - from) & 3);
  let next = list;
  let at = xs + ((<usize>from) << 3);

  for (let slot = from; slot < whole; slot += 64) {
    // A bit for each of 64 slots, with no branch: a few in a hundred are listed, too many to predict.
    const count = min(64, whole - slot);
    const end = at + ((<usize>count) << 3);
    let bits: u64 = 0;
    do {
      const x = moveFour(at, at + stride * 2);
      const y = moveFour(at + stride, at + stride * 3);
      const four = listed(x, y, nearLeft, nearTop, nearRight, nearBottom, safeLeft, safeTop, safeRight, safeBottom);
      bits = rotr<u64>(bits | (<u64>i32x4.bitmask(four)), 4);
      at += 32;
    } while (at < end);
    next = append(next, slot, rotl<u64>(bits, <u64>count));
  }

  // The last few go one at a time, since the slots after them must not move.
  for (let slot = whole; slot < to; slot++, at += 8) {
    const x = moveOne(at, at + stride * 2);
    const y = moveOne(at + stride, at + stride * 3);
    const one = listed(x, y, nearLeft, nearTop, nearRight, nearBottom, safeLeft, safeTop, safeRight, safeBottom);
    next = append(next, slot, <u64>(i32x4.bitmask(one) & 1));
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
