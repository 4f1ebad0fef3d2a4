/** Slow work that pauses often, so that it can be spread over frames. */
export type Steps<Result = void> = Generator<undefined, Result, undefined>;

/** Some browsers' clocks stand still for up to 100 ms, against tracking, so a slice's steps are bounded too. */
const MOST_STEPS_PER_MS = 100;
const BACKGROUND_SLICE_MS = 2;

/** Does all of the work now. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Works for about that long, and returns whether the work is done. */
export function runSlice(steps: Steps, ms: number): boolean {
  const until = performance.now() + ms;
  for (let left = ms * MOST_STEPS_PER_MS; left > 0 && performance.now() < until; left--)
    if (steps.next().done) return true;
  return false;
}

/** Does the work in slices between frames, or all that is left at once if the page is closed or `signal` aborts. */
export function inBackground(steps: Steps, signal: AbortSignal, onError: (error: unknown) => void): void {
  const listeners = new AbortController();
  const work = (event?: Event): void => {
    try {
      if (event ?? document.hidden) finish(steps);
      else if (!runSlice(steps, BACKGROUND_SLICE_MS)) return void setTimeout(work);
    } catch (error) {
      onError(error);
    }
    listeners.abort();
  };
  signal.addEventListener('abort', work, listeners);
  document.addEventListener('visibilitychange', work, listeners);
  addEventListener('pagehide', work, listeners);
  setTimeout(work);
}
