import type { Clock } from '../loop/clock.ts';
import type { Loop } from '../loop/loop.ts';
import type { Sound } from '../sound/types.ts';

/** Above this speed, sound is only noise. */
const FASTEST_AUDIBLE = 2;

interface Parts {
  readonly loop: Pick<Loop, 'paused' | 'speed' | 'tickRate' | 'skipGap'>;
  readonly clock: Pick<Clock, 'now'>;
  readonly sound: Pick<Sound, 'setPaused' | 'setMuted'>;
  /** Called whenever time is paused or let run, even if it was so already. */
  onPauseSet(): void;
}

/** Pause, speed and mute, which must reach the loop and the sound together. */
export class Playback {
  /** While this is set, `setPaused(false)` leaves time paused. */
  locked = false;
  private mutedByPlayer = false;

  constructor(private readonly parts: Parts) {}

  get paused(): boolean {
    return this.parts.loop.paused;
  }

  get speed(): number {
    return this.parts.loop.speed;
  }

  get tickRate(): number {
    return this.parts.loop.tickRate;
  }

  get muted(): boolean {
    return this.mutedByPlayer;
  }

  setPaused(paused: boolean): void {
    const { loop, sound } = this.parts;
    loop.paused = paused || this.locked;
    sound.setPaused(loop.paused);
    loop.skipGap();
    this.parts.onPauseSet();
  }

  setSpeed(speed: number): void {
    this.parts.loop.speed = speed;
    this.parts.sound.setMuted(this.muted || speed > FASTEST_AUDIBLE);
  }

  setMuted(muted: boolean): void {
    this.mutedByPlayer = muted;
    this.setSpeed(this.speed);
  }

  /** Gives a function that says whether this many milliseconds have passed, for work that is spread over frames. */
  deadline(milliseconds: number): () => boolean {
    const { clock } = this.parts;
    const end = clock.now() + milliseconds;
    return () => clock.now() > end;
  }
}
