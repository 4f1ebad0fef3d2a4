import type { GameView } from '../web/host/game-view.ts';
import type { Mode, Modes } from '../web/host/modes.ts';
import type { Playback } from '../web/host/playback.ts';
import type { Control } from '../web/input/bindings.ts';
import type { Controls } from '../web/input/controls.ts';
import { loopOfTicks, type Loop, type Range } from './run/loop.ts';
import type { Take } from './run/take.ts';

export const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8];
/** Of each frame, in milliseconds. A seek that needs more goes on in the next, so the page never freezes. */
const SEEK_BUDGET = 100;
const SCOUT_BUDGET = { paused: 40, playing: 5 };

interface Parts {
  readonly modes: Pick<Modes, 'enter'>;
  readonly view: Pick<GameView, 'show' | 'afterTick' | 'afterJump'>;
  readonly playback: Playback;
  readonly controls: Pick<Controls, 'sample' | 'device'>;
}

/** The studio's mode. It moves the run on show through time: playing, seeking, looping, and flying the ship. */
export class Deck implements Mode {
  /** The ship follows the controls, and not the tape. */
  flying: boolean;
  loop: Loop | undefined;
  /** Time stands still for a replay on new content. */
  held = false;
  /** Called once a frame, after the world is drawn. */
  onFrame: (() => void) | undefined;

  private wantsPause: boolean;
  /** The tick that a seek has yet to reach. */
  private target: number | undefined;

  constructor(
    private readonly parts: Parts,
    public take: Take,
  ) {
    // A run that a reloaded page has brought back waits where it was.
    this.wantsPause = take.world.tick > 0;
    this.flying = !this.wantsPause;
    this.load(take);
  }

  get position(): number {
    return this.target ?? this.take.world.tick;
  }

  /** The tick counts between which play loops. */
  get range(): Range | undefined {
    return this.loop?.rangeIn(this.take);
  }

  set range(range: Range | undefined) {
    this.loop = range && loopOfTicks(range);
  }

  get paused(): boolean {
    return this.wantsPause;
  }

  get speed(): number {
    return this.parts.playback.speed;
  }

  /** Whether the ship is so in the ticks to come. */
  get invincible(): boolean {
    return this.take.tape.rest.invincible;
  }

  /** Puts a take on show, and goes on as before. */
  load(take: Take): void {
    const { parts, speed } = this;
    this.take = take;
    this.target = undefined;
    parts.modes.enter(this);
    parts.view.show(take.world);
    this.setSpeed(speed);
    this.setPaused(this.paused);
  }

  hold(held: boolean): void {
    this.settle();
    this.held = held;
    // Pausing draws the picture again, which takes time from the replay.
    if (!this.paused) this.setPaused(false);
  }

  setPaused(paused: boolean): void {
    this.wantsPause = paused;
    this.parts.playback.setPaused(paused || this.held);
  }

  togglePlay(): void {
    if (this.paused && this.position === this.take.curtain) this.jump(0);
    this.setPaused(!this.paused);
  }

  setSpeed(speed: number): void {
    this.parts.playback.setSpeed(speed);
  }

  shiftSpeed(way: -1 | 1): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + way] ?? this.speed);
  }

  /** Takes over the controls at the present tick, or hands them back to the tape and pauses. */
  setFlying(flying: boolean): void {
    this.flying = flying;
    if (flying && this.speed > 1) this.setSpeed(1);
    this.setPaused(!flying);
  }

  /** From the present tick on. */
  setInvincible(invincible: boolean): void {
    const { take } = this;
    this.settle();
    const beats = take.tape.slice(take.world.tick).map((beat) => ({ ...beat, invincible }));
    take.rewrite(beats, { input: 0, invincible });
  }

  /** Ends the boss's phase, or destroys all enemies, in the next tick. */
  skip(): void {
    const { take } = this;
    this.settle();
    take.rewrite([{ input: 0, invincible: this.invincible, skip: true }]);
    this.advance();
  }

  /** Goes to a tick count, and leaves the ship to the tape. */
  seek(tick: number): void {
    this.flying = false;
    this.jump(tick);
  }

  /** Like `seek`, but in the next frame: a pointer may move many times in one. */
  seekSoon(tick: number): void {
    this.flying = false;
    this.target = Math.max(0, tick);
  }

  step(ticks: number): void {
    this.flying = false;
    this.setPaused(true);
    if (ticks === 1 && this.target === undefined) this.advance();
    else this.jump(this.position + ticks);
  }

  home(): void {
    this.load(this.take);
    this.jump(this.range?.[0] ?? 0);
  }

  tick(): void {
    const { take, range, parts } = this;
    if (this.target !== undefined) return;
    if (range && this.position >= Math.min(range[1], take.limit) && range[0] < take.limit) return this.jump(range[0]);
    if (this.flying) take.record({ input: parts.controls.sample(take.game.player), invincible: this.invincible });
    const moved = this.advance();
    if (!moved || (this.position === take.curtain && !range)) this.setPaused(true);
  }

  /** The keyboard has the studio's own keys; a gamepad's start button takes over and hands back. */
  press(action: Control): void {
    if (action === 'pause' && this.parts.controls.device === 'gamepad') this.setFlying(this.paused || !this.flying);
  }

  /** A run that is only watched plays on, so that a loop can be edited from another window. */
  interrupt(): void {
    if (this.flying) this.setPaused(true);
  }

  frame(): void {
    const { take, paused } = this;
    if (this.target !== undefined) this.jump(this.target);
    // In flight the future changes with every key, and the frames are needed for play.
    else if (!this.held && (paused || !this.flying || take.tape.beats.length === 0))
      take.scout(this.parts.playback.deadline(SCOUT_BUDGET[paused ? 'paused' : 'playing']));
    this.onFrame?.();
  }

  private advance(): boolean {
    // Even in flight, a surge of shots is followed to its end before it is drawn.
    if (this.take.log.surging) this.take.scout(() => true);
    const moved = this.take.advance();
    if (moved) this.parts.view.afterTick();
    return moved;
  }

  /** The ticks on the way are neither seen nor heard. */
  private jump(tick: number): void {
    const target = Math.max(0, Math.min(this.take.limit, Math.round(tick)));
    this.target = this.take.seek(target, this.parts.playback.deadline(SEEK_BUDGET)) ? undefined : target;
    if (this.target === undefined) this.parts.view.afterJump();
  }

  /** Finishes a seek, for work that must start from where it leads. */
  private settle(): void {
    while (this.target !== undefined) this.jump(this.target);
  }
}
