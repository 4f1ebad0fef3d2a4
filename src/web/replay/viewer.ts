import { findMismatch } from '../../formats/replay/playback.ts';
import type { Replay } from '../../formats/replay/replay.ts';
import type { World } from '../../sim/world.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Control } from '../input/bindings.ts';
import { returnTo, type Mode, type Suspended } from '../mode.ts';
import { CrowdWatch } from '../run/crowd-watch.ts';
import { onChange } from '../screen/dom.ts';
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
  readonly behind: Suspended | undefined;
  private readonly timeline: Timeline;
  private readonly transport: Transport;
  private readonly crowd: CrowdWatch;
  private readonly scoutCrowd: CrowdWatch;
  /** Runs ahead in spare time, to lay down keyframes and to check the replay. */
  private scout: World | undefined;
  /** The tick that a seek has yet to reach. */
  private target: number | undefined;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly replay: Replay,
    world: World,
    private readonly save: () => void,
  ) {
    this.behind = cabinet.mode?.suspend?.();
    this.crowd = new CrowdWatch(cabinet.picture.renderer);
    this.scoutCrowd = new CrowdWatch(cabinet.picture.renderer);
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
    this.close();
  }

  /** What is opened over a replay returns to where the replay came from. */
  suspend(): Suspended | undefined {
    return this.behind;
  }

  tick(): void {
    if (this.target !== undefined) return;
    if (!this.timeline.step()) return this.cabinet.setPaused(true);
    this.cabinet.afterTick();
    this.cabinet.haltIfOverrun(this.crowd, this.timeline.world);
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
    else if (action === 'saveReplay') this.save();
    else if (action === 'bomb') this.close();
  }

  interrupt(): void {
    this.cabinet.setPaused(true);
  }

  frame(): void {
    if (this.target === undefined) this.scoutAhead();
    else this.seek(this.target);
    this.transport.update(this.position);
    if (!this.cabinet.failed) this.showEnd(this.timeline.world.tick === this.replay.inputs.length);
  }

  leave(): void {
    this.transport.element.remove();
  }

  /** By what was played, not by the result that the file claims. */
  private readonly showEnd = onChange((atEnd: boolean) => {
    const { screen, words } = this.cabinet;
    if (!atEnd) return screen.notice();
    const { outcome, score } = this.timeline.world;
    const points = `${words.say('score')} ${score}`;
    if (outcome !== 'playing') return screen.notice({ title: words.say(outcome), body: points });
    screen.notice({ title: words.pick(VIEWER_PHRASES.end), body: `${words.pick(VIEWER_PHRASES.midRun)}\n${points}` });
  });

  private close(): void {
    if (this.behind) returnTo(this.cabinet, this.behind);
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
    const { cabinet, timeline, crowd } = this;
    const outOfTime = this.deadline(SEEK_BUDGET);
    const arrived = timeline.seek(target, () => crowd.isOverrun(timeline.world) || outOfTime());
    this.target = arrived ? undefined : target;
    cabinet.afterJump();
    cabinet.haltIfOverrun(crowd, timeline.world);
  }

  private scoutAhead(): void {
    if (!this.scout) return;
    const outOfTime = this.deadline(SCOUT_BUDGET);
    try {
      while (this.scout && !outOfTime()) {
        if (!this.timeline.step(this.scout) || this.scoutCrowd.isOverrun(this.scout)) this.scout = undefined;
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
