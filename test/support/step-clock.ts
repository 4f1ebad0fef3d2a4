import { beforeEach } from 'vitest';

/** In this file's tests a millisecond passes each time the clock is read, so a budget buys the same work on any machine. */
export function useStepClock() {
  beforeEach(() => {
    const real = Date.now;
    let now = 0;
    // Not a spy, which would keep a record of every call.
    Date.now = () => now++;
    return () => void (Date.now = real);
  });
}
