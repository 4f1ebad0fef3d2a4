import type { Table } from '../store/table.ts';

/** The thread that is running, and the object that it belongs to. Patterns never run inside one another. */
export class Cursor {
  table: Table;
  slot = 0;
  thread = 0;
  frame = 0;
  /** The instruction in progress, for an error to name its step. */
  pc = 0;
  /** -1 for a mirrored object, whose patterns see and act in a mirrored world. */
  side = 1;
  /** A thread earlier in the list can go on in this tick. */
  rewound = false;
  /** The object's life has run out, and this is its last pattern. */
  dying = false;
  readonly stack: Float64Array;

  constructor(table: Table, stackSize: number) {
    this.table = table;
    this.stack = new Float64Array(stackSize);
  }
}
