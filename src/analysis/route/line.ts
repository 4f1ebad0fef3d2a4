import type { Input } from '../../sim/definition/input.ts';
import type { Snapshot } from '../../sim/store/snapshot.ts';
import type { World } from '../../sim/world.ts';
import { isPause, type Work } from '../work.ts';
import { isHuge } from '../world-size.ts';

/** Snapshots lie this far apart near the tick that was last sought, and further the older they are. */
const NEAREST = 8;
const MOST_BYTES = 96e6;

function isKept(tick: number, sought: number): boolean {
  const spacing = NEAREST << Math.max(0, 25 - Math.clz32(Math.max(0, sought - tick)));
  return tick % spacing === 0;
}

const bytesOf = (marks: readonly Snapshot[]): number => marks.reduce((sum, { bytes }) => sum + bytes.length, 0);

/** The inputs of a run without a hit, and a world that can be put at any tick of it. */
export class Line {
  readonly world: World;
  readonly inputs: Input[] = [];
  private marks: Snapshot[];

  /** Takes a world that has not been stepped. */
  constructor(world: World) {
    this.world = world;
    this.marks = [world.snapshot()];
  }

  get length(): number {
    return this.inputs.length;
  }

  *seek(tick: number): Work {
    const { world, inputs, marks } = this;
    let index = marks.length - 1;
    while (marks[index].tick > tick) index--;
    world.restore(marks[index]);
    while (world.tick < tick) {
      world.step(inputs[world.tick]);
      if (isKept(world.tick, tick) && !isHuge(world)) {
        marks.splice(++index, 0, world.snapshot());
        // Where worlds are large, the later ones go, and then the oldest but for the very first.
        if (bytesOf(marks) > MOST_BYTES) marks.length = index + 1;
        for (; index > 1 && bytesOf(marks) > MOST_BYTES; index--) marks.splice(1, 1);
      }
      if (isPause(world.tick)) yield;
    }
  }

  /** Replaces all from a tick on. */
  rewrite(from: number, inputs: readonly Input[]): void {
    this.inputs.length = from;
    for (const input of inputs) this.inputs.push(input);
    this.marks = this.marks.filter(({ tick }) => tick <= from && isKept(tick, from));
  }
}
