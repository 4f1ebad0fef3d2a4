/** Long computations that can be stopped and taken up again. None of them reads a clock, so each is repeatable. */

/** It yields every millisecond or so. */
export type Work<Result = void> = Generator<void, Result, void>;

/** Hands out the numbers of jobs from 0, each to one of those who share them. */
export type Claim = () => number;

/** A loop that steps a world yields when this holds for the tick. */
export const isPause = (tick: number): boolean => (tick & 15) === 0;

/** Goes on until the work is done, which it says, or until `stop` holds. */
export function advance(work: Work<unknown>, stop: () => boolean): boolean {
  while (!work.next().done) if (stop()) return false;
  return true;
}
