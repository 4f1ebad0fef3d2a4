/** Replays a run on other content or options, back to the place where it stood. */
import type { Game } from '../../script/game.ts';
import type { Pair, Phase } from '../../sim/definition/game.ts';
import { quote } from '../../sim/base/errors.ts';
import { Button } from '../../sim/definition/input.ts';
import { movesOn, type Log, type Span } from './log.ts';
import type { Take } from './take.ts';
import type { Beat } from './tape.ts';

/** How long the ship fires at whatever holds the run up, before that is destroyed for it. */
const SECONDS_OF_PATIENCE = 5;
/** How much later than before a phase is still looked for. */
const SECONDS_OF_SEARCH = 600;

/** Work that yields after each tick, so that its caller can let the page breathe. The result is a remark, if any. */
type Retake = Generator<undefined, string | undefined>;

/** Where a run stands, as plain data. */
export interface Bookmark {
  readonly tick: number;
  /** The whole tape, at least up to `tick`. */
  readonly beats: readonly Beat[];
  readonly fight?: {
    readonly span: Span;
    /** Times that the run had been in this phase before. */
    readonly visits: number;
    readonly phaseTick: number;
    /** Where the ship was when the phase began. */
    readonly ship?: Pair;
  };
}

export const isOf = (span: Span, kind: string, index: number): boolean => span.kind === kind && span.index === index;

/** Times that the run had been in a span's phase before it. */
export const visitsBefore = ({ spans }: Log, span: Span): number =>
  spans.filter((other) => isOf(other, span.kind, span.index) && other.from < span.from).length;

/** With `invincible`, the ticks that have been played become so. */
export function bookmark({ world: { tick, boss }, tape, log }: Take, invincible: boolean): Bookmark {
  const played = tape.slice(0, Math.max(tick, tape.beats.length));
  const beats = played.map((beat) => (invincible && !beat.invincible ? { ...beat, invincible } : beat));
  const span = log.spanAt(tick);
  if (!boss || !span) return { tick, beats };
  const visits = visitsBefore(log, span);
  const [x, y] = [log.shipX[span.from - 1], log.shipY[span.from - 1]];
  const ship = Number.isNaN(x) ? undefined : ([x, y] as const);
  return { tick, beats, fight: { span, visits, phaseTick: boss.phaseTick, ship } };
}

/** The edit may have moved or renamed the phase, or renamed its boss. */
export function counterpart({ kinds }: Game, span: Span): { kind: string; index: number; phase: Phase } | undefined {
  const all = Object.entries(kinds).flatMap(([kind, { phases = [] }]) =>
    phases.map((phase, index) => ({ kind, index, phase })),
  );
  const named = all.filter(({ phase }) => phase.name === span.name);
  const inPlace = ({ kind, index }: (typeof all)[number]): boolean => isOf(span, kind, index);
  return named.find(inPlace) ?? named.find(({ kind }) => kind === span.kind) ?? named[0] ?? all.find(inPlace);
}

function* playUntil(take: Take, done: () => boolean): Generator<undefined, void> {
  while (!done() && take.advance()) yield;
}

/** Plays the old inputs until the phase begins. If they run out first, the ship waits where it is and forces the way. */
function* reachPhase(take: Take, before: number, begun: () => boolean): Generator<undefined, void> {
  const { world, tape, tickRate } = take;
  const over = (): boolean => begun() || world.outcome !== 'playing';
  yield* playUntil(take, () => over() || world.tick >= before);
  const { invincible } = tape.at(world.tick - 1);
  let stalled = 0;
  while (!over() && !take.failure && world.tick < before + SECONDS_OF_SEARCH * tickRate) {
    stalled = movesOn(world) ? 0 : stalled + 1;
    const skip = stalled > 0 && stalled % (SECONDS_OF_PATIENCE * tickRate) === 0;
    take.rewrite([{ input: stalled > 0 ? Button.fire : 0, invincible, skip }]);
    if (!take.advance()) return;
    yield;
  }
}

function* toSameTick(take: Take, { tick, beats }: Bookmark): Generator<undefined, void> {
  take.seek(0);
  take.rewrite(beats);
  yield* playUntil(take, () => take.world.tick >= tick);
}

/**
 * Brings a new take to a bookmark of an old one: to the same tick, or in a boss fight to the same tick of the same
 * phase, however much sooner or later that now begins. If a tick fails on the way, the take stands at its `limit`.
 */
export function* retake(take: Take, mark: Bookmark): Retake {
  const { world, log, tape } = take;
  const { fight, beats } = mark;
  const wanted = fight && counterpart(take.game, fight.span);
  if (!fight || !wanted) {
    yield* toSameTick(take, mark);
    return fight && `The phase ${quote(fight.span.name)} is gone, so this is the same tick of the run.`;
  }

  const name = quote(wanted.phase.name);
  const visit = (): Span | undefined => log.spans.filter((span) => isOf(span, wanted.kind, wanted.index))[fight.visits];
  take.rewrite(beats.slice(0, fight.span.from));
  yield* reachPhase(take, fight.span.from, () => log.spans.at(-1)?.to === world.tick && visit() !== undefined);
  if (take.failure) return undefined;
  if (!visit()) {
    yield* toSameTick(take, mark);
    return `The run no longer comes to the phase ${name}, so this is the same tick of the run.`;
  }

  const start = world.tick;
  const within = (): boolean => visit()?.to === world.tick;
  const done = (): boolean => !within() || (world.boss?.phaseTick ?? 0) >= fight.phaseTick;
  const inputs = beats.slice(fight.span.from);
  const place = inputs.at(0)?.place ?? fight.ship;
  if (place && (world.player?.x !== place[0] || world.player.y !== place[1]))
    inputs[0] = { ...(inputs[0] ?? tape.rest), place };
  take.rewrite(inputs);
  yield* playUntil(take, done);
  if (within()) return undefined;

  const timedOut = fight.phaseTick >= (wanted.phase.timeout ?? Infinity);
  if (!timedOut) {
    take.seek(start);
    take.rewrite(inputs.map((beat, i) => (i < mark.tick - fight.span.from ? { ...beat, unarmed: true } : beat)));
    yield* playUntil(take, done);
    if (within()) return `The old shots would have ended the phase ${name} by now, so the ship has held its fire.`;
  }
  take.seek(world.tick - 1);
  return `The phase ${name} now ends before its tick ${fight.phaseTick}, so this is its last.`;
}
