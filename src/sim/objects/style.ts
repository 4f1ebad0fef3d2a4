/** An object's own scale, opacity, tint, frame and laser length. */
import { SPAWN_STYLE } from '../definition/kind-parts.ts';
import { Flag, Prop, Rare, Style } from '../store/layout.ts';
import { PLAIN_STYLE } from '../store/plain-style.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Amount } from './carriers.ts';
import { ensureRare, rareCell } from './rare.ts';

const RANGES = /* @__PURE__ */ Object.values(SPAWN_STYLE).map(({ range }) => range);

export function ensureStyle(store: Store, table: Table, slot: number): number {
  const { heap } = store;
  const rare = ensureRare(store, table, slot);
  if (heap.cells[rare + Rare.Style] === 0) {
    const style = heap.allocate(Style.Size);
    for (let cell = 0; cell < PLAIN_STYLE.length; cell++) heap.cells[style + cell] = PLAIN_STYLE[cell];
    heap.cells[rare + Rare.Style] = style;
  }
  return heap.cells[rare + Rare.Style] | 0;
}

/** Keeps Flag.Resized true after the object's Style block or its kind has changed. */
export function noteSize(store: Store, table: Table, slot: number, style: number): void {
  const { cells } = store.heap;
  table.restyle(slot);
  const cut =
    store.kindOf(table, slot).laserLength >= 0 && cells[style + Style.Length] + cells[style + Style.Reach] > -2;
  if (cut || cells[style + Style.Scale] * cells[style + Style.ParentScale] !== 1)
    table.flags[slot] |= Flag.Resized | Flag.EveryTick;
  else table.flags[slot] &= ~Flag.Resized;
}

export function readStyle(store: Store, table: Table, slot: number, property: Prop, into: Amount): void {
  const style = rareCell(store, table, slot, Rare.Style);
  const cell = property - Prop.Scale;
  into.value = style === 0 ? PLAIN_STYLE[cell] : store.heap.cells[style + cell];
  if (property === Prop.Length && into.value < 0) into.value = Math.max(0, store.kindOf(table, slot).laserLength);
}

/** A value beyond the property's range, as an easing that overshoots gives, is brought into it. */
export function writeStyle(store: Store, table: Table, slot: number, property: Prop, to: Amount): void {
  const style = ensureStyle(store, table, slot);
  const cell = property - Prop.Scale;
  const { min, max, whole } = RANGES[cell];
  store.heap.cells[style + cell] = Math.max(min, Math.min(max, whole === true ? Math.round(to.value) : to.value));
  noteSize(store, table, slot, style);
}

/** Replaces a progress from 0 to 1 by the colour that far from one to the other, channel by channel. */
export function mixTints(from: number, to: number, progress: Amount): void {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    const channel = Math.round(start + (((to >> shift) & 255) - start) * progress.value);
    mixed |= Math.max(0, Math.min(255, channel)) << shift;
  }
  progress.value = mixed;
}
