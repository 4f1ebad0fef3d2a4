import type { World } from '../../sim/world.ts';
import type { Picture } from '../picture/types.ts';

/** Objects past which a frame takes seconds on a modest device. The simulation's own limit is far higher. */
const MOST_OBJECTS: Record<Picture['renderer'], number> = { canvas: 120_000, webgl2: 250_000 };
/** Objects that appear all at once on a field with fewer than this are a burst that the author meant, not a runaway. */
const NEARLY_EMPTY = 100;
const GROWTH_AFTER_BURST = 1.5;
/** A burst may be this many times the usual limit. */
const LARGEST_BURST = 5;

/** Enemies and items can multiply as well as bullets. */
export function countObjects({ sim: { tables } }: World): number {
  let count = 0;
  for (let i = 0; i < tables.length; i++) count += tables[i].count;
  return count;
}

/** Notices a pattern that runs away before it freezes the page. It only reads the world, so replays are unaffected. */
export class ObjectLimit {
  private most: number;
  private readonly largestBurst: number;
  private last = 0;

  constructor(renderer: Picture['renderer']) {
    this.most = MOST_OBJECTS[renderer];
    this.largestBurst = LARGEST_BURST * this.most;
  }

  /** Call it after each step. A game that sets `limits.bullets` has chosen its own limit. */
  isExceeded(world: World): boolean {
    const count = countObjects(world);
    const burst = this.last < NEARLY_EMPTY && count <= this.largestBurst;
    if (burst) this.most = Math.max(this.most, count * GROWTH_AFTER_BURST);
    this.last = count;
    return count > this.most && world.definition.limits?.bullets === undefined;
  }

  /** The player wants to go on: the limit becomes twice the present count. */
  raise(): void {
    this.most = 2 * this.last;
  }
}
