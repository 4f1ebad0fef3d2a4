/** The source of frames and of time. Swap it to drive a game from a test or from a loop of your own. */
export interface Clock {
  /** Milliseconds from any fixed moment. */
  now(): number;
  /** Calls `frame` once, at the next frame, with that frame's time. Returns a function that cancels the call. */
  nextFrame(frame: (time: number) => void): () => void;
}

/** A clock for one loop. It has one request at a time, and so needs no new function for each frame. */
export function displayClock(): Clock {
  let request = 0;
  const cancel = (): void => cancelAnimationFrame(request);
  return {
    now: () => performance.now(),
    nextFrame(frame) {
      request = requestAnimationFrame(frame);
      return cancel;
    },
  };
}
