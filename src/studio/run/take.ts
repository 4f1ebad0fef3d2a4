import { isTooLargeToCopy } from '../../analysis/world-size.ts';
import type { Game } from '../../script/game.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import { tickRateOf } from '../../sim/definition/tick-rate.ts';
import type { Snapshot } from '../../sim/store/snapshot.ts';
import { World } from '../../sim/world.ts';
import { Timeline } from '../../web/replay/timeline.ts';
import { Log } from './log.ts';
import { type Beat, type Tape } from './tape.ts';

/** An hour at 60 ticks a second. */
export const LAST_TICK = 216_000;
const SECONDS_AFTER_THE_END = 2;
/** How far the run is played ahead once nothing more will happen by itself. */
const SECONDS_AHEAD = 30;

/** Further apart than in a replay's viewer, since every save lays them all down again. */
const KEYFRAME_TICKS = 180;

/** A timeline whose ticks are run by a function, and never run out. */
class Reel extends Timeline {
  constructor(
    world: World,
    private readonly run: (world: World) => void,
  ) {
    super(world, { length: LAST_TICK });
    this.interval = KEYFRAME_TICKS;
  }

  override step(world = this.world): boolean {
    this.run(world);
    if (world.tick % this.interval === 0 && !isTooLargeToCopy(world)) this.keep(world);
    return true;
  }
}

/** One version of a game, played from a tape. It can be moved to any tick, and knows what happens in each. */
export class Take {
  readonly world: World;
  readonly log = new Log();
  /** How the run went before its future last changed, to show until `scout` has found the new one. */
  forecast: Log | undefined;
  /** What a tick threw. The run stops short of it, and of a flood of shots that led to it. */
  failure: { readonly tick: number; readonly error: unknown } | undefined;

  private readonly reel: Reel;
  private readonly origin: Snapshot;
  private runner: World | undefined;
  /** The runner is in a future that has been changed. */
  private astray = true;

  constructor(
    readonly game: Game,
    readonly options: WorldOptions,
    readonly tape: Tape,
  ) {
    this.world = new World(game, options);
    this.origin = this.world.snapshot();
    this.reel = new Reel(this.world, (world) => this.run(world));
  }

  get tickRate(): number {
    return tickRateOf(this.game);
  }

  /** The highest tick count that can be reached. */
  get limit(): number {
    return this.failure?.tick ?? LAST_TICK;
  }

  /** Where playing stops by itself, if the run is known to be decided. */
  get curtain(): number | undefined {
    return this.log.end === undefined ? undefined : this.log.end + SECONDS_AFTER_THE_END * this.tickRate;
  }

  /** Whether the log reaches as far as there is anything to see. */
  get scouted(): boolean {
    const ahead = SECONDS_AHEAD * this.tickRate;
    const busy = Math.max(this.log.lastProgress, this.world.tick, this.tape.beats.length);
    // In whole stretches, so that the timeline's length seldom changes.
    return this.log.length >= Math.min(this.limit, this.curtain ?? Math.ceil(busy / ahead + 0.5) * ahead);
  }

  /** Runs the next tick, unless it fails. */
  advance(): boolean {
    const { tick } = this.world;
    this.seek(tick + 1);
    return this.world.tick > tick;
  }

  /** Goes towards a tick count, or to the `limit`, and says whether it got there before `outOfTime`. */
  seek(tick: number, outOfTime?: () => boolean): boolean {
    try {
      return this.reel.seek(Math.min(tick, this.limit), outOfTime);
    } catch (error) {
      this.fail(this.world, error);
      this.world.restore(this.origin);
      return this.reel.seek(this.limit, outOfTime);
    }
  }

  /** Replaces the tape from the present tick on. */
  rewrite(beats: readonly Beat[], rest = this.tape.rest): void {
    const { tick } = this.world;
    if (this.log.length > tick) this.forecast ??= this.log.copy();
    this.tape.write(tick, beats);
    this.tape.rest = rest;
    this.log.cut(tick);
    this.reel.forgetAfter(tick);
    this.failure = undefined;
    this.astray = true;
  }

  /** Puts the next tick's beat on the tape. Only one that differs from what is there ends the recording after it. */
  record(beat: Beat): void {
    const { input, invincible, unarmed } = this.tape.at(this.world.tick);
    if (beat.input !== input || beat.invincible !== invincible || unarmed) this.rewrite([beat]);
  }

  /**
   * Plays ahead in a second world, to fill the log and lay down keyframes. It follows a surge of shots to its end, out of
   * time or not, so that the world on show never has to hold or draw shots that multiply without end.
   */
  scout(outOfTime: () => boolean): void {
    const behind = this.astray || !this.runner || this.runner.tick < this.world.tick;
    // A huge world is not copied, so the run then goes on unscouted.
    if (!this.scouted && !(behind && isTooLargeToCopy(this.world))) {
      const runner = (this.runner ??= new World(this.game, this.options));
      if (behind) runner.restore(this.world.snapshot());
      this.astray = false;
      try {
        while (!this.scouted && (this.log.surging || !outOfTime())) this.reel.step(runner);
      } catch (error) {
        this.fail(runner, error);
        this.runner = undefined;
      }
    }
    if (this.scouted) this.forecast = undefined;
  }

  /** Shows `visit` the world at each of some tick counts, in rising order, and puts it back as it was. */
  survey(ticks: Iterable<number>, visit: (world: World) => void): void {
    if (isTooLargeToCopy(this.world)) return;
    const present = this.world.snapshot();
    for (const tick of ticks) {
      this.seek(tick);
      if (this.world.tick === tick) visit(this.world);
    }
    this.world.restore(present);
  }

  private fail({ tick }: World, error: unknown): void {
    this.failure = { tick: Math.min(tick, this.log.floodStart ?? tick), error };
  }

  private run(world: World): void {
    if (world.tick === this.log.length) this.log.record(world, () => this.tape.play(world));
    else this.tape.play(world);
  }
}
