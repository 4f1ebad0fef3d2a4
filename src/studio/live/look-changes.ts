/** A save runs many modules again, and they make new objects of what is mostly the same art. */
import { isRecord } from '../../formats/json.ts';
import { FUNCTION_MARK } from '../protocol.ts';

type Data = Record<string, unknown>;

/** Large parts of a look that name nothing else of the game, and may be left out. */
const SELF_CONTAINED = ['music', 'scenery', 'parts', 'particles', 'shaped'];

const isData = (value: unknown): value is Data =>
  Array.isArray(value) || (isRecord(value) && Object.getPrototypeOf(value) === Object.prototype);

function shared(now: unknown, old: unknown, done: Map<unknown, unknown>): unknown {
  if (now === old || !isData(now) || !isData(old) || Array.isArray(now) !== Array.isArray(old)) return now;
  if (done.has(now)) return done.get(now);
  done.set(now, now);
  const [keys, oldKeys] = [Object.keys(now), Object.keys(old)];
  const values = keys.map((key) => shared(now[key], old[key], done));
  const isSame =
    keys.length === oldKeys.length && keys.every((key, i) => key === oldKeys[i] && Object.is(values[i], old[key]));
  const result = isSame
    ? old
    : Array.isArray(now)
      ? values
      : Object.fromEntries(keys.map((key, i) => [key, values[i]]));
  done.set(now, result);
  return result;
}

/** Equal to `now`, but made of the objects of `old` where those are equal. What is kept by object is then found again. */
export function withOldParts<Value>(now: Value, old: Value): Value {
  return shared(now, old, new Map()) as Value;
}

const newItems = (now: unknown, old: unknown): unknown =>
  Array.isArray(now) && Array.isArray(old) ? now.filter((item, i) => item !== old[i]) : now;

/**
 * What the server must check of a look that is `withOldParts`. A whole one can be megabytes, so this leaves out the figures
 * and other large parts that it shares with a good one.
 */
export function partsToCheck(now: unknown, old?: unknown): unknown {
  if (typeof now === 'function') return FUNCTION_MARK;
  if (!isData(now)) return now;
  const before = isData(old) ? old : {};
  if (Array.isArray(now)) return now.map((item, i) => partsToCheck(item, before[i]));
  const entries = Object.entries(now).map(([key, value]) => {
    const earlier = before[key];
    if (key === 'draw' && Array.isArray(value)) return [key, newItems(value, earlier)];
    if (key === 'frames' && Array.isArray(value) && Array.isArray(earlier))
      return [key, value.map((figures, i) => newItems(figures, earlier[i]))];
    if (value === earlier && SELF_CONTAINED.includes(key)) return [key, undefined];
    return [key, partsToCheck(value, earlier)];
  });
  return Object.fromEntries(entries);
}
