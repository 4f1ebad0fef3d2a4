/** Finds game state that snapshots miss, which would put rewinding, searching and replays out of step. */
import { Random } from '../sim/base/random.ts';
import type { WorldOptions } from '../sim/definition/game.ts';
import type { Input } from '../sim/definition/input.ts';
import type { Definition } from '../sim/hooks.ts';
import { World } from '../sim/world.ts';
import { HookLog, type HookCall } from './hook-log.ts';

/** How to check a game's determinism. */
export interface DeterminismOptions extends WorldOptions {
  /** The length of the run; 3,600 by default. */
  readonly ticks?: number;
  /** At how many random ticks it is restored; 12 by default. */
  readonly restores?: number;
  /** The input of each tick; by default random buttons, drawn from the seed. */
  readonly input?: (tick: number) => Input;
}

/** Where a restored run left the straight one. */
export interface Divergence {
  /** The tick in which it did. */
  readonly tick: number;
  /** The tick that it was restored to. */
  readonly restoredAt: number;
  /** The first hook that acted otherwise on the same state. */
  readonly hook?: string;
  /** The kind of the object that the hook was called for. */
  readonly kind?: string;
  /** All of this in words, with what to do. */
  readonly message: string;
}

/** What `checkDeterminism` found. */
export interface DeterminismReport {
  /** Every restored run had the straight run's hash after every tick. */
  readonly ok: boolean;
  /** Present unless `ok`. */
  readonly divergence?: Divergence;
}

type Snapshot = ReturnType<World['snapshot']>;

/** One tick of the straight run. */
interface Tick {
  readonly input: Input;
  readonly hash: string;
  /** What each hook call left behind. */
  readonly marks: readonly number[];
}

function randomButtons(random: Random): () => Input {
  let held = 0;
  return () => (held = random.next() < 0.1 ? Math.floor(random.next() * 128) : held);
}

function divergence(tick: number, restoredAt: number, call: HookCall | undefined, fresh: boolean): Divergence {
  const where = `at tick ${tick}, after restoring tick ${restoredAt}${fresh ? ' into a freshly loaded game' : ''}`;
  const subject = call?.kind === undefined ? '' : ` of kind ${JSON.stringify(call.kind)}`;
  const message =
    call === undefined
      ? `the run differs ${where}; is the game built with Math.random or a clock?`
      : `hook ${JSON.stringify(call.hook)}${subject} acts differently ${where}: it reads something outside the world, ` +
        'such as a variable in a closure, Math.random or a clock; use `state` variables and world.random()';
  return { tick, restoredAt, hook: call?.hook, kind: call?.kind, message };
}

/** Runs from a snapshot to the end, or to the first tick that is not as it was. */
function rerun(
  world: World,
  log: HookLog,
  from: Snapshot,
  ticks: readonly Tick[],
  fresh: boolean,
): Divergence | undefined {
  world.restore(from);
  let suspect: HookCall | undefined;
  for (let tick = from.tick; tick < ticks.length; tick++) {
    const { input, hash, marks } = ticks[tick];
    const calls = log.during(() => world.step(input));
    // A hit test may answer otherwise some ticks before that shows.
    suspect ??= calls.find(({ mark }, i) => mark !== marks[i]);
    if (world.hash() !== hash) return divergence(tick, from.tick, suspect ?? calls.at(-1), fresh);
  }
  return undefined;
}

/**
 * Plays a game straight, then restores it at random ticks and plays on, and compares the hashes. If a hook keeps
 * state outside the world, the report names the hook, its object's kind and the tick.
 *
 * Give a function that builds or loads the game anew, and each snapshot is also restored into a fresh copy. That
 * finds what a hook sets once and then only reads.
 */
export async function checkDeterminism(
  game: Definition | (() => Definition | Promise<Definition>),
  options: DeterminismOptions = {},
): Promise<DeterminismReport> {
  const random = new Random(options.seed ?? 1);
  const { ticks: length = 3600, restores = 12, input: inputAt = randomButtons(random), ...start } = options;
  if (![length, restores].every((count) => Number.isInteger(count) && count > 0)) {
    throw new RangeError('ticks and restores must be whole numbers above 0');
  }
  const log = new HookLog();
  const load = async (): Promise<World> =>
    new World(log.watch(typeof game === 'function' ? await game() : game), start);

  const world = await load();
  // One in each stretch of the run, so that none goes untried. The first is at its very start.
  const stops = new Set(
    Array.from({ length: restores }, (_, i) => Math.floor(((i && i + random.next()) * length) / restores)),
  );
  const snapshots: Snapshot[] = [];
  const ticks: Tick[] = [];
  for (let tick = 0; tick < length; tick++) {
    if (stops.has(tick)) snapshots.push(world.snapshot());
    const input = inputAt(tick);
    const marks = log.during(() => world.step(input)).map(({ mark }) => mark);
    ticks.push({ input, hash: world.hash(), marks });
  }

  for (const snapshot of snapshots) {
    let found = rerun(world, log, snapshot, ticks, false);
    if (typeof game === 'function') found ??= rerun(await load(), log, snapshot, ticks, true);
    if (found !== undefined) return { ok: false, divergence: found };
  }
  return { ok: true };
}
