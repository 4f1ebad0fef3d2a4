import { Mover, type Movers } from './movers.ts';

const enum Bins {
  Count = 64,
  Last = Count - 1,
}

/**
 * The broad phase. Each axis is cut into bins, and each bin holds two sets of bits: the rows that start at or before it,
 * and those that end at or after it. The rows that a box may overlap are the intersection of four such sets, whatever
 * the sizes of the boxes, so a query costs four loads for each 32 rows.
 */
export class Grid {
  /** 32-bit words in each set. */
  words = 0;
  bits = new Int32Array(Bins.Count * 4);
  /** After `select`: where the four sets start in `bits`. */
  startsLeft = 0;
  endsRight = 0;
  startsAbove = 0;
  endsBelow = 0;
  private left = 0;
  private top = 0;
  private binsAcross = 0;
  private binsDown = 0;

  /** Indexes measured rows. Bins span only what they cover of the field. */
  build(movers: Movers, field: Readonly<{ width: number; height: number }>): void {
    const words = (this.words = (movers.end / Mover.Size + 31) >> 5);
    const sheet = words * Bins.Count;
    if (this.bits.length < sheet * 4) this.bits = new Int32Array(sheet * 8);
    const { bits } = this;
    bits.fill(0, 0, sheet * 4);
    this.left = Math.max(movers.left, -field.width);
    this.top = Math.max(movers.top, -field.height);
    this.binsAcross = Bins.Count / Math.max(1, Math.min(movers.right, field.width * 2) - this.left);
    this.binsDown = Bins.Count / Math.max(1, Math.min(movers.bottom, field.height * 2) - this.top);

    for (let row = 0, index = 0; row < movers.end; row += Mover.Size, index++) {
      // A row's left edge goes into the sheet that a query reads with its right edge, and so on.
      this.select(movers.cells, row);
      const word = index >> 5;
      const bit = 1 << index;
      bits[this.endsRight - sheet + word] |= bit;
      bits[this.startsLeft + sheet + word] |= bit;
      bits[this.endsBelow - sheet + word] |= bit;
      bits[this.startsAbove + sheet + word] |= bit;
    }
    for (let i = words; i < sheet; i++) {
      bits[i] |= bits[i - words];
      bits[sheet * 2 + i] |= bits[sheet * 2 + i - words];
      bits[sheet * 2 - 1 - i] |= bits[sheet * 2 - 1 - i + words];
      bits[sheet * 4 - 1 - i] |= bits[sheet * 4 - 1 - i + words];
    }
  }

  /** Picks the four sets for a row's box. */
  select(cells: Float64Array, row: number): void {
    const { words, left, top, binsAcross, binsDown } = this;
    this.startsLeft = words * bin((cells[row + Mover.Right] - left) * binsAcross);
    this.endsRight = words * (Bins.Count + bin((cells[row + Mover.Left] - left) * binsAcross));
    this.startsAbove = words * (Bins.Count * 2 + bin((cells[row + Mover.Bottom] - top) * binsDown));
    this.endsBelow = words * (Bins.Count * 3 + bin((cells[row + Mover.Top] - top) * binsDown));
  }
}

const bin = (place: number): number => (place >= Bins.Last ? Bins.Last : place > 0 ? place | 0 : 0);
