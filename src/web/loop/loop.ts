import { DEFAULT_TICK_RATE } from '../../sim/definition/time.ts';
import type { Clock } from './clock.ts';

/** After a longer gap between frames the game carries on where it was: the player saw none of that time. */
const LONGEST_GAP_MS = 250;
/** Ticks that are still owed after this much work in one frame are dropped, so a heavy game slows and never freezes. */
const WORK_BUDGET_MS = 50;
const RATE_WINDOW_MS = 500;

export interface LoopClient {
  /** Once a frame, before its ticks, also while paused. */
  poll(time: number): void;
  tick(): void;
  /** `moment` runs from 0, the start of the last tick, to 1, its end. */
  draw(moment: number): void;
}

/** Turns frames at any rate into ticks at a fixed one. */
export class Loop {
  /** Ticks a second at speed 1. */
  tickRate = DEFAULT_TICK_RATE;
  speed = 1;
  /** While paused, frames are still polled and drawn. */
  paused = false;
  /** Frames a second, lately. */
  frameRate = 0;

  /** Ticks of time that have passed since the last tick ran. */
  private owed = 0;
  private lastTime: number | undefined;
  private windowMs = 0;
  private windowFrames = 0;
  private cancel: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly client: LoopClient,
  ) {}

  /** A tick may stop the loop, by unmounting the game. */
  private get running(): boolean {
    return this.cancel !== undefined;
  }

  start(): void {
    this.cancel ??= this.clock.nextFrame(this.frame);
  }

  stop(): void {
    this.cancel?.();
    this.cancel = this.lastTime = undefined;
  }

  /** Forgets the time since the last frame, which a hidden tab can make as long as it likes. */
  skipGap(): void {
    this.lastTime = undefined;
  }

  private readonly frame = (time: number): void => {
    this.cancel = this.clock.nextFrame(this.frame);
    const elapsed = Math.max(0, time - (this.lastTime ?? time));
    this.lastTime = time;
    this.measure(elapsed);
    this.client.poll(time);
    if (!this.paused) this.runTicks(Math.min(elapsed, LONGEST_GAP_MS));
    if (this.running) this.client.draw(this.paused ? 1 : this.owed);
  };

  private runTicks(elapsed: number): void {
    this.owed += (elapsed * this.tickRate * this.speed) / 1000;
    const deadline = this.clock.now() + WORK_BUDGET_MS;
    while (this.owed >= 1 && this.running && !this.paused) {
      this.owed -= 1;
      this.client.tick();
      if (this.clock.now() > deadline) break;
    }
    this.owed %= 1;
  }

  private measure(elapsed: number): void {
    if (elapsed === 0) return;
    this.windowMs += elapsed;
    this.windowFrames += 1;
    if (this.windowMs < RATE_WINDOW_MS) return;
    this.frameRate = (1000 * this.windowFrames) / this.windowMs;
    this.windowMs = this.windowFrames = 0;
  }
}
