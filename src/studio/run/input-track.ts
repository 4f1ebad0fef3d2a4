import { combine, common, triggersOf } from '../../analysis/controls.ts';
import { Button, type Input } from '../../sim/definition/input.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import { tickRateOf } from '../../sim/definition/tick-rate.ts';
import type { World } from '../../sim/world.ts';

/** How long a line of dialogue waits before it is passed for the author. */
const READING_SECONDS = 1.5;

/** All that comes to a world from outside in one tick. */
export interface TickInput {
  readonly input: Input;
  readonly invincible: boolean;
  /** The ship neither fires nor bombs, whatever is held. */
  readonly unarmed?: boolean;
  /** The input was given in view of any dialogue, so that is not passed for it. */
  readonly reads?: boolean;
  /** Before the tick, the boss's phase is ended, or without a boss all enemies are destroyed. */
  readonly skip?: boolean;
  /** Before the tick, the ship is put here. */
  readonly place?: Pair;
}

function skipAhead(world: World): void {
  const { boss } = world;
  for (const enemy of world.objects('enemy')) if (!boss || enemy.id === boss.id) enemy.destroy();
}

/** An input for every tick: those that were recorded, and then `idle` for ever. */
export class InputTrack {
  constructor(
    public inputs: TickInput[],
    public idle: TickInput,
    /** Fire is held in every tick. */
    readonly autoFire: boolean,
  ) {}

  static blank(invincible: boolean, autoFire: boolean): InputTrack {
    return new InputTrack([], { input: 0, invincible }, autoFire);
  }

  at(tick: number): TickInput {
    return this.inputs[tick] ?? this.idle;
  }

  /** The inputs from one tick up to another, by default up to the last that was recorded. */
  slice(from: number, to = this.inputs.length): TickInput[] {
    return Array.from({ length: Math.max(0, to - from) }, (_, i) => this.at(from + i));
  }

  /** Replaces everything from a tick on. */
  write(from: number, inputs: readonly TickInput[]): void {
    while (this.inputs.length < from) this.inputs.push(this.idle);
    this.inputs.length = from;
    for (const entry of inputs) this.inputs.push(entry);
  }

  /** Runs a world's next tick. `beforeStep` is called once all else has been done to the world. */
  play(world: World, beforeStep?: (world: World) => void): void {
    const entry = this.at(world.tick);
    const { invincible, skip, place } = entry;
    world.invincible = invincible;
    if (place) world.player?.teleport(...place);
    if (skip) skipAhead(world);
    beforeStep?.(world);
    world.step(this.inputFor(world, entry));
  }

  private inputFor(world: World, { input, unarmed, reads }: TickInput): Input {
    const { dialogue } = world;
    // A line that waits needs fire to be pressed anew, so fire is then neither forced nor barred.
    if (dialogue?.ticks === 0) {
      if (reads || dialogue.age < READING_SECONDS * tickRateOf(world.definition)) return input;
      return input - common(input, Button.fire) + (dialogue.age % 2) * Button.fire;
    }
    if (unarmed) return input - common(input, combine(triggersOf(world), Button.fire | Button.bomb));
    return this.autoFire ? combine(input, Button.fire) : input;
  }
}
