/** An object's memory of those that it has passed through. */
import { Rare } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { ensureRare, rareCell } from './rare.ts';

/**
 * A link of the list, which has the newest first. The links are also a digital search tree, whose root is the first: the
 * way to an id follows its bits, from the lowest up.
 */
export const enum Pierced {
  Next,
  Id,
  /** Two of them, for a bit of 0 and of 1. */
  Branch,
  Size = Branch + 2,
}

export function hasPierced(store: Store, table: Table, slot: number, targetTable: Table, target: number): boolean {
  const { cells } = store.heap;
  const id = targetTable.id[target];
  let link = rareCell(store, table, slot, Rare.Pierced);
  if (link !== 0) store.workLeft--;
  for (let bits = id | 0; link !== 0 && cells[link + Pierced.Id] !== id; bits >>>= 1)
    link = cells[link + Pierced.Branch + (bits & 1)] | 0;
  return link !== 0;
}

/** From now on the object passes through that target. */
export function notePierced(store: Store, table: Table, slot: number, targetTable: Table, target: number): void {
  const rare = ensureRare(store, table, slot);
  const root = store.heap.allocate(Pierced.Size);
  const { cells } = store.heap;
  const old = cells[rare + Rare.Pierced] | 0;
  cells[root + Pierced.Next] = old;
  cells[root + Pierced.Id] = targetTable.id[target];
  cells[rare + Rare.Pierced] = root;
  if (old === 0) return;
  // Any id may be at the root, so the new one takes that place and the old one sinks to a leaf.
  for (let branch = Pierced.Branch; branch < Pierced.Size; branch++) {
    cells[root + branch] = cells[old + branch];
    cells[old + branch] = 0;
  }
  let bits = cells[old + Pierced.Id] | 0;
  let at = root + Pierced.Branch + (bits & 1);
  while (cells[at] !== 0) at = (cells[at] | 0) + Pierced.Branch + ((bits >>>= 1) & 1);
  cells[at] = old;
}
