import type { Scroll } from '../../sim/compile/ground.ts';
import { labelOfKind } from '../../sim/compile/labels.ts';
import type { CommandRules } from '../../sim/compile/stages.ts';
import type { GameEvent } from '../../sim/definition/events.ts';
import type { World } from '../../sim/world.ts';
import type { InputTrack } from './input-track.ts';
import { commandsRun, markOfCommand, markOfEvent, markOfStage, scrollLabel, type Mark } from './marks.ts';
import { ReachLog } from './reach.ts';
import { isProgressing } from './stage-progress.ts';
import { TerrainTouch } from './terrain-touch.ts';
import { Touches } from './touches.ts';

/** One brush with a bullet lasts several ticks, and gets one mark. */
const TICKS_BETWEEN_TOUCHES = 20;
/** A pattern may change the camera's speed in every tick, which gets one mark in this many. */
const TICKS_BETWEEN_SCROLLS = 60;
/** Shots surge when there are this many, and half as many again as this many ticks before. */
const SURGE = { shots: 30_000, growth: 1.5, ticks: 120 };
const MOST_WATCHED_SHOTS = 200_000;
/** A game may loop for ever, so it counts as moving on only until a stage has come this many times. */
const LOOPS_AHEAD = 2;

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

/** What the camera has been told to do, if the game has one. */
function scrollOf({ sim: { ground } }: World): Scroll | undefined {
  const { x, y } = ground ?? {};
  if (!x || !y) return undefined;
  const loop = Math.max(Math.abs(x.loop), Math.abs(y.loop));
  return { vx: x.goal, vy: y.goal, over: 0, loop };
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
  reach = new ReachLog();
  /** When the run was cleared or lost. */
  end: number | undefined;
  /** The last tick count at which the game was moving on by itself. */
  lastProgress = 0;

  private touches: Touches | undefined;
  private readonly terrainTouch = new TerrainTouch();
  private lastTouch = -Infinity;
  /** Each start of a stage, and how many times the run had then come to that stage. */
  private visits: { readonly tick: number; readonly stage: number; readonly count: number }[] = [];

  private readonly beforeStep = ({ sim }: World): void => this.reach.beforeTick(sim);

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

  /** Takes `world` from the log's end one tick on, and writes down what came of it. `inBrief` leaves out what is slow to find. */
  record(world: World, track: InputTrack, inBrief = false): void {
    const { index, done } = world.sim.stage;
    const scroll = scrollOf(world);
    const start = inBrief ? 0 : performance.now();
    track.play(world, this.beforeStep);
    this.times.push(inBrief ? 0 : performance.now() - start);
    this.reach.afterTick(world.sim);
    this.bullets.push(world.bullets);
    this.shipX.push(world.player?.x ?? NaN);
    this.shipY.push(world.player?.y ?? NaN);
    this.noteMarks(world, commandsRun(world, index, done));
    if (world.stage.index === index) this.noteScroll(world, scroll);
    this.noteProgress(world);
    this.notePhase(world);
    if (!inBrief) this.noteTouch(world);
  }

  /** A new log, without what came after a tick count. */
  before(tick: number): RunLog {
    const log = new RunLog();
    for (const list of ['bullets', 'times', 'shipX', 'shipY'] as const) log[list] = this[list].slice(0, tick);
    log.marks = this.marks
      .filter((mark) => mark.tick <= tick)
      .map((mark) => (mark.to !== undefined && mark.to >= tick ? { ...mark, to: tick } : mark));
    log.visits = this.visits.filter((visit) => visit.tick <= tick);
    log.spans = this.spans.filter(({ from }) => from <= tick).map((span) => ({ ...span, to: Math.min(span.to, tick) }));
    log.reach = this.reach.before(tick);
    if (this.end !== undefined && this.end <= tick) log.end = this.end;
    log.lastProgress = Math.min(this.lastProgress, tick);
    log.lastTouch = log.marks.findLast(({ type }) => type === 'touch')?.tick ?? -Infinity;
    return log;
  }

  spanAt(tick: number): PhaseSpan | undefined {
    return this.spans.findLast(({ from, to }) => from <= tick && tick <= to);
  }

  private noteMarks(world: World, commands: readonly CommandRules[]): void {
    const { events, tick, outcome } = world;
    for (let i = 0; i < events.length; i++) {
      const event = events.at(i);
      const mark = event.type === 'stage' ? this.noteStage(event, tick) : markOfEvent(event, world, commands);
      if (mark !== undefined) this.marks.push(mark);
    }
    for (const command of commands) this.marks.push(...[markOfCommand(command, world) ?? []].flat());
    const lasting = world.countdown > 0 ? 'countdown' : world.dialogue && 'say';
    const shown = lasting && this.marks.findLast(({ type }) => type === lasting);
    if (shown) shown.to = tick;
    if (outcome === 'playing' || this.end !== undefined) return;
    this.end = tick;
    this.marks.push({ tick, type: 'end', label: outcome === 'over' ? 'Game over' : 'Cleared' });
  }

  /** Marks a change of the camera's speed that no command has marked, such as one by a pattern or a hook. */
  private noteScroll(world: World, before: Scroll | undefined): void {
    const { tick } = world;
    const now = scrollOf(world);
    if (!now || !before || (now.vx === before.vx && now.vy === before.vy && now.loop === before.loop)) return;
    const isScroll = ({ type, label }: Mark): boolean =>
      type === 'restart' || (type === 'camera' && label.startsWith('scroll'));
    const last = this.marks.findLast((mark) => mark.tick <= tick - TICKS_BETWEEN_SCROLLS || isScroll(mark));
    if (last !== undefined && last.tick > tick - TICKS_BETWEEN_SCROLLS) return;
    this.marks.push({ tick, type: 'camera', label: scrollLabel({ ...now, loop: now.loop || NaN }) });
  }

  private noteStage(event: GameEvent, tick: number): Mark {
    const count = 1 + (this.visits.findLast(({ stage }) => stage === event.value)?.count ?? 0);
    this.visits.push({ tick, stage: event.value, count });
    return markOfStage(event, tick, count);
  }

  private noteProgress(world: World): void {
    const last = this.marks.at(-1);
    const spawned = last?.tick === world.tick && last.type === 'spawn';
    const loops = this.visits.at(-1)?.count ?? 0;
    if (loops <= LOOPS_AHEAD && (spawned || isProgressing(world))) this.lastProgress = world.tick;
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
    if (kind === undefined && !this.terrainTouch.find(world)) return;
    this.lastTouch = tick;
    const reacts = kind && (definition.kinds[kind].onContact ?? world.sim.plan.player?.kind.definition.onContact);
    this.marks.push({
      tick,
      type: 'touch',
      label: `${reacts ? 'in contact with' : 'would be hit by'} ${labelOfKind(definition, kind ?? 'terrain')}`,
      source: kind === undefined ? world.map?.source : definition.kinds[kind].source,
    });
  }
}
