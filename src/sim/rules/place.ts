import type { Pair } from '../definition.ts';
import { HanteiError, quote, unknownName } from '../errors.ts';
import { Time } from '../store/layout.ts';
import { warn } from '../warnings.ts';

/** No number in a game may be larger, so that no sum or product of them can overflow in a run of any length. */
export const LARGEST = 1e100;

interface Range {
  readonly min: number;
  readonly max: number;
  readonly whole?: boolean;
  readonly words: string;
}

export const ANY: Range = { min: -LARGEST, max: LARGEST, words: 'a finite number' };
export const NOT_NEGATIVE: Range = { min: 0, max: LARGEST, words: 'a number that is not negative' };
export const POSITIVE: Range = { min: Number.MIN_VALUE, max: LARGEST, words: 'a number above 0' };
export const FRACTION: Range = { min: 0, max: 1, words: 'a number from 0 to 1' };
export const COUNT: Range = { min: 0, max: Time.Never >> 1, whole: true, words: 'a whole number from 0 to 536870911' };

export function between(min: number, max: number): Range {
  return { min, max, whole: true, words: `a whole number from ${min} to ${max}` };
}

/**
 * A place in a definition, with checks that blame it. Definitions come from untyped code and from files, so nothing
 * about their form is taken on trust.
 */
export class Place {
  readonly path: string;
  readonly source: string | undefined;

  constructor(path: string, source?: string) {
    this.path = path;
    this.source = source;
  }

  /** The place of an object within this one. */
  enter(path: string, value: unknown): Place {
    const inner = new Place(path, this.source);
    const { source } = inner.object('it', value as { source?: unknown });
    return typeof source === 'string' ? new Place(path, source) : inner;
  }

  fail(reason: string): never {
    throw new HanteiError(this.path === '' ? reason : `${this.path}: ${reason}`, this.source);
  }

  warn(reason: string): void {
    warn(this.path === '' ? reason : `${this.path}: ${reason}`, this.source);
  }

  private reject(name: string, value: unknown, words: string): never {
    if (value === undefined) this.fail(`${name} is missing; it must be ${words}`);
    this.fail(`${name} must be ${words}, not ${typeof value === 'function' ? 'a function' : quote(value)}`);
  }

  number(name: string, value: unknown, range: Range = ANY): number {
    if (typeof value === 'number' && value >= range.min && value <= range.max) {
      // Adding 0 turns -0 into 0, as JSON does.
      if (!range.whole || Number.isInteger(value)) return value + 0;
    }
    const huge = range.max === LARGEST && Number.isFinite(value) && Math.abs(value as number) > LARGEST;
    this.reject(name, value, huge ? `no further from 0 than ${LARGEST}` : range.words);
  }

  pair(name: string, value: unknown, range: Range = ANY): Pair {
    if (!Array.isArray(value) || value.length !== 2) this.reject(name, value, 'a list of two numbers');
    return [this.number(name, value[0], range), this.number(name, value[1], range)];
  }

  text(name: string, value: unknown): string {
    return typeof value === 'string' ? value : this.reject(name, value, 'text');
  }

  flag(name: string, value: unknown, fallback = false): boolean {
    if (value === undefined) return fallback;
    return typeof value === 'boolean' ? value : this.reject(name, value, 'true or false');
  }

  list<T>(name: string, value: readonly T[] | undefined): readonly T[] {
    return Array.isArray(value) ? value : this.reject(name, value, 'a list');
  }

  object<T extends object>(name: string, value: T | undefined): T {
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
    this.reject(name, value, 'an object');
  }

  /** In the order of their names, so that nothing depends on the order that they were written in. */
  entries<T>(name: string, value: Readonly<Record<string, T>> | undefined): [string, T][] {
    return Object.entries(this.object(name, value ?? {})).sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /** The index of a name in a list of the known ones. */
  choice(what: string, value: unknown, known: readonly string[]): number {
    if (value === undefined) this.fail(`the ${what} is missing`);
    const index = known.indexOf(value as string);
    return index >= 0 ? index : this.fail(unknownName(what, value, known));
  }

  lookup<T>(what: string, name: unknown, known: ReadonlyMap<string, T>): T {
    if (name === undefined) this.fail(`the ${what} is missing`);
    return known.get(name as string) ?? this.fail(unknownName(what, name, known.keys()));
  }
}
