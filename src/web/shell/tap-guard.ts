import type { Clock } from '../loop/clock.ts';

const LEAST_MS = 1000;
/** Taps that follow one another sooner than this are the same burst. */
const BURST_MS = 500;

/** Keeps a player who is still tapping fire when the results appear from choosing anything on them. */
export class TapGuard {
  private opened = -Infinity;
  private lastTap = -Infinity;

  constructor(private readonly clock: Clock) {}

  /** A tap during play. */
  note(): void {
    this.lastTap = this.clock.now();
  }

  /** The results have just appeared. */
  open(): void {
    this.opened = this.clock.now();
  }

  /** Whether to ignore a press of one of the ship's buttons: at first always, then until the tapping has stopped. */
  swallowsButton(): boolean {
    if (this.clock.now() - this.opened < LEAST_MS) this.note();
    return this.swallowsClick();
  }

  /** A finger or a mouse aims at a row, so it is ignored only in a burst that began during play. */
  swallowsClick(): boolean {
    if (this.clock.now() - this.lastTap >= BURST_MS) return false;
    this.note();
    return true;
  }
}
