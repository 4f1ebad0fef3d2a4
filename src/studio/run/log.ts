import { labelOfKind } from '../../sim/compile/labels.ts';
import type { CommandRules } from '../../sim/compile/stages.ts';
import type { World } from '../../sim/world.ts';
import { Touches } from './touches.ts';

/** One brush with a bullet lasts several ticks, and gets one mark. */
const TICKS_BETWEEN_TOUCHES = 20;
/** Shots surge when there are this many, and half as many again as this many ticks before. */
const SURGE = { shots: 30_000, growth: 1.5, ticks: 120 };
const MOST_WATCHED_SHOTS = 200_000;

/** Something on the timeline. */
export interface Mark {
  /** The first tick count at which it shows. */
  readonly tick: number;
  /** `touch` is a hit that an invincible ship was spared. */
  readonly type: 'stage' | 'spawn' | 'command' | 'hit' | 'touch' | 'end';
  readonly label: string;
  readonly source?: string;
}

/** The ticks in which a boss was in one phase. */
export interface PhaseSpan {
  readonly from: number;
  /** The last tick count at which it was seen. */
  to: number;
  readonly boss: number;
  readonly kind: string;
  /** The phase's name and place in its list. */
  readonly name: string;
  readonly index: number;
  readonly source?: string;
}

function commandsOf({ sim }: World, stage: number): readonly CommandRules[] {
  return sim.plan.stages[stage]?.commands ?? [];
}

/** Whether the game would go on to something new if the ship did nothing. */
export function isProgressing(world: World): boolean {
  const { boss, stage, outcome, sim } = world;
  if (outcome !== 'playing') return false;
  if (stage.cleared || boss?.phase.timeout !== undefined) return true;
  const next = commandsOf(world, stage.index).at(sim.stage.done);
  return next !== undefined && !(next.name === 'wait-clear' && next.tick <= stage.tick);
}

function describe({ name, written: { kind, params } }: CommandRules, { definition }: World): string {
  if (name === 'spawn') return `spawn ${labelOfKind(definition, String(kind))}`;
  return name === 'cue' ? `cue ${params?.name}` : name;
}

/** What happened in a run, tick by tick. Each list's entry i describes the moment after i + 1 ticks. */
export class RunLog {
  bullets: number[] = [];
  /** Milliseconds that the tick took. */
  times: number[] = [];
  shipX: number[] = [];
  shipY: number[] = [];
  marks: Mark[] = [];
  spans: PhaseSpan[] = [];
  /** When the run was cleared or lost. */
  end: number | undefined;
  /** The last tick count at which the game was moving on by itself. */
  lastProgress = 0;
  /** Rises with every change. */
  revision = 0;

  private touches: Touches | undefined;
  private lastTouch = -Infinity;

  get length(): number {
    return this.bullets.length;
  }

  /** Whether it ends in a surge of shots. */
  get surging(): boolean {
    const now = this.bullets.at(-1) ?? 0;
    return now >= SURGE.shots && now >= (this.bullets.at(-1 - SURGE.ticks) ?? 0) * SURGE.growth;
  }

  /** If the log ends in a surge or with too many shots to draw: the last tick count at which they were still few. */
  get floodStart(): number | undefined {
    if (!this.surging && (this.bullets.at(-1) ?? 0) < MOST_WATCHED_SHOTS) return undefined;
    return this.bullets.findLastIndex((count) => count < SURGE.shots) + 1;
  }

  /** Runs `step`, which must take `world` from the log's end one tick on, and writes down what came of it. */
  record(world: World, step: () => void): void {
    const { index, done } = world.sim.stage;
    const start = performance.now();
    step();
    this.times.push(performance.now() - start);
    this.bullets.push(world.bullets);
    this.shipX.push(world.player?.x ?? NaN);
    this.shipY.push(world.player?.y ?? NaN);
    this.noteEvents(world);
    this.noteCommands(world, index, done);
    this.notePhase(world);
    this.noteTouch(world);
    if (isProgressing(world)) this.lastProgress = world.tick;
    this.revision++;
  }

  /** Forgets what came after a tick count. */
  cut(tick: number): void {
    if (tick >= this.length) return;
    for (const list of [this.bullets, this.times, this.shipX, this.shipY]) list.length = tick;
    this.marks = this.marks.filter((mark) => mark.tick <= tick);
    this.spans = this.spans
      .filter(({ from }) => from <= tick)
      .map((span) => ({ ...span, to: Math.min(span.to, tick) }));
    if (this.end !== undefined && this.end > tick) this.end = undefined;
    this.lastProgress = Math.min(this.lastProgress, tick);
    this.lastTouch = this.marks.findLast(({ type }) => type === 'touch')?.tick ?? -Infinity;
    this.revision++;
  }

  /** A copy that a `cut` of this one leaves alone. */
  copy(): RunLog {
    const { bullets, times, marks, spans } = this;
    return Object.assign(new RunLog(), { bullets: [...bullets], times: [...times], marks, spans });
  }

  spanAt(tick: number): PhaseSpan | undefined {
    return this.spans.findLast(({ from, to }) => from <= tick && tick <= to);
  }

  private noteEvents({ events, tick, outcome, definition }: World): void {
    for (let i = 0; i < events.length; i++) {
      const { type, kind, name, value } = events.at(i);
      if (type === 'stage') this.marks.push({ tick, type, label: name || `Stage ${value + 1}` });
      else if (type === 'hit' && kind === definition.player?.kind)
        this.marks.push({
          tick,
          type,
          label: `hit by ${labelOfKind(definition, name)}`,
          source: definition.kinds[name]?.source,
        });
    }
    if (outcome === 'playing' || this.end !== undefined) return;
    this.end = tick;
    this.marks.push({ tick, type: 'end', label: outcome === 'over' ? 'Game over' : 'Cleared' });
  }

  private noteCommands(world: World, stage: number, from: number): void {
    const commands = commandsOf(world, stage);
    const to = world.stage.index === stage ? world.sim.stage.done : commands.length;
    for (let i = from; i < to; i++) {
      const { name, source } = commands[i];
      const type = name === 'spawn' ? name : 'command';
      this.marks.push({ tick: world.tick, type, label: describe(commands[i], world), source });
    }
  }

  private notePhase({ boss, tick }: World): void {
    if (!boss) return;
    const { id, kind, phase, phaseIndex: index } = boss;
    const { name, source } = phase;
    const last = this.spans.at(-1);
    if (last?.boss === id && last.index === index) last.to = tick;
    else this.spans.push({ from: tick, to: tick, boss: id, kind: kind.name, name, index, source });
  }

  private noteTouch(world: World): void {
    const { tick, definition } = world;
    if (!world.invincible || tick < this.lastTouch + TICKS_BETWEEN_TOUCHES) return;
    const kind = (this.touches ??= new Touches(world)).find(world);
    if (kind === undefined) return;
    this.lastTouch = tick;
    this.marks.push({
      tick,
      type: 'touch',
      label: `would be hit by ${labelOfKind(definition, kind)}`,
      source: definition.kinds[kind].source,
    });
  }
}
