import { HanteiError } from '../errors.ts';

const enum Size {
  /** Blocks up to this size are kept exactly; larger ones are rounded up to a power of two. */
  Exact = 64,
  /** The first cells hold the head of each size's list of free blocks, so no block is at 0. */
  Heads = 97,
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
  /** It lives in the kernel's memory. */
  housed = false;
  /** The most cells that it may have. */
  readonly most: number;
  private readonly megabytes: number;

  constructor(megabytes: number) {
    this.megabytes = megabytes;
    this.most = Math.floor(megabytes * 131072);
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
    if (length > this.most) {
      throw new HanteiError(
        `running patterns need more than the limit of ${this.megabytes} MB (limits.memory); do bullets multiply without end?`,
      );
    }
    this.moveTo(new Float64Array(Math.min(this.most, length * 2)));
  }

  moveTo(cells: Float64Array<ArrayBuffer>): void {
    cells.set(this.cells.subarray(0, this.top));
    this.cells = cells;
    this.housed = false;
  }
}
