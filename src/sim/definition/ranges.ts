/** The ranges that a game's numbers must lie in. */
import { Time } from './time.ts';

/** No number in a game may be larger, so that no sum or product of them can overflow in a run of any length. */
export const LARGEST = 1e100;

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly whole?: boolean;
  /** As errors and the reference say it. */
  readonly words: string;
}

export const ANY: Range = { min: -LARGEST, max: LARGEST, words: 'a finite number' };
export const NOT_NEGATIVE: Range = { min: 0, max: LARGEST, words: 'a number that is not negative' };
export const POSITIVE: Range = { min: Number.MIN_VALUE, max: LARGEST, words: 'a number above 0' };
export const FRACTION: Range = { min: 0, max: 1, words: 'a number from 0 to 1' };
export const COUNT: Range = { min: 0, max: Time.Never >> 1, whole: true, words: 'a whole number from 0 to 536870911' };

/** Of a numeric command. Tools that keep it in a signed word write its upper half as negative. */
export const NUMERIC_ARGUMENT = between(-0x80000000, 0xffffffff);

/** The whole numbers from `min` to `max`. */
export function between(min: number, max: number): Range {
  return { min, max, whole: true, words: `a whole number from ${min} to ${max}` };
}

/** The numbers from `min` to `max`, fractions too. */
export function within(min: number, max: number): Range {
  return { min, max, words: `from ${min} to ${max}` };
}
