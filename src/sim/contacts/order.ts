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

  /** Returns the rows' starts in order. The array may be longer than that. */
  sort({ cells, end }: RowList): Int32Array {
    const count = (end / Contact.Size) | 0;
    this.rows.reserve(count);
    this.spare.reserve(count);
    let from = this.rows.items;
    let to = this.spare.items;
    for (let i = 0; i < count; i++) from[i] = i * Contact.Size;
    for (let width = 1; width < count; width *= 2) {
      for (let start = 0; start < count; start += width * 2) {
        const middle = Math.min(count, start + width);
        const stop = Math.min(count, middle + width);
        for (let i = start, a = start, b = middle; i < stop; i++) {
          to[i] = a < middle && (b === stop || isBefore(cells, from[a], from[b])) ? from[a++] : from[b++];
        }
      }
      const sorted = to;
      to = from;
      from = sorted;
    }
    return from;
  }
}
