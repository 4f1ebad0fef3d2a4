import { findMismatch } from '../../formats/replay/playback.ts';
import type { Replay } from '../../formats/replay/replay.ts';
import type { World } from '../../sim/world.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Control } from '../input/bindings.ts';
import type { Mode } from '../mode.ts';
import { Timeline } from './timeline.ts';
import { Transport, VIEWER_PHRASES } from './transport.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const FASTEST_HEARD = 2;
const JUMP_SECONDS = 5;
/** Of each frame, in milliseconds. A seek that needs more goes on in the next, so the page never freezes. */
const SEEK_BUDGET = 40;
const SCOUT_BUDGET = 6;

/** Watching a replay: pause, single steps, other speeds, and seeking. */
export class Viewer implements Mode {
  private readonly timeline: Timeline;
  private readonly transport: Transport;
  /** Runs ahead in spare time, to lay down keyframes and to check the replay. */
  private scout: World | undefined;
  /** The tick that a seek has yet to reach. */
  private target: number | undefined;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly replay: Replay,
    world: World,
    private readonly actions: { save(): void; close(): void },
  ) {
    this.timeline = new Timeline(world, replay.inputs);
    this.scout = world.fork();
    this.transport = new Transport(cabinet, replay.inputs.length, {
      press: (action) => this.press(action),
      step: (ticks) => this.step(ticks),
      seek: (tick) => this.seek(tick),
    });
  }

  start(): void {
    const { cabinet, timeline } = this;
    const say = (phrase: keyof typeof VIEWER_PHRASES): string => cabinet.words.pick(VIEWER_PHRASES[phrase]);
    cabinet.enter(this);
    cabinet.show(timeline.world, say('replay'));
    cabinet.screen.footer.prepend(this.transport.element);
    cabinet.hints.show([
      [say('playPause'), 'fire'],
      [say('seekStep'), 'left', 'right'],
      [say('speed'), 'up', 'down'],
      [cabinet.words.say('hitBoxes'), 'hitBoxes'],
      [say('close'), 'bomb'],
    ]);
  }

  /** Reached only from an error, which the same replay would give again. */
  home(): void {
    this.actions.close();
  }

  tick(): void {
    if (this.target !== undefined) return;
    if (this.timeline.step()) this.cabinet.afterTick();
    else this.cabinet.setPaused(true);
  }

  press(action: Control): void {
    const { loop } = this.cabinet;
    if (action === 'left' || action === 'right') {
      const way = action === 'left' ? -1 : 1;
      if (loop.paused) this.step(way);
      else this.seek(this.position + way * JUMP_SECONDS * loop.tickRate);
    } else if (action === 'up' || action === 'down') {
      loop.speed = SPEEDS[SPEEDS.indexOf(loop.speed) + (action === 'up' ? 1 : -1)] ?? loop.speed;
      this.cabinet.sound.setMuted(this.cabinet.muted || loop.speed > FASTEST_HEARD);
    } else if (action === 'fire' || action === 'confirm' || action === 'pause') {
      if (loop.paused && this.position === this.replay.inputs.length) this.seek(0);
      this.cabinet.setPaused(!loop.paused);
    } else if (action === 'retry') this.seek(0);
    else if (action === 'saveReplay') this.actions.save();
    else if (action === 'bomb') this.actions.close();
  }

  interrupt(): void {
    this.cabinet.setPaused(true);
  }

  frame(): void {
    if (this.target === undefined) this.scoutAhead();
    else this.seek(this.target);
    this.transport.update(this.position);
  }

  leave(): void {
    this.transport.element.remove();
  }

  private get position(): number {
    return this.target ?? this.timeline.world.tick;
  }

  private step(ticks: -1 | 1): void {
    if (!this.cabinet.loop.paused) this.cabinet.setPaused(true);
    if (ticks === 1 && this.target === undefined) this.tick();
    else this.seek(this.position + ticks);
  }

  /** The ticks on the way are neither seen nor heard. */
  private seek(tick: number): void {
    const target = Math.max(0, Math.min(this.replay.inputs.length, tick));
    this.target = this.timeline.seek(target, this.deadline(SEEK_BUDGET)) ? undefined : target;
    this.cabinet.afterJump();
  }

  private scoutAhead(): void {
    if (!this.scout) return;
    const outOfTime = this.deadline(SCOUT_BUDGET);
    try {
      while (this.scout && !outOfTime()) {
        if (!this.timeline.step(this.scout)) this.scout = undefined;
        else this.check(this.scout);
      }
    } catch {
      // The world on show meets the same error at the same tick, and it is shown then.
      this.scout = undefined;
    }
  }

  private check(scout: World): void {
    if (this.transport.warned || !findMismatch(this.replay, scout)) return;
    this.transport.warn(this.cabinet.words.pick(VIEWER_PHRASES.outOfStep).replace('#', String(scout.tick)));
  }

  private deadline(budget: number): () => boolean {
    const { clock } = this.cabinet;
    const end = clock.now() + budget;
    return () => clock.now() > end;
  }
}
