import { Recorder } from '../../formats/replay/recorder.ts';
import type { Replay } from '../../formats/replay/replay.ts';
import type { WorldOptions } from '../../sim/definition.ts';
import { World } from '../../sim/world.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Hint } from '../hud/hints.ts';
import type { Control } from '../input/bindings.ts';
import { withReplays } from '../replay/lazy.ts';

/** The last explosion plays out before the recording stops. */
const SECONDS_AFTER_THE_END = 2;

/** One go at a game, steered by the cabinet's controls and recorded. */
export class Run {
  readonly world: World;
  private readonly recorder: Recorder;
  /** Ticks since the game was lost or cleared. */
  private ended = 0;
  /** The whole run, once it is closed. */
  private record: Replay | undefined;

  constructor(
    private readonly cabinet: Cabinet,
    options: WorldOptions = {},
  ) {
    const seed = options.seed ?? Math.floor(Math.random() * 2 ** 32);
    this.world = new World(cabinet.game, { ...options, seed });
    this.recorder = new Recorder(this.world);
  }

  get secondsSinceEnd(): number {
    return this.ended / this.cabinet.loop.tickRate;
  }

  /** It has ended, and has no more to record. It may tick on. */
  get finished(): boolean {
    return this.secondsSinceEnd >= SECONDS_AFTER_THE_END;
  }

  tick(): void {
    const { cabinet, world } = this;
    (this.record ? world : this.recorder).step(cabinet.controls.sample(cabinet.game.player));
    cabinet.afterTick();
    if (world.outcome !== 'playing') this.ended += 1;
    if (this.finished) this.close();
  }

  /** Stops recording a run that has ended and reports it, once, even if the player leaves it before it has finished. */
  close(): void {
    if (this.ended === 0 || this.record) return;
    this.record = this.recorder.replay();
    this.cabinet.options.onFinish?.(this.record);
  }

  replay(): Replay {
    return this.record ?? this.recorder.replay();
  }

  /** Hands the run so far to the browser as a download. */
  save(): void {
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
}
