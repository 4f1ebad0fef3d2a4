/** How far into its game a run has come. What lies beyond that has had no effect on it yet. */
import { phaseOf } from '../../sim/objects/phases.ts';
import { Flag } from '../../sim/store/layout.ts';
import type { Store } from '../../sim/store/store.ts';

const TICKS_APART = 60;
/** The camera has jumped if it is further than this from where its motion leads. */
const ROUNDING = 1e-6;

export interface StageReach {
  /** The latest that the stage's own clock has shown. */
  clock: number;
  /** Around all the places that the camera has had. */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** It may say more than the run had come to by its tick count, and never says less. */
export interface Reach {
  readonly tick: number;
  /** By their indexes, the stages that have been opened. */
  readonly stages: Map<number, StageReach>;
  /** By the names of their kinds, the last phase that bosses have begun. */
  readonly phases: Map<string, number>;
}

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

function copyOf({ stages, phases }: Reach, tick: number): Reach {
  return { tick, stages: new Map([...stages].map(([index, stage]) => [index, { ...stage }])), phases: new Map(phases) };
}

export class ReachLog {
  /** A second apart. */
  private earlier: Reach[] = [];
  private now: Reach = { tick: 0, stages: new Map(), phases: new Map() };
  /** The stage and the camera when they were last noted. */
  private stage: StageReach | undefined;
  private x = NaN;
  private y = NaN;

  /** In order. The last is for that very tick count, which the run must have come to. */
  upTo(tick: number): Reach[] {
    return [...this.earlier.filter((reach) => reach.tick < tick), this.at(tick)];
  }

  /** Call it just before a tick, after all that is done to the world between ticks. */
  beforeTick(store: Store): void {
    this.notePhases(store);
    this.noteStage(store);
  }

  afterTick(store: Store): void {
    const { stage, x, y } = this;
    const { ground, run } = store;
    this.notePhases(store);
    this.noteStage(store);
    // A restart or the next stage has moved the camera, so it is not known where it was when the map spawned.
    if (ground && stage) {
      const jump = Math.abs(x + ground.x.moved - this.x) + Math.abs(y + ground.y.moved - this.y);
      if (stage !== this.stage || !(jump <= ROUNDING)) Object.assign(stage, EVERYWHERE);
    }
    if (run.tick % TICKS_APART === 0) this.earlier.push(copyOf(this.now, run.tick));
  }

  /** A log of only the ticks up to a count. */
  before(tick: number): ReachLog {
    const log = new ReachLog();
    log.earlier = this.earlier.filter((reach) => reach.tick <= tick);
    log.now = this.at(tick);
    return log;
  }

  private at(tick: number): Reach {
    return copyOf(this.earlier.find((reach) => reach.tick >= tick) ?? this.now, tick);
  }

  private noteStage({ stage: { index, tick }, ground }: Store): void {
    const x = (this.x = ground?.x.place ?? 0);
    const y = (this.y = ground?.y.place ?? 0);
    let stage = this.now.stages.get(index);
    if (!stage) this.now.stages.set(index, (stage = { clock: tick, left: x, top: y, right: x, bottom: y }));
    stage.clock = Math.max(stage.clock, tick);
    stage.left = Math.min(stage.left, x);
    stage.top = Math.min(stage.top, y);
    stage.right = Math.max(stage.right, x);
    stage.bottom = Math.max(stage.bottom, y);
    this.stage = stage;
  }

  /** A boss that is gone keeps its slot until the next tick begins. It may have been through all its phases. */
  private notePhases(store: Store): void {
    const { ships } = store;
    const { phases: reached } = this.now;
    for (let slot = 0; slot < ships.slots; slot++) {
      const { name, phases } = store.kindOf(ships, slot);
      if (phases.length === 0) continue;
      const phase = ships.flags[slot] & Flag.Gone ? undefined : phaseOf(store, ships, slot);
      const index = phase ? phases.indexOf(phase) : phases.length - 1;
      if (index > (reached.get(name) ?? 0)) reached.set(name, index);
    }
  }
}
