import { HanteiError } from '../base/errors.ts';

const enum Size {
  /** Blocks up to this size are kept exactly; larger ones are rounded up to a power of two. */
  Exact = 64,
  /** The first cells hold the head of each size's list of free blocks, so no block is at 0. */
  Heads = 97,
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
 * a snapshot is one copy. A pointer is an index, 0 is none, and the cell before a block holds its size.
 */
export class Heap {
  /** Replaced when the heap grows: read it again after `allocate`. */
  cells = new Float64Array(1024);
  top: number = Size.Heads;
  /** Its address if it lives in the kernel's memory, or else 0. */
  address = 0;
  private readonly megabytes: number;

  constructor(megabytes: number) {
    this.megabytes = megabytes;
  }

  /** Copying it would leave much memory behind. */
  get large(): boolean {
    return this.top > Size.Large;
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

  /** Frees a chain of blocks that each start with a pointer to the next. */
  freeChain(first: number): void {
    for (let block = first; block !== 0;) {
      const next = this.cells[block] | 0;
      this.free(block);
      block = next;
    }
  }

  reserve(length: number): void {
    if (length <= this.cells.length) return;
    const most = Math.floor(this.megabytes * 131072);
    if (length > most) {
      throw new HanteiError(
        `running patterns need more than the limit of ${this.megabytes} MB (limits.memory); do bullets multiply without end?`,
      );
    }
    const bigger = new Float64Array(Math.min(most, Math.max(length * 2, length > Size.Large ? Size.Leap : 0)));
    bigger.set(this.cells);
    this.cells = bigger;
    this.address = 0;
  }
}
