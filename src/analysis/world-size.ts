/** How large a world has grown. Near its limits one takes hundreds of megabytes, so it must not be copied. */
import { bytesFor } from '../sim/store/table.ts';
import type { World } from '../sim/world.ts';

const MOST_COPIED_BYTES = 24e6;

export function objectCount({ sim }: World): number {
  return sim.tables.reduce((sum, { count }) => sum + count, 0);
}

/** Whether a snapshot would be too large to keep. */
export function isHuge({ sim: { tables, heap } }: World): boolean {
  const slots = tables.reduce((sum, table) => sum + table.slots, 0);
  return bytesFor(slots) + heap.top * heap.cells.BYTES_PER_ELEMENT > MOST_COPIED_BYTES;
}
