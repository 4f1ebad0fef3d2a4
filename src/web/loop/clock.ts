/** The source of frames and of time. Swap it to drive a game from a test or from a loop of your own. */
export interface Clock {
  /** Milliseconds from any fixed moment. */
  now(): number;
  /** Calls `frame` once, at the next frame, with that frame's time. Returns a function that cancels the call. */
  nextFrame(frame: (time: number) => void): () => void;
}

export const displayClock: Clock = {
  now: () => performance.now(),
  nextFrame(frame) {
    const request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  },
};
