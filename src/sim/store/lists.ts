/** Growing lists for a tick's working data. They keep their storage, so that a steady tick allocates nothing. */

export class IntList {
  length = 0;
  items = new Int32Array(16);

  push(value: number): void {
    if (this.length === this.items.length) this.reserve(this.length + 1);
    this.items[this.length++] = value;
  }

  reserve(length: number): void {
    if (length <= this.items.length) return;
    const bigger = new Int32Array(length * 2);
    bigger.set(this.items);
    this.items = bigger;
  }
}

/** Rows of doubles, laid end to end in `cells`. */
export class RowList {
  /** Cells in use. */
  end = 0;
  cells = new Float64Array(64);
  /** Its address if it lives in the kernel's memory, or else 0. */
  address = 0;

  /** Adds a row of that many cells, which may hold anything, and returns where it starts. */
  add(width: number): number {
    const start = this.end;
    this.end = start + width;
    if (this.end > this.cells.length) this.grow();
    return start;
  }

  private grow(): void {
    const bigger = new Float64Array(this.end * 2);
    bigger.set(this.cells);
    this.cells = bigger;
    this.address = 0;
  }
}
