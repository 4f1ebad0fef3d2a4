import { Recorder } from '../../formats/replay/recorder.ts';
import { AFTERMATH_SECONDS, type Replay } from '../../formats/replay/replay.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import { tickRateOf } from '../../sim/definition/tick-rate.ts';
import { World } from '../../sim/world.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Hint } from '../hud/hints.ts';
import type { Control } from '../input/bindings.ts';
import { withReplays } from '../replay/lazy.ts';
import { CrowdWatch } from './crowd-watch.ts';

/** A player who restarts sooner than this has little to lose, and wants no question. */
const SECONDS_WORTH_KEEPING = 10;

/** One go at a game, steered by the cabinet's controls and recorded. */
export class Run {
  readonly world: World;
  private readonly recorder: Recorder;
  private readonly crowd: CrowdWatch;
  private readonly tickRate: number;
  /** Counts the tick in which the game was lost or cleared, and those since. */
  private ticksSinceEnd = 0;
  /** A tick threw, so the world can neither go on nor be recorded. */
  private broken = false;
  /** The whole run, once it is closed. */
  private record: Replay | undefined;

  constructor(
    private readonly cabinet: Cabinet,
    options: WorldOptions = {},
  ) {
    const seed = options.seed ?? Math.floor(Math.random() * 2 ** 32);
    this.world = new World(cabinet.game, { ...options, seed });
    this.recorder = new Recorder(this.world);
    this.crowd = new CrowdWatch(cabinet.picture.renderer);
    this.tickRate = tickRateOf(cabinet.game);
  }

  /** It is lost or cleared. Points may still come in until it has `finished`. */
  get ended(): boolean {
    return this.world.outcome !== 'playing';
  }

  get secondsSinceEnd(): number {
    return this.ticksSinceEnd / this.tickRate;
  }

  /** It has ended, and has no more to record. It may tick on. */
  get finished(): boolean {
    return this.record !== undefined;
  }

  /** The score that counts, which stands still once the run has finished. */
  get score(): number {
    return this.record?.result.score ?? this.world.score;
  }

  get isWorthKeeping(): boolean {
    return this.world.tick >= SECONDS_WORTH_KEEPING * this.tickRate;
  }

  tick(): void {
    const { cabinet } = this;
    this.step();
    cabinet.afterTick();
    if (this.secondsSinceEnd >= AFTERMATH_SECONDS) this.finish();
    cabinet.haltIfOverrun(this.crowd, this.world);
  }

  /**
   * Stops recording a run that has ended and reports it, once. If the player leaves before its last seconds have been
   * shown, they are run now, so that the score is the one that waiting would have given.
   */
  finish(): void {
    if (!this.ended || this.record || this.broken) return;
    try {
      while (this.secondsSinceEnd < AFTERMATH_SECONDS && !this.crowd.isOverrun(this.world)) this.step();
    } catch (error) {
      // Whoever is leaving the run must still be able to, and to store its score.
      return this.cabinet.report(error);
    }
    this.record = this.recorder.replay();
    this.cabinet.options.onFinish?.(this.record);
  }

  replay(): Replay {
    return this.record ?? this.recorder.replay();
  }

  /** Hands the run so far to the browser as a download. */
  save(): void {
    this.finish();
    const replay = this.replay();
    void withReplays(this.cabinet, ({ saveReplay }) => saveReplay(replay));
  }

  /** Gives the player the controls, and says what they are. */
  resume(): void {
    const { game, words, hints, touch } = this.cabinet;
    const { player } = game;
    const extras: ('bomb' | 'focus')[] = [];
    if (player?.bomb) extras.push('bomb');
    if (player?.focusSpeed !== undefined || player?.weapons?.some((weapon) => weapon.focused)) extras.push('focus');
    const hint = (action: Exclude<Control, 'left' | 'right' | 'up' | 'down' | 'confirm'>): Hint => [
      words.say(action),
      action,
    ];
    touch.setButtons([...extras, 'pause' as const].map((action) => [action, words.say(action)]));
    hints.show([
      [words.say('drag')],
      [words.say('move'), 'left', 'up', 'down', 'right'],
      ...(player?.weapons?.length ? [hint('fire')] : []),
      ...[...extras, ...(['pause', 'retry', 'hitBoxes', 'mute'] as const)].map(hint),
    ]);
    this.cabinet.setPaused(false);
  }

  pause(): void {
    this.cabinet.touch.setButtons([]);
    this.cabinet.setPaused(true);
  }

  private step(): void {
    const { world } = this;
    this.broken = true;
    (this.record ? world : this.recorder).step(this.cabinet.controls.sample(world.definition.player));
    this.broken = false;
    if (this.ended) this.ticksSinceEnd += 1;
  }
}
