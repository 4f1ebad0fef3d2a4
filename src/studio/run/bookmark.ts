/** Notes where a run stands, and replays it to the same place on an edited game or with other options. */
import { combine, triggersOf } from '../../analysis/controls.ts';
import type { Game } from '../../script/game.ts';
import { quote } from '../../sim/base/errors.ts';
import { Button } from '../../sim/definition/input.ts';
import type { Pair, Phase } from '../../sim/definition/kind.ts';
import { resume } from './carry/resume.ts';
import type { TickInput } from './input-track.ts';
import type { RunLog, PhaseSpan } from './log.ts';
import type { SeekableRun } from './seekable-run.ts';
import { isProgressing } from './stage-progress.ts';

/** How long the ship fires at whatever holds the run up, before that is destroyed for it. */
const SECONDS_BEFORE_SKIP = 5;
/** How much later than before a phase is still looked for. */
const SECONDS_OF_SEARCH = 600;

/** Work that yields after each tick, so that the page stays responsive. It may return a remark for the author. */
type ReplayWork = Generator<undefined, string | undefined>;

/** Where a run stands, as plain data. */
export interface Bookmark {
  readonly tick: number;
  /** All the inputs, at least up to `tick`. */
  readonly inputs: readonly TickInput[];
  readonly fight?: {
    readonly span: PhaseSpan;
    /** Times that the run had been in this phase before. */
    readonly visits: number;
    readonly phaseTick: number;
    /** Where the ship was when the phase began. */
    readonly ship?: Pair;
  };
}

export const isPhase = (span: PhaseSpan, kind: string, index: number): boolean =>
  span.kind === kind && span.index === index;

/** Times that the run had been in a span's phase before it. */
export const visitsBefore = ({ spans }: RunLog, span: PhaseSpan): number =>
  spans.filter((other) => isPhase(other, span.kind, span.index) && other.from < span.from).length;

/** With `invincible`, the ship is invincible in all the recorded ticks. */
export function bookmarkOf({ world: { tick, boss }, track, log }: SeekableRun, invincible: boolean): Bookmark {
  const played = track.slice(0, Math.max(tick, track.inputs.length));
  const inputs = played.map((entry) => (invincible && !entry.invincible ? { ...entry, invincible } : entry));
  const span = log.spanAt(tick);
  if (!boss || !span) return { tick, inputs };
  const visits = visitsBefore(log, span);
  const [x, y] = [log.shipX[span.from - 1], log.shipY[span.from - 1]];
  const ship = Number.isNaN(x) ? undefined : ([x, y] as const);
  return { tick, inputs, fight: { span, visits, phaseTick: boss.phaseTick, ship } };
}

/** Finds a span's phase in an edited game. The edit may have moved or renamed the phase, or renamed its boss. */
export function matchingPhase(
  { kinds }: Game,
  span: PhaseSpan,
): { kind: string; index: number; phase: Phase } | undefined {
  const all = Object.entries(kinds).flatMap(([kind, { phases = [] }]) =>
    phases.map((phase, index) => ({ kind, index, phase })),
  );
  const named = all.filter(({ phase }) => phase.name === span.name);
  const inPlace = ({ kind, index }: (typeof all)[number]): boolean => isPhase(span, kind, index);
  return named.find(inPlace) ?? named.find(({ kind }) => kind === span.kind) ?? named[0] ?? all.find(inPlace);
}

function* playUntil(run: SeekableRun, done: () => boolean): Generator<undefined, void> {
  while (!done() && run.advance()) yield;
}

/** Plays the old inputs until the phase begins. If they run out first, the ship fires and skips until it does. */
function* reachPhase(run: SeekableRun, before: number, begun: () => boolean): Generator<undefined, void> {
  const { world, track, tickRate } = run;
  const over = (): boolean => begun() || world.outcome !== 'playing';
  yield* playUntil(run, () => over() || world.tick >= before);
  const { invincible } = track.at(world.tick - 1);
  let stalled = 0;
  while (!over() && !run.failure && world.tick < before + SECONDS_OF_SEARCH * tickRate) {
    stalled = isProgressing(world) ? 0 : stalled + 1;
    const skip = stalled > 0 && stalled % (SECONDS_BEFORE_SKIP * tickRate) === 0;
    run.rewrite([{ input: stalled > 0 ? combine(triggersOf(world), Button.fire) : 0, invincible, skip }]);
    if (!run.advance()) return;
    yield;
  }
}

function* toSameTick(run: SeekableRun, { tick, inputs }: Bookmark, old?: SeekableRun): Generator<undefined, void> {
  run.seek(0);
  run.rewrite(inputs);
  if (old) resume(old, run, tick);
  yield* playUntil(run, () => run.world.tick >= tick);
}

/**
 * Brings a new run to a bookmark of an old one: to the same tick, or in a boss fight to the same tick of the same
 * phase, however much sooner or later that now begins. If a tick fails on the way, the run stands at its `limit`.
 * Given the `old` run, it starts from the last moment of that which the edit can't have changed.
 */
export function* replayToBookmark(run: SeekableRun, mark: Bookmark, old?: SeekableRun): ReplayWork {
  const { world, track } = run;
  const { fight, inputs } = mark;
  const wanted = fight && matchingPhase(run.game, fight.span);
  if (!fight || !wanted) {
    yield* toSameTick(run, mark, old);
    return fight && `The phase ${quote(fight.span.name)} is gone, so this is the same tick of the run.`;
  }

  const name = quote(wanted.phase.name);
  const visit = ({ log } = run): PhaseSpan | undefined => {
    let earlier = fight.visits;
    return log.spans.find((span) => isPhase(span, wanted.kind, wanted.index) && earlier-- === 0);
  };
  const { from } = fight.span;
  if (old) {
    const begins = visit(old)?.from ?? Infinity;
    run.rewrite(inputs);
    resume(old, run, begins === from ? mark.tick : Math.min(begins, from));
  }
  if (world.tick <= from) {
    run.rewrite(inputs.slice(world.tick, from));
    yield* reachPhase(run, from, () => run.log.spans.at(-1)?.to === world.tick && visit() !== undefined);
  }
  if (run.failure) return undefined;
  const start = visit()?.from;
  if (start === undefined) {
    yield* toSameTick(run, mark);
    return `The run no longer comes to the phase ${name}, so this is the same tick of the run.`;
  }

  const within = (): boolean => visit()?.to === world.tick;
  const done = (): boolean => !within() || (world.boss?.phaseTick ?? 0) >= fight.phaseTick;
  const phaseInputs = inputs.slice(from);
  const place = phaseInputs.at(0)?.place ?? fight.ship;
  if (place && world.tick === start && (world.player?.x !== place[0] || world.player.y !== place[1]))
    phaseInputs[0] = { ...(phaseInputs[0] ?? track.idle), place };
  run.rewrite(phaseInputs.slice(world.tick - start));
  yield* playUntil(run, done);
  if (within()) return undefined;

  const timedOut = fight.phaseTick >= (wanted.phase.timeout ?? Infinity);
  if (!timedOut) {
    run.seek(start);
    run.rewrite(phaseInputs.map((entry, i) => (i < mark.tick - from ? { ...entry, unarmed: true } : entry)));
    yield* playUntil(run, done);
    if (within()) return `The old shots would have ended the phase ${name} by now, so the ship has held its fire.`;
  }
  run.seek(world.tick - 1);
  return `The phase ${name} now ends before its tick ${fight.phaseTick}, so this is its last.`;
}
