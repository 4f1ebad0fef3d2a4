/** Lists the ways in which today's JSON is more than an addition to what a release printed. */

const sortOf = (value: unknown): string => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);

/**
 * An object may gain fields, and all else must be equal. The values under a key in `varying`, such as a port or a file's
 * size, need only keep their form.
 */
export function compareJson(old: unknown, now: unknown, varying: readonly string[] = []): string[] {
  function compare(before: unknown, after: unknown, place: string, isExact: boolean): string[] {
    if (after === undefined) return [`${place}: is gone`];
    if (sortOf(before) !== sortOf(after)) return [`${place}: was ${sortOf(before)}, and is ${sortOf(after)}`];
    if (Array.isArray(before) && Array.isArray(after)) {
      if (isExact && before.length !== after.length) return [`${place}: had ${before.length}, and has ${after.length}`];
      const items = isExact ? before : before.slice(0, 1);
      return items.flatMap((item, i) => compare(item, after[i], `${place}[${i}]`, isExact));
    }
    if (sortOf(before) !== 'object')
      return !isExact || before === after ? [] : [`${place}: was ${before}, and is ${after}`];
    return Object.entries(before as object).flatMap(([key, value]) =>
      compare(value, (after as Record<string, unknown>)[key], `${place}.${key}`, isExact && !varying.includes(key)),
    );
  }
  return compare(old, now, '', true);
}
