import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';

/**
 * How much of a table an index has taken in. An index is made when it is first asked for in a stretch of a tick, and is
 * then kept true by adding the slots that are new or in the table's `changed`.
 */
export class TableWatch {
  slots = 0;
  changes = 0;
  private version = 0;
  private madeAt = NaN;

  isStale({ run, birthTick }: Store, table: Table): boolean {
    // One from between ticks would serve in the next, but then its count of work would depend on who had asked.
    return this.madeAt !== run.tick + birthTick || this.version !== table.version;
  }

  /** Starts over, with nothing taken in. */
  reset({ run, birthTick }: Store, table: Table): void {
    this.madeAt = run.tick + birthTick;
    this.version = table.version;
    this.slots = table.oldest;
    this.changes = table.changed.length;
  }

  /** The next slot that has changed since it was taken in, or -1. */
  nextChange({ changed }: Table): number {
    while (this.changes < changed.length) {
      const slot = changed.items[this.changes++];
      if (slot < this.slots && (this.changes === changed.length || changed.items[this.changes] !== slot)) return slot;
    }
    return -1;
  }
}
