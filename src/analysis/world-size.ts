/** Near its limits a world takes hundreds of megabytes, and the search must then avoid copying it. */
import { bytesFor } from '../sim/store/table.ts';
import type { World } from '../sim/world.ts';

const MAX_SNAPSHOT_BYTES = 24e6;

export function objectCount({ sim }: World): number {
  return sim.tables.reduce((sum, { count }) => sum + count, 0);
}

export function isTooLargeToCopy({ sim: { tables, heap } }: World): boolean {
  const slots = tables.reduce((sum, table) => sum + table.slots, 0);
  return bytesFor(slots) + heap.top * heap.cells.BYTES_PER_ELEMENT > MAX_SNAPSHOT_BYTES;
}
