import { IntList, type RowList } from '../store/lists.ts';
import { Contact } from '../store/rows.ts';

/** Up to this many are sorted by insertion. */
const SHORT = 16;

function isBefore(cells: Float64Array, a: number, b: number): boolean {
  if (cells[a + Contact.Time] !== cells[b + Contact.Time]) return cells[a + Contact.Time] < cells[b + Contact.Time];
  // No branch, since whether two contacts share their first object can't be predicted. Ids are whole numbers.
  const tieBreak = +(cells[a + Contact.SecondId] < cells[b + Contact.SecondId]);
  return cells[a + Contact.FirstId] - cells[b + Contact.FirstId] < tieBreak;
}

/** Sorts contacts earliest first, ties by spawn order. It is a sort of its own because the built-in one allocates. */
export class ContactOrder {
  private readonly rows = new IntList();
  private readonly spare = new IntList();
  private readonly piles = new IntList();

  /** Returns the rows' starts in order. The array may be longer than that. */
  sort({ cells, end }: RowList): Int32Array {
    if (end === 0) return this.rows.items;
    const count = (end / Contact.Size) | 0;
    this.rows.reserve(count);
    this.spare.reserve(count);
    const rows = this.rows.items;
    const spare = this.spare.items;
    // Contacts that hold from the start of the tick come first, and are often found in order already.
    let atStart = 0;
    let later = 0;
    for (let row = 0; row < end; row += Contact.Size) {
      const first = +(cells[row + Contact.Time] === 0);
      rows[atStart] = spare[later] = row;
      atStart += first;
      later += 1 - first;
    }
    this.deal(cells, atStart, later);
    // Each pile now ends where the next begins, and few hold more than one.
    const ends = this.piles.items;
    this.sortRange(cells, 0, atStart);
    for (let pile = 0, start = atStart; start < count; start = ends[pile++])
      if (ends[pile] - start > 1) this.sortRange(cells, start, ends[pile]);
    return rows;
  }

  /** Deals that many spare rows by their times into as many piles, from `start` on. That needs no comparison. */
  private deal(cells: Float64Array, start: number, count: number): void {
    this.piles.reserve(count + 2);
    const rows = this.rows.items;
    const spare = this.spare.items;
    const piles = this.piles.items;
    for (let pile = 0; pile <= count + 1; pile++) piles[pile] = 0;
    piles[0] = start;
    for (let i = 0; i < count; i++) piles[((cells[spare[i] + Contact.Time] * count) | 0) + 1]++;
    for (let pile = 0; pile < count; pile++) piles[pile + 1] += piles[pile];
    for (let i = 0; i < count; i++) rows[piles[(cells[spare[i] + Contact.Time] * count) | 0]++] = spare[i];
  }

  private sortRange(cells: Float64Array, start: number, end: number): void {
    const rows = this.rows.items;
    if (end - start <= SHORT) {
      for (let i = start + 1; i < end; i++) {
        const row = rows[i];
        let to = i;
        for (; to > start && isBefore(cells, row, rows[to - 1]); to--) rows[to] = rows[to - 1];
        rows[to] = row;
      }
      return;
    }
    const middle = (start + end) >> 1;
    this.sortRange(cells, start, middle);
    this.sortRange(cells, middle, end);
    if (isBefore(cells, rows[middle - 1], rows[middle])) return;
    const spare = this.spare.items;
    for (let i = start; i < middle; i++) spare[i] = rows[i];
    for (let to = start, a = start, b = middle; a < middle; to++) {
      rows[to] = b < end && isBefore(cells, rows[b], spare[a]) ? rows[b++] : spare[a++];
    }
  }
}
