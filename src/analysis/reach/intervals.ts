/** A set of numbers as sorted closed intervals: from, to, from, to... Sets are immutable, so they can be shared. */
export type Intervals = readonly number[];

export const NONE: Intervals = [];

/** The distance from `x` to the set's nearest edge: negative if outside. The ends of `whole` are not edges. */
export function depthIn(set: Intervals, x: number, whole: Intervals): number {
  let depth = -Infinity;
  for (let i = 0; i < set.length; i += 2) {
    const before = set[i] <= whole[0] ? Infinity : x - set[i];
    const after = set[i + 1] >= whole[1] ? Infinity : set[i + 1] - x;
    depth = Math.max(depth, Math.min(before, after));
    if (before < 0) break;
  }
  return depth;
}

/** The set minus the interval from `from` to `to`. The cut points stay in the set, so that it remains closed. */
export function without(set: Intervals, from: number, to: number): Intervals {
  let first = 0;
  while (first < set.length && set[first + 1] < from) first += 2;
  if (first === set.length || set[first] > to) return set;
  let last = first;
  while (last + 2 < set.length && set[last + 2] <= to) last += 2;
  const rest = set.slice(0, first);
  if (set[first] < from) rest.push(set[first], from);
  if (set[last + 1] > to) rest.push(to, set[last + 1]);
  for (let i = last + 2; i < set.length; i++) rest.push(set[i]);
  return rest.length === 0 ? NONE : rest;
}

export function intersect(a: Intervals, b: Intervals): Intervals {
  if (a === b || a === NONE) return a;
  const both: number[] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const from = Math.max(a[i], b[j]);
    const to = Math.min(a[i + 1], b[j + 1]);
    if (from <= to) both.push(from, to);
    if (a[i + 1] < b[j + 1]) i += 2;
    else j += 2;
  }
  return both.length === 0 ? NONE : both;
}

/** Builds the union of several sets, each widened by its own amount. */
export class Union {
  private length = 0;
  private cells = new Float64Array(64);
  private spare = new Float64Array(64);

  add(set: Intervals, widening: number): void {
    const { cells, length } = this;
    if (set.length === 0) return;
    if (length === 2 && set[0] - widening >= cells[0] && set[set.length - 1] + widening <= cells[1]) return;
    if (this.spare.length < length + set.length) this.spare = new Float64Array(2 * (length + set.length));
    const merged = this.spare;
    let count = 0;
    for (let i = 0, j = 0; i < length || j < set.length;) {
      const old = j === set.length || (i < length && cells[i] <= set[j] - widening);
      const from = old ? cells[i++] : set[j++] - widening;
      const to = old ? cells[i++] : set[j++] + widening;
      if (count === 0 || from > merged[count - 1]) {
        merged[count++] = from;
        merged[count++] = to;
      } else if (to > merged[count - 1]) merged[count - 1] = to;
    }
    this.spare = cells;
    this.cells = merged;
    this.length = count;
  }

  /** Returns the union, clipped to the single interval `whole`, and resets the builder. */
  take(whole: Intervals): Intervals {
    const { cells, length } = this;
    this.length = 0;
    if (length === 0) return NONE;
    if (cells[0] <= whole[0] && cells[1] >= whole[1]) return whole;
    const set: number[] = [];
    for (let i = 0; i < length; i++) set.push(Math.max(whole[0], Math.min(whole[1], cells[i])));
    return set;
  }
}
