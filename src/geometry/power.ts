/** Powers and logarithms that give the same bits on every engine, since they use only + - * and /. */

// ln 2 in two parts. The first has few enough bits that a whole multiple of it is exact.
const LN2_HIGH = 744261117 / 1073741824;
const LN2_LOW = 8.893134238886677e-10;

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let left = Math.abs(exponent), square = base; left > 0; left = Math.floor(left / 2), square *= square) {
    if (left % 2 === 1) result *= square;
  }
  return exponent < 0 ? 1 / result : result;
}

/** e to the power of x, the same on every engine. */
export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let sum = 1;
  for (let n = 15; n >= 1; n--) sum = 1 + (sum * rest) / n;
  // In two halves, since the whole power of two may be out of range where the result is not.
  const half = Math.trunc(doublings / 2);
  return sum * wholePower(2, half) * wholePower(2, doublings - half);
}

/** The natural logarithm, the same on every engine. */
export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (!(x > 0)) return NaN;
  if (x === Infinity) return x;
  let doublings = 0;
  let near1 = x;
  for (; near1 > Math.SQRT2; near1 /= 2) doublings++;
  for (; near1 < Math.SQRT1_2; near1 *= 2) doublings--;
  const s = (near1 - 1) / (near1 + 1);
  let sum = 0;
  for (let n = 23; n >= 1; n -= 2) sum = 1 / n + sum * s * s;
  return doublings * LN2_HIGH + (2 * s * sum + doublings * LN2_LOW);
}

/** A power, the same on every engine. Whole exponents use multiplication alone. */
export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
}
