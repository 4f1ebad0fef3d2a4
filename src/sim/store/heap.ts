import { HanteiError } from '../base/errors.ts';
import { Reserved, TaskByte, TaskInt } from './layout.ts';

const enum Size {
  /** Blocks up to this size are kept exactly; larger ones are rounded up to a power of two. */
  Exact = 64,
  /**
   * Past 32 MB the heap grows to 256 MB at once. Pages that are never touched cost nothing, while each copy that is left
   * behind costs its full size until it is collected.
   */
  Large = 1 << 22,
  Leap = 1 << 25,
}

const listOf = (size: number): number => (size <= Size.Exact ? size : Size.Exact + 32 - Math.clz32(size - 1));

/**
 * Blocks of doubles for all that only some objects have: threads, call frames, variables, trails. It is one array, so
 * a snapshot is one copy. A pointer is an index, 0 is none, and the cell before a block holds its size. Only tasks
 * have no such cell, since each sort has one size.
 */
export class Heap {
  /** Three views of the same memory. They are replaced when the heap grows: read them again after allocating. */
  cells = new Float64Array(0);
  ints = new Int32Array(this.cells.buffer);
  bytes = new Uint8Array(this.cells.buffer);
  top: number = Reserved.Size;
  /** Its address if it lives in the kernel's memory, or else 0. */
  address = 0;
  /** The cells that `limits.memory` allows. */
  readonly most: number;
  private readonly megabytes: number;

  constructor(megabytes: number) {
    this.megabytes = megabytes;
    this.most = Math.floor(megabytes * 131072);
    this.moveTo(new Float64Array(1024));
  }

  /** Returns a block of zeros. */
  allocate(wanted: number): number {
    const size = wanted <= Size.Exact ? wanted : 1 << (32 - Math.clz32(wanted - 1));
    const list = listOf(size);
    let block = this.cells[list] | 0;
    if (block !== 0) {
      this.cells[list] = this.cells[block];
    } else {
      block = this.top + 1;
      if (block + size > this.cells.length) this.reserve(block + size);
      this.top = block + size;
      this.cells[block - 1] = size;
    }
    const cells = this.cells;
    for (let i = 0; i < wanted; i++) cells[block + i] = 0;
    return block;
  }

  free(block: number): void {
    const list = listOf(this.cells[block - 1] | 0);
    this.cells[block] = this.cells[list];
    this.cells[list] = block;
  }

  /** Returns a task whose other fields are all 0. */
  allocateTask(pool: Reserved.Threads | Reserved.Changes, size: number): number {
    let task = this.cells[pool] | 0;
    if (task !== 0) {
      this.cells[pool] = this.ints[task * 2 + TaskInt.Next];
    } else {
      task = this.top;
      if (task + size > this.cells.length) this.reserve(task + size);
      this.top = task + size;
    }
    const cells = this.cells;
    for (let i = 0; i < size; i++) cells[task + i] = 0;
    this.bytes[task * 8 + TaskByte.Pool] = pool;
    return task;
  }

  freeTask(task: number): void {
    const pool = this.bytes[task * 8 + TaskByte.Pool];
    this.ints[task * 2 + TaskInt.Next] = this.cells[pool];
    this.cells[pool] = task;
  }

  /** Frees a chain of blocks that each start with a pointer to the next, up to none or the blank one. */
  freeChain(first: number): void {
    for (let block = first; block > Reserved.Blank;) {
      const next = this.cells[block] | 0;
      this.free(block);
      block = next;
    }
  }

  reserve(length: number): void {
    if (length <= this.cells.length) return;
    if (length > this.most) {
      throw new HanteiError(
        `running patterns need more than the limit of ${this.megabytes} MB (limits.memory); do bullets multiply without end?`,
      );
    }
    this.moveTo(new Float64Array(Math.min(this.most, Math.max(length * 2, length > Size.Large ? Size.Leap : 0))));
  }

  /** Goes on in another array. One that starts within its buffer is in the kernel's memory. */
  moveTo(cells: Float64Array<ArrayBuffer>): void {
    cells.set(this.cells.subarray(0, this.top));
    this.cells = cells;
    this.ints = new Int32Array(cells.buffer, cells.byteOffset, cells.length * 2);
    this.bytes = new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength);
    this.address = cells.byteOffset;
  }
}
