import { IntList, type RowList } from '../store/lists.ts';
import { Contact } from './finder.ts';

function isBefore(cells: Float64Array, a: number, b: number): boolean {
  if (cells[a + Contact.Time] !== cells[b + Contact.Time]) return cells[a + Contact.Time] < cells[b + Contact.Time];
  if (cells[a + Contact.FirstId] !== cells[b + Contact.FirstId])
    return cells[a + Contact.FirstId] < cells[b + Contact.FirstId];
  return cells[a + Contact.SecondId] < cells[b + Contact.SecondId];
}

/** Sorts contacts earliest first, ties by spawn order. It is a merge sort of its own because the built-in one allocates. */
export class ContactOrder {
  private readonly rows = new IntList();
  private readonly spare = new IntList();
  private readonly starts = new IntList();

  /** Returns the rows' starts in order. The array may be longer than that. */
  sort({ cells, end }: RowList): Int32Array {
    const count = (end / Contact.Size) | 0;
    this.rows.reserve(count);
    this.spare.reserve(count);
    this.starts.reserve(count + 2);
    let from = this.rows.items;
    let to = this.spare.items;
    // Contacts that hold from the start of the tick come first, and are often found in order already.
    let filled = 0;
    let later = 0;
    for (let row = 0; row < end; row += Contact.Size) {
      const atStart = +(cells[row + Contact.Time] === 0);
      from[filled] = to[later] = row;
      filled += atStart;
      later += 1 - atStart;
    }
    for (let i = 0; i < later; i++) from[filled + i] = to[i];

    // Finds the runs that are in order, and merges them in pairs until one is left.
    const starts = this.starts.items;
    let runs = 0;
    for (let i = 0; i < count; i++) if (i === 0 || isBefore(cells, from[i], from[i - 1])) starts[runs++] = i;
    for (; runs > 1; runs = (runs + 1) >> 1) {
      starts[runs] = starts[runs + 1] = count;
      for (let run = 0; run < runs; run += 2) {
        const middle = starts[run + 1];
        const stop = starts[run + 2];
        for (let i = starts[run], a = i, b = middle; i < stop; i++) {
          to[i] = a < middle && (b === stop || isBefore(cells, from[a], from[b])) ? from[a++] : from[b++];
        }
        starts[run >> 1] = starts[run];
      }
      const sorted = to;
      to = from;
      from = sorted;
    }
    return from;
  }
}
