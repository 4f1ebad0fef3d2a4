import { AFTERMATH_SECONDS } from '../../formats/replay/replay.ts';
import { isTooLargeToCopy } from '../../analysis/world-size.ts';
import type { Game } from '../../script/game.ts';
import { rulesOf } from '../../sim/compile/rules.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import { tickRateOf } from '../../sim/definition/tick-rate.ts';
import type { Snapshot } from '../../sim/store/snapshot.ts';
import { World } from '../../sim/world.ts';
import { Timeline } from '../../web/replay/timeline.ts';
import { leaveRoomForConstants } from './carry/script-values.ts';
import type { InputTrack, TickInput } from './input-track.ts';
import { RunLog } from './log.ts';

/** An hour at 60 ticks a second. */
export const LAST_TICK = 216_000;
/** How far the run is played ahead once nothing more will happen by itself. */
const SECONDS_AHEAD = 30;

/** Keyframes are further apart than in the replay viewer, since they are all taken again after a save. */
const KEYFRAME_TICKS = 180;

/** A timeline whose ticks are run by a function, and never run out. */
class OpenTimeline extends Timeline {
  constructor(
    world: World,
    private readonly runTick: (world: World) => void,
  ) {
    super(world, { length: LAST_TICK });
    this.interval = KEYFRAME_TICKS;
  }

  override step(world = this.world): boolean {
    this.runTick(world);
    if (world.tick % this.interval === 0 && !isTooLargeToCopy(world)) this.keep(world);
    return true;
  }
}

/** One version of a game, played from a track of inputs. It can go to any tick, and logs what happens in each. */
export class SeekableRun {
  readonly world: World;
  log = new RunLog();
  /** How the run went before its future last changed, to show until `lookAhead` has found the new one. */
  forecast: RunLog | undefined;
  /** What a tick threw. The run stops short of it, and of a flood of shots that led to it. */
  failure: { readonly tick: number; readonly error: unknown } | undefined;
  /** Set on a new run while an author waits for it. Its ticks are logged in brief, and `lookAhead` plays them again. */
  isHurried = false;

  private readonly timeline: OpenTimeline;
  private readonly start: Snapshot;
  /** A second world, which runs ahead of the one on show. */
  private ahead: World | undefined;
  /** The inputs that `ahead` was played with have since been changed. */
  private aheadIsStale = true;
  /** The state that `skipTo` took over, with its hash. It serves as a keyframe until the run has its own. */
  private borrowed: { readonly snapshot: Snapshot; readonly hash: string } | undefined;
  /** After `skipTo` or a hurry: the log of `ahead`, which plays from the start until that can take the place of the other. */
  private ownLog: RunLog | undefined;

  constructor(
    readonly game: Game,
    readonly options: WorldOptions,
    readonly track: InputTrack,
  ) {
    leaveRoomForConstants(rulesOf(game));
    this.world = new World(game, options);
    this.start = this.world.snapshot();
    this.timeline = new OpenTimeline(this.world, (world) => this.runTick(world));
  }

  get tickRate(): number {
    return tickRateOf(this.game);
  }

  /** The highest tick count that can be reached. */
  get limit(): number {
    return this.failure?.tick ?? LAST_TICK;
  }

  /** Where playing stops by itself, if the run is known to be decided. */
  get stopTick(): number | undefined {
    return this.log.end === undefined ? undefined : this.log.end + AFTERMATH_SECONDS * this.tickRate;
  }

  /** Whether the log has ticks that `lookAhead` is yet to play in full. */
  get isCatchingUp(): boolean {
    return this.ownLog !== undefined;
  }

  /** Whether the log reaches as far as there is anything to see. */
  get logIsComplete(): boolean {
    if (this.ownLog) return false;
    const stretch = SECONDS_AHEAD * this.tickRate;
    const lastActivity = Math.max(this.log.lastProgress, this.world.tick, this.track.inputs.length);
    // In whole stretches, so that the timeline's length seldom changes.
    return this.log.length >= Math.min(this.limit, this.stopTick ?? Math.ceil(lastActivity / stretch + 0.5) * stretch);
  }

  /** Runs the next tick, unless it fails. */
  advance(): boolean {
    const { tick } = this.world;
    this.seek(tick + 1);
    return this.world.tick > tick;
  }

  /** Goes towards a tick count, or to the `limit`, and says whether it got there before `outOfTime`. */
  seek(tick: number, outOfTime?: () => boolean): boolean {
    const { world, borrowed } = this;
    const target = Math.min(tick, this.limit);
    if (borrowed && borrowed.snapshot.tick <= target && (target < world.tick || world.tick < borrowed.snapshot.tick))
      world.restore(borrowed.snapshot);
    try {
      return this.timeline.seek(target, outOfTime);
    } catch (error) {
      this.fail(world, error);
      world.restore(borrowed && borrowed.snapshot.tick <= this.limit ? borrowed.snapshot : this.start);
      return this.timeline.seek(this.limit, outOfTime);
    }
  }

  /**
   * Call it on a new run whose world has been given the state at a later tick, with an earlier version's log up to there.
   * `lookAhead` plays the skipped ticks later, for their keyframes, their warnings and the lines of their marks.
   */
  skipTo(log: RunLog): void {
    this.borrowed = { snapshot: this.world.snapshot(), hash: this.world.hash() };
    this.ownLog = this.log;
    this.log = log;
  }

  /** Replaces the inputs from the present tick on. */
  rewrite(inputs: readonly TickInput[], idle = this.track.idle): void {
    const { tick } = this.world;
    if (this.ownLog && this.ownLog.length >= tick) this.useOwnLog(this.ownLog);
    if (this.borrowed && this.borrowed.snapshot.tick > tick) this.borrowed = undefined;
    if (this.log.length > tick) {
      this.forecast ??= this.log;
      this.log = this.log.before(tick);
    }
    this.track.write(tick, inputs);
    this.track.idle = idle;
    this.timeline.forgetAfter(tick);
    this.failure = undefined;
    this.aheadIsStale = true;
  }

  /** Records the next tick's input. The later ones are dropped only if it differs from what was recorded before. */
  record(entry: TickInput): void {
    const { input, invincible, unarmed, reads } = this.track.at(this.world.tick);
    const talking = this.world.dialogue !== null;
    if (entry.input !== input || entry.invincible !== invincible || unarmed || (talking && !reads))
      this.rewrite([talking ? { ...entry, reads: true } : entry]);
  }

  /**
   * Plays ahead in a second world, to fill the log and take keyframes. It follows a surge of shots to its end, out of
   * time or not, so that the world on show never has to hold or draw shots that multiply without end.
   */
  lookAhead(outOfTime: () => boolean): void {
    this.catchUp(() => !this.log.surging && outOfTime());
    if (this.ownLog) return;
    const needsCopy = this.aheadIsStale || !this.ahead || this.ahead.tick < this.world.tick;
    // A huge world is not copied, so the run then goes on with no look ahead.
    if (!this.logIsComplete && !(needsCopy && isTooLargeToCopy(this.world))) {
      const ahead = (this.ahead ??= new World(this.game, this.options));
      if (needsCopy) ahead.restore(this.world.snapshot());
      this.aheadIsStale = false;
      try {
        while (!this.logIsComplete && (this.log.surging || !outOfTime())) this.timeline.step(ahead);
      } catch (error) {
        this.fail(ahead, error);
        this.ahead = undefined;
      }
    }
    if (this.logIsComplete) this.forecast = undefined;
  }

  /** The part of `lookAhead` that plays skipped ticks. Should they go another way after all, the world on show follows. */
  catchUp(outOfTime: () => boolean): void {
    const { ownLog, borrowed, world } = this;
    if (!ownLog) return;
    // There is to be no second world of that size, so the log stays as it is.
    if (isTooLargeToCopy(world)) return void (this.ownLog = this.ahead = undefined);
    const ahead = (this.ahead ??= new World(this.game, this.options));
    let agrees = true;
    try {
      while (agrees && ownLog.length < this.log.length) {
        if (outOfTime()) return;
        this.timeline.step(ahead);
        agrees = ahead.tick !== borrowed?.snapshot.tick || ahead.hash() === borrowed.hash;
      }
    } catch (error) {
      this.fail(ahead, error);
      this.ahead = undefined;
      agrees = false;
    }
    this.useOwnLog(ownLog);
    this.aheadIsStale = false;
    if (agrees) return;
    const { tick } = world;
    this.timeline.forgetAfter(ownLog.length - 1);
    this.aheadIsStale = true;
    world.restore(this.start);
    this.seek(tick);
  }

  /** Shows `visit` the world at each of some tick counts, in rising order, and puts it back as it was. */
  visitTicks(ticks: Iterable<number>, visit: (world: World) => void): void {
    if (isTooLargeToCopy(this.world)) return;
    const present = this.world.snapshot();
    for (const tick of ticks) {
      this.seek(tick);
      if (this.world.tick === tick) visit(this.world);
    }
    this.world.restore(present);
  }

  private useOwnLog(log: RunLog): void {
    this.log = log;
    this.ownLog = this.borrowed = undefined;
  }

  private fail({ tick }: World, error: unknown): void {
    this.failure = { tick: Math.min(tick, this.log.floodStart ?? tick), error };
  }

  private runTick(world: World): void {
    const log = (world === this.ahead && this.ownLog) || this.log;
    if (world.tick !== log.length) return this.track.play(world);
    if (this.isHurried) this.ownLog ??= new RunLog();
    log.record(world, this.track, this.isHurried);
  }
}
