import type { Clock } from '../loop/clock.ts';

/** For this long after the results appear, the ship's buttons are always ignored. */
const LEAST_MS = 1000;
/** Taps that follow one another sooner than this are the same burst. */
const BURST_MS = 500;

/** Keeps a player who is still tapping fire when the results appear from choosing anything on them. */
export class TapGuard {
  private resultsShownAt = -Infinity;
  private lastTap = -Infinity;

  constructor(private readonly clock: Pick<Clock, 'now'>) {}

  noteTap(): void {
    this.lastTap = this.clock.now();
  }

  noteResultsShown(): void {
    this.resultsShownAt = this.clock.now();
  }

  /** Whether to ignore a press of one of the ship's buttons: at first always, then until the tapping has stopped. */
  ignoresButton(): boolean {
    if (this.clock.now() - this.resultsShownAt < LEAST_MS) this.noteTap();
    return this.ignoresClick();
  }

  /** A finger or a mouse aims at a row, so it is ignored only in a burst that began during play. */
  ignoresClick(): boolean {
    if (this.clock.now() - this.lastTap >= BURST_MS) return false;
    this.noteTap();
    return true;
  }
}
