import type { Game } from '../../script/game.ts';
import { Hasher } from '../../sim/base/hasher.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import { inputFor, isList, type Input } from '../../sim/definition/input.ts';
import type { World } from '../../sim/world.ts';
import { gameData } from './game-data.ts';
import { trackOf, wholeInput } from './inputs.ts';
import { CHECKPOINT_INTERVAL, type Checkpoint, type Replay, type RunResult } from './replay.ts';

export function checkpointOf(world: World): Checkpoint {
  // Parts that hold nothing are left out, so that a part which a later version adds leaves old replays valid.
  const nothing = new Hasher().digest();
  const used = Object.entries(world.hashParts()).filter(([, hash]) => hash !== nothing);
  const parts = used.map(([name, hash]) => [name, hash.slice(0, 8)] as const);
  return { tick: world.tick, parts: Object.fromEntries(parts) };
}

export function resultOf(world: World): RunResult & { readonly continues: number } {
  const { statuses, score, outcome } = world;
  const sum = (name: 'hits' | 'continues'): number => statuses.reduce((total, status) => total + status[name], 0);
  const result = {
    ticks: world.tick,
    hash: world.hash(),
    score,
    hits: sum('hits'),
    outcome,
    continues: sum('continues'),
  };
  return statuses.length > 1 ? { ...result, scores: statuses.map((status) => status.score) } : result;
}

/** How a world started, as a replay states it: with its seed and its ships, whether or not they were given. */
function optionsOf(world: World): WorldOptions {
  const { kernel, rules, players, ship, ...options } = world.options;
  const ships = world.statuses.map((status) => status.ship);
  const hasTwo = ships.length > 1;
  return {
    ...options,
    seed: world.sim.plan.seed,
    ...(hasTwo && { players }),
    ...(world.ship !== '' && { ship: hasTwo ? ships : world.ship }),
  };
}

function doubled(inputs: Float64Array): Float64Array {
  const longer = new Float64Array(2 * inputs.length);
  longer.set(inputs);
  return longer;
}

/**
 * Steps a world and keeps what a replay of the run needs. The world may be restored to an earlier tick of the same
 * run: recording then goes on from there.
 */
export class Recorder {
  /** The world that is recorded. Step it only through the recorder. */
  readonly world: World;
  /** For each player. */
  private inputs: Float64Array[];
  private length = 0;
  /** Copied at the start, since that is too slow for a frame in play. */
  private readonly data: Replay['data'];
  private readonly checkpoints: Checkpoint[] = [];

  /** Takes a world that has not been stepped yet. */
  constructor(world: World) {
    this.world = world;
    this.data = gameData(world.definition);
    this.inputs = world.statuses.map(() => new Float64Array(4096));
    this.followWorld();
  }

  /** Runs one tick, with one input or a list of one for each player. */
  step(input: Input | readonly Input[] = 0): void {
    const { world } = this;
    this.followWorld();
    if (this.length === this.inputs[0].length) this.inputs = this.inputs.map(doubled);
    const whole = isList(input) ? Array.from(input, wholeInput) : wholeInput(input);
    world.step(whole);
    for (let i = 0; i < this.inputs.length; i++) this.inputs[i][this.length] = inputFor(whole, i);
    this.length++;
    if (world.tick % CHECKPOINT_INTERVAL === 0) this.checkpoints.push(checkpointOf(world));
  }

  /** A player's input in a tick that was recorded, also one that a restore has undone and no step has replaced yet. */
  inputAt(tick: number, player = 0): Input | undefined {
    return tick < this.length ? this.inputs[player][tick] : undefined;
  }

  /** The run up to the world's tick. Recording can go on afterwards. */
  replay(): Replay {
    const { world } = this;
    const game: Game = world.definition;
    const [first, second] = this.inputs.map((inputs) => trackOf(inputs.subarray(0, this.recordedTick())));
    const hooks = Object.values(game.hooks ?? {}).some((group?: object) => Object.keys(group ?? {}).length > 0);
    return {
      rules: world.sim.plan.rulesVersion,
      game: { id: game.id, version: game.version, title: game.title, hooks },
      data: this.data,
      options: optionsOf(world),
      ...first,
      ...(second && { second }),
      checkpoints: [...this.checkpoints.filter(({ tick }) => tick < world.tick), checkpointOf(world)],
      result: resultOf(world),
    };
  }

  private recordedTick(): number {
    const { tick } = this.world;
    if (tick > this.length) throw new Error(`the world is at tick ${tick}, but only ${this.length} were recorded`);
    return tick;
  }

  /** Forgets the ticks that a restore has undone. */
  private followWorld(): void {
    const tick = this.recordedTick();
    if (tick === this.length) return;
    this.length = tick;
    this.checkpoints.length = Math.floor(tick / CHECKPOINT_INTERVAL);
  }
}
