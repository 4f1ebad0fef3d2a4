import type { Pair } from '../../sim/definition/game.ts';
import { Button, type Input } from '../../sim/definition/input.ts';
import type { World } from '../../sim/world.ts';

/** All that comes to a world from outside in one tick. */
export interface Beat {
  readonly input: Input;
  readonly invincible: boolean;
  /** The ship neither fires nor bombs, whatever is held. */
  readonly unarmed?: boolean;
  /** First the boss's phase is ended, or without a boss all enemies are destroyed. */
  readonly skip?: boolean;
  /** First the ship is put here. */
  readonly place?: Pair;
}

function skipAhead(world: World): void {
  const { boss } = world;
  for (const enemy of world.objects('enemy')) if (!boss || enemy.id === boss.id) enemy.destroy();
}

/** A beat for every tick: those that were recorded, and then `rest` for ever. */
export class Tape {
  constructor(
    public beats: Beat[],
    public rest: Beat,
    /** Fire is held in every tick. */
    readonly autoFire: boolean,
  ) {}

  static blank(invincible: boolean, autoFire: boolean): Tape {
    return new Tape([], { input: 0, invincible }, autoFire);
  }

  at(tick: number): Beat {
    return this.beats[tick] ?? this.rest;
  }

  /** The beats from one tick up to another, by default up to the last that was recorded. */
  slice(from: number, to = this.beats.length): Beat[] {
    return Array.from({ length: Math.max(0, to - from) }, (_, i) => this.at(from + i));
  }

  /** Replaces everything from a tick on. */
  write(from: number, beats: readonly Beat[]): void {
    while (this.beats.length < from) this.beats.push(this.rest);
    this.beats.length = from;
    for (const beat of beats) this.beats.push(beat);
  }

  /** Runs a world's next tick. */
  play(world: World): void {
    const { input, invincible, unarmed, skip, place } = this.at(world.tick);
    world.invincible = invincible;
    if (place) world.player?.teleport(...place);
    if (skip) skipAhead(world);
    world.step(unarmed ? input & ~(Button.fire | Button.bomb) : this.autoFire ? input | Button.fire : input);
  }
}
