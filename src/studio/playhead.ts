import type { GameView } from '../web/host/game-view.ts';
import type { Mode, Modes } from '../web/host/modes.ts';
import type { Playback } from '../web/host/playback.ts';
import type { Control } from '../web/input/bindings.ts';
import type { Flight } from './flight.ts';
import { loopOfTicks, type LoopRegion, type Range } from './run/loop-region.ts';
import type { SeekableRun } from './run/seekable-run.ts';

export const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8];
/** Milliseconds of each frame. A seek that needs more goes on in the next, so the page never freezes. */
const SEEK_BUDGET = 100;
const LOOK_AHEAD_BUDGET = { paused: 40, playing: 5 };
/** Milliseconds after a replay in which nothing is played ahead, so that its picture gets to the screen first. */
const REST = 50;

interface Parts {
  readonly modes: Pick<Modes, 'enter'>;
  readonly view: Pick<GameView, 'show' | 'afterTick' | 'afterJump' | 'redraw'>;
  readonly playback: Playback;
  readonly flight: Flight;
}

/** The studio's mode. It moves the run on show through time: playing, seeking, looping, and flying the ship. */
export class Playhead implements Mode {
  /** The ship follows the controls, and not the recorded inputs. */
  flying: boolean;
  loop: LoopRegion | undefined;
  /** Time stands still while the session replays the run on a new version of the game. */
  replaying = false;
  /** Called once a frame, after the world is drawn. */
  onFrame: (() => void) | undefined;

  private wantsPause: boolean;
  /** The tick that a seek has yet to reach. */
  private target: number | undefined;
  private hasRested = (): boolean => true;

  constructor(
    private readonly parts: Parts,
    public run: SeekableRun,
  ) {
    // A run that a reloaded page has brought back waits where it was.
    this.wantsPause = run.world.tick > 0;
    this.flying = !this.wantsPause;
    this.load(run);
  }

  /** Another name for `run`, kept because the manual gives `hantei.deck.take.world` for the browser's console. */
  get take(): SeekableRun {
    return this.run;
  }

  /** The tick count on show, or the one that a seek is on its way to. */
  get position(): number {
    return this.target ?? this.run.world.tick;
  }

  /** The tick counts between which play loops. */
  get range(): Range | undefined {
    return this.loop?.rangeIn(this.run);
  }

  set range(range: Range | undefined) {
    this.loop = range && loopOfTicks(range);
  }

  get flight(): Flight {
    return this.parts.flight;
  }

  get paused(): boolean {
    return this.wantsPause;
  }

  get speed(): number {
    return this.parts.playback.speed;
  }

  /** Whether the ship is invincible in the ticks that are not recorded yet. */
  get invincible(): boolean {
    return this.run.track.idle.invincible;
  }

  /** Puts a run on show, at the same speed and as paused as before. */
  load(run: SeekableRun): void {
    const { parts, speed } = this;
    this.run = run;
    this.target = undefined;
    parts.modes.enter(this);
    parts.view.show(run.world);
    this.setSpeed(speed);
    this.setPaused(this.paused);
  }

  setReplaying(replaying: boolean): void {
    this.finishSeek();
    this.replaying = replaying;
    this.hasRested = this.parts.playback.deadline(REST);
    // Pausing draws the picture again, which takes time from the replay.
    if (!this.paused) this.setPaused(false);
  }

  setPaused(paused: boolean): void {
    this.wantsPause = paused;
    this.parts.playback.setPaused(paused || this.replaying);
  }

  togglePlay(): void {
    if (this.paused && this.position === this.run.stopTick) this.jump(0);
    this.setPaused(!this.paused);
  }

  setSpeed(speed: number): void {
    this.parts.playback.setSpeed(speed);
  }

  shiftSpeed(way: -1 | 1): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + way] ?? this.speed);
  }

  /** Takes over the controls at the present tick, or hands them back to the recorded inputs and pauses. */
  setFlying(flying: boolean): void {
    this.flying = flying;
    if (flying && this.speed > 1) this.setSpeed(1);
    this.setPaused(!flying);
  }

  /** From the present tick on. */
  setInvincible(invincible: boolean): void {
    const { run } = this;
    this.finishSeek();
    const inputs = run.track.slice(run.world.tick).map((entry) => ({ ...entry, invincible }));
    run.rewrite(inputs, { input: 0, invincible });
  }

  /** Ends the boss's phase, or destroys all enemies, in the next tick. */
  skip(): void {
    const { run } = this;
    this.finishSeek();
    run.rewrite([{ input: 0, invincible: this.invincible, skip: true }]);
    this.advance();
  }

  /** Goes to a tick count, and leaves the ship to the recorded inputs. */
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
    this.load(this.run);
    this.jump(this.range?.[0] ?? 0);
  }

  tick(): void {
    const { run, range, parts } = this;
    if (this.target !== undefined) return;
    if (range && this.position >= Math.min(range[1], run.limit) && range[0] < run.limit) return this.jump(range[0]);
    if (this.flying) {
      const input = parts.flight.sample(run.world);
      if (input === undefined) return this.giveUp();
      run.record({ input, invincible: this.invincible });
    }
    const moved = this.advance();
    if (!moved || (this.position === run.stopTick && !range)) this.setPaused(true);
  }

  /** The keyboard has the studio's own keys; a gamepad's start button takes over and hands back. */
  press(action: Control): void {
    if (action === 'pause' && this.parts.flight.byGamepad) this.setFlying(this.paused || !this.flying);
  }

  /** A run that is only watched plays on, so that a loop can be edited from another window. */
  interrupt(): void {
    if (this.flying) this.setPaused(true);
  }

  frame(): void {
    const { run, paused } = this;
    if (this.target !== undefined) this.jump(this.target);
    else if (!this.replaying && this.hasRested()) this.workAhead();
    this.parts.flight.update(run.game, run.world, this.flying && !paused);
    this.onFrame?.();
  }

  private workAhead(): void {
    const { run, paused, parts } = this;
    const { log } = run;
    const outOfTime = parts.playback.deadline(LOOK_AHEAD_BUDGET[paused ? 'paused' : 'playing']);
    // While the author flies, each key changes the future, so looking ahead would waste the frame's time.
    if (paused || !this.flying || run.track.inputs.length === 0) run.lookAhead(outOfTime);
    else run.catchUp(outOfTime);
    if (run.log !== log) parts.view.redraw();
  }

  /** Lets the countdown to a continue run out. */
  private giveUp(): void {
    const { run } = this;
    run.rewrite([]);
    this.jump(run.world.tick + run.world.countdown);
  }

  private advance(): boolean {
    // Even while the author flies, find out where a surge of shots leads before drawing it.
    if (this.run.log.surging) this.run.lookAhead(() => true);
    const moved = this.run.advance();
    if (moved) this.parts.view.afterTick();
    return moved;
  }

  /** The ticks on the way are neither seen nor heard. */
  private jump(tick: number): void {
    const target = Math.max(0, Math.min(this.run.limit, Math.round(tick)));
    this.target = this.run.seek(target, this.parts.playback.deadline(SEEK_BUDGET)) ? undefined : target;
    if (this.target === undefined) this.parts.view.afterJump();
  }

  /** Finishes a seek, for work that must start from where it leads. */
  private finishSeek(): void {
    while (this.target !== undefined) this.jump(this.target);
  }
}
