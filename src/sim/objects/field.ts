/** Where an object stands against the field. */
import { Rect } from '../../geometry/rect.ts';
import { WITH_PARTS } from '../base/features.ts';
import { Edge, type KindRules } from '../compile/kind.ts';
import { Flag, Rare } from '../store/layout.ts';
import { slotOf, type Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { firstPart, memberOf, nextPart } from './family.ts';
import { measureHitBox, ShapeList } from './hit-shapes.ts';
import { rareCell } from './rare.ts';

const box = /* @__PURE__ */ new Rect();
const shapes = /* @__PURE__ */ new ShapeList();

export function isOnField({ rules }: Store, table: Table, slot: number): boolean {
  return table.x[slot] >= 0 && table.x[slot] <= rules.width && table.y[slot] >= 0 && table.y[slot] <= rules.height;
}

/** A bit for each side of the field, from the left clockwise, whose margin the object's hit shapes lie wholly beyond. */
function sidesPassed(store: Store, table: Table, slot: number): number {
  if (store.kindOf(table, slot).holdsItsPosition && isOnField(store, table, slot)) return 0;
  const { margin, width, height } = store.rules;
  measureHitBox(store, table, slot, box);
  const across = +(box.right < -margin) + 4 * +(box.left > width + margin);
  return across + 2 * +(box.bottom < -margin) + 8 * +(box.top > height + margin);
}

/** The same bits for the sides that remove the object. */
function openSides(store: Store, table: Table, slot: number, { sides, mostBounces }: KindRules): number {
  const spent = rareCell(store, table, slot, Rare.Bounces) >= mostBounces;
  let open = 0;
  for (let side = 0; side < 4; side++)
    if (sides[side] === Edge.Remove || (spent && sides[side] === Edge.Bounce)) open |= 1 << side;
  return open;
}

function arePartsBeyondMargin(store: Store, table: Table, slot: number): boolean {
  for (let part = firstPart(store, table, slot); part !== 0; part = nextPart(store, part)) {
    const ref = memberOf(store, part);
    const parts = store.tableOf(ref);
    if (sidesPassed(store, parts, slotOf(ref)) === 0 || !arePartsBeyondMargin(store, parts, slotOf(ref))) return false;
  }
  return true;
}

/** Whether the object lies wholly beyond the margin of a side that removes it, and all that it carries has left too. */
export function isBeyondMargin(store: Store, table: Table, slot: number): boolean {
  const kind = store.kindOf(table, slot);
  const passed = sidesPassed(store, table, slot);
  if (passed === 0 || (kind.edge === Edge.BySide && (passed & openSides(store, table, slot, kind)) === 0)) return false;
  return !WITH_PARTS || arePartsBeyondMargin(store, table, slot);
}

/** A quick test that settles most that leave: it is alive, on its own, and further out than its kind's shapes can reach. */
export function isFarBeyondMargin({ kinds, rules }: Store, table: Table, slot: number): boolean {
  const { edge, everyTick, reach } = kinds[table.kind[slot]];
  const special = Flag.Spent | Flag.Entering | Flag.EveryTick | Flag.Resized | Flag.Carried | Flag.Carries;
  if (table.flags[slot] & special || edge !== Edge.Remove || everyTick) return false;
  const far = rules.margin + reach + 1e-3;
  const across = Math.abs(table.x[slot] - rules.width / 2) - rules.width / 2;
  const down = Math.abs(table.y[slot] - rules.height / 2) - rules.height / 2;
  return (+(across > far) | +(down > far)) !== 0;
}

/** Keeps a ship's sprite and hit box on the field. */
export function keepInField(store: Store, slot: number): void {
  const { ships, rules } = store;
  const { whole, centreX, centreY } = store.kindOf(ships, slot).outline;
  const growth = ships.flags[slot] & Flag.Resized ? shapes.size(store, ships, slot).scale - 1 : 0;
  const left = whole.left + (whole.left - centreX) * growth;
  const top = whole.top + (whole.top - centreY) * growth;
  const right = whole.right + (whole.right - centreX) * growth;
  const bottom = whole.bottom + (whole.bottom - centreY) * growth;
  if (ships.x[slot] > rules.width - right) ships.x[slot] = rules.width - right;
  if (ships.y[slot] > rules.height - bottom) ships.y[slot] = rules.height - bottom;
  if (ships.x[slot] < 0 - left) ships.x[slot] = 0 - left;
  if (ships.y[slot] < 0 - top) ships.y[slot] = 0 - top;
}
