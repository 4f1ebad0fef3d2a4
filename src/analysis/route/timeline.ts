import type { Input } from '../../sim/definition/input.ts';
import type { Snapshot } from '../../sim/store/snapshot.ts';
import type { World } from '../../sim/world.ts';
import { shouldYield, type Work } from '../work.ts';
import { isTooLargeToCopy } from '../world-size.ts';

/** Ticks between snapshots near the tick last sought. Older snapshots are further apart. */
const MIN_SPACING = 8;
const MAX_BYTES = 96e6;

function isKept(tick: number, sought: number): boolean {
  const spacing = MIN_SPACING << Math.max(0, 25 - Math.clz32(Math.max(0, sought - tick)));
  return tick % spacing === 0;
}

const bytesOf = (snapshots: readonly Snapshot[]): number => snapshots.reduce((sum, { bytes }) => sum + bytes.length, 0);

/** The inputs of a run without a hit, and a world that can be put at any tick of it. */
export class Timeline {
  readonly world: World;
  readonly inputs: Input[] = [];
  private snapshots: Snapshot[];

  /** Takes a world that has not been stepped. */
  constructor(world: World) {
    this.world = world;
    this.snapshots = [world.snapshot()];
  }

  get length(): number {
    return this.inputs.length;
  }

  *seek(tick: number): Work {
    const { world, inputs, snapshots } = this;
    let index = snapshots.length - 1;
    while (snapshots[index].tick > tick) index--;
    world.restore(snapshots[index]);
    while (world.tick < tick) {
      world.step(inputs[world.tick]);
      if (isKept(world.tick, tick) && !isTooLargeToCopy(world)) {
        snapshots.splice(++index, 0, world.snapshot());
        // Over the memory limit, drop the later snapshots, and then the oldest except the one at tick 0.
        if (bytesOf(snapshots) > MAX_BYTES) snapshots.length = index + 1;
        for (; index > 1 && bytesOf(snapshots) > MAX_BYTES; index--) snapshots.splice(1, 1);
      }
      if (shouldYield(world.tick)) yield;
    }
  }

  /** Replaces the inputs from a tick on. */
  rewrite(from: number, inputs: readonly Input[]): void {
    this.inputs.length = from;
    for (const input of inputs) this.inputs.push(input);
    this.snapshots = this.snapshots.filter(({ tick }) => tick <= from && isKept(tick, from));
  }
}
