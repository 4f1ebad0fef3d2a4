/** Where an object stands against the field. */
import { Rect } from '../../geometry/rect.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { measureHitBox } from './hit-shapes.ts';

const box = /* @__PURE__ */ new Rect();

export function isOnField({ rules }: Store, table: Table, slot: number): boolean {
  return table.x[slot] >= 0 && table.x[slot] <= rules.width && table.y[slot] >= 0 && table.y[slot] <= rules.height;
}

/** Whether the object's hit shapes lie wholly beyond the field's margin. */
export function isBeyondMargin(store: Store, table: Table, slot: number): boolean {
  if (store.kindOf(table, slot).holdsItsPosition && isOnField(store, table, slot)) return false;
  const { margin, width, height } = store.rules;
  measureHitBox(store, table, slot, box);
  return box.right < -margin || box.left > width + margin || box.bottom < -margin || box.top > height + margin;
}

/** Keeps a ship's sprite and hit box on the field. */
export function keepInField({ ships, kinds, rules }: Store, slot: number): void {
  const { left, top, right, bottom } = kinds[ships.kind[slot]].outline.whole;
  if (ships.x[slot] > rules.width - right) ships.x[slot] = rules.width - right;
  if (ships.y[slot] > rules.height - bottom) ships.y[slot] = rules.height - bottom;
  if (ships.x[slot] < 0 - left) ships.x[slot] = 0 - left;
  if (ships.y[slot] < 0 - top) ships.y[slot] = 0 - top;
}
