import { Rect } from '../../geometry/rect.ts';
import { IntList, type RowList } from '../store/lists.ts';
import { measureMovers } from '../store/movers.ts';
import { Mover } from '../store/rows.ts';

const MOST_BINS = 64;
const FEW_WORDS = 4;

function bin(place: number, bins: number): number {
  // Which bin it is can't be predicted, but that it is one of them mostly can.
  return place >= 0 && place < bins ? place | 0 : place < 0 ? 0 : bins - 1;
}

/**
 * The broad phase. Each axis is cut into bins, and each bin holds two sets of bits: the rows that start at or before it,
 * and those that end at or after it. The rows that a box may overlap are the intersection of four such sets, whatever
 * the sizes of the boxes, so a query costs four loads for each 32 rows. The bits are in order from top to bottom, so
 * that a query need read only the words that hold rows at its own height.
 */
export class Grid {
  /** After `query`, three numbers for each find: the row that asked, the first of 32 places in `rows`, and a bit for each. */
  readonly finds = new IntList();
  /** The indexed rows, in the order of their bits. */
  readonly rows = new IntList();
  /** 32-bit words in each set. */
  words = 0;
  /** Four sheets of sets: starts across, ends across, starts down, ends down. */
  private bits = new Int32Array(0);
  /** For each bin down: how many rows start at or above it, and the first word with a row that ends at or below it. */
  private readonly started = new Int32Array(MOST_BINS + 1);
  private readonly firstWords = new Int32Array(MOST_BINS);
  private readonly box = new Rect();
  private bins = 0;
  private left = 0;
  private top = 0;
  private binsAcross = 0;
  private binsDown = 0;

  /** Indexes a list of movers for that many queries. Finer bins cost more to build, and save false finds. */
  build(movers: RowList, queries: number, field: Readonly<{ width: number; height: number }>): void {
    const bins = (this.bins = queries < 128 ? 24 : MOST_BINS);
    const words = (this.words = (movers.end / Mover.Size + 31) >> 5);
    const sheet = words * bins;
    if (this.bits.length < sheet * 4) this.bits = new Int32Array(sheet * 8);
    const { bits } = this;
    const { cells, end } = movers;
    for (let i = 0; i < sheet * 4; i++) bits[i] = 0;
    // Bins span what the rows cover of the field.
    const box = measureMovers(movers, this.box);
    const left = (this.left = Math.max(box.left, -field.width));
    const top = (this.top = Math.max(box.top, -field.height));
    const across = bins / Math.max(1, Math.min(box.right, field.width * 2) - left);
    const down = bins / Math.max(1, Math.min(box.bottom, field.height * 2) - top);
    this.binsAcross = across;
    this.binsDown = down;

    const { started, firstWords } = this;
    this.rows.reserve(words * 32);
    const rows = this.rows.items;
    for (let i = 0; i <= bins; i++) started[i] = 0;
    for (let row = 0; row < end; row += Mover.Size) started[1 + bin((cells[row + Mover.Top] - top) * down, bins)]++;
    for (let i = 1; i < bins; i++) started[i] += started[i - 1];
    for (let row = 0; row < end; row += Mover.Size) {
      const topBin = bin((cells[row + Mover.Top] - top) * down, bins);
      const index = started[topBin]++;
      rows[index] = row;
      const word = index >> 5;
      const bit = 1 << index;
      bits[word + words * bin((cells[row + Mover.Left] - left) * across, bins)] |= bit;
      bits[word + sheet + words * bin((cells[row + Mover.Right] - left) * across, bins)] |= bit;
      bits[word + sheet * 2 + words * topBin] |= bit;
      bits[word + sheet * 3 + words * bin((cells[row + Mover.Bottom] - top) * down, bins)] |= bit;
    }
    for (let i = words; i < sheet; i++) {
      bits[i] |= bits[i - words];
      bits[sheet * 2 + i] |= bits[sheet * 2 + i - words];
      bits[sheet * 2 - 1 - i] |= bits[sheet * 2 - 1 - i + words];
      bits[sheet * 4 - 1 - i] |= bits[sheet * 4 - 1 - i + words];
    }
    for (let i = 0, word = 0; i < bins; i++) {
      while (word < words && bits[sheet * 3 + words * i + word] === 0) word++;
      firstWords[i] = word;
    }
  }

  /** Finds the indexed rows that those of `cells` from `start` up to `end` may overlap. */
  query(cells: Float64Array, start: number, end: number): void {
    const { bits, words, bins, left, top, binsAcross, binsDown, started, firstWords } = this;
    const sheet = words * bins;
    this.finds.reserve((((end - start) / Mover.Size) | 0) * words * 3);
    const finds = this.finds.items;
    let length = 0;
    for (let row = start; row < end; row += Mover.Size) {
      const startsLeft = words * bin((cells[row + Mover.Right] - left) * binsAcross, bins);
      const endsRight = sheet + words * bin((cells[row + Mover.Left] - left) * binsAcross, bins);
      const topBin = bin((cells[row + Mover.Top] - top) * binsDown, bins);
      const bottomBin = bin((cells[row + Mover.Bottom] - top) * binsDown, bins);
      const startsAbove = sheet * 2 + words * bottomBin;
      const endsBelow = sheet * 3 + words * topBin;
      // With few words, a loop whose length can be predicted is quicker.
      const last = words <= FEW_WORDS ? words : (started[bottomBin] + 31) >> 5;
      for (let word = words <= FEW_WORDS ? 0 : firstWords[topBin]; word < last; word++) {
        const set =
          bits[startsLeft + word] & bits[endsRight + word] & bits[startsAbove + word] & bits[endsBelow + word];
        // Written either way and kept only if it is not empty, which needs no branch.
        finds[length] = row;
        finds[length + 1] = word * 32;
        finds[length + 2] = set;
        length += 3 & ((set | (0 - set)) >> 31);
      }
    }
    this.finds.length = length;
  }
}
