/** Whether two values hold the same data. It is quick for versions of a game, which share all that a save left alone. */
export function sameData(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  return (
    keys.length === others.length &&
    keys.every((key, i) => key === others[i] && sameData(Reflect.get(a, key), Reflect.get(b, key)))
  );
}
