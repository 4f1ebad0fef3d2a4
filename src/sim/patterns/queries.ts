/** The steps and the reading that look for other objects: `find`, `tell`, and `count`. */
import type { Block, GroupCode } from '../compile/code.ts';
import { isPartners } from '../objects/actor.ts';
import { Flag, TaskByte, TaskType } from '../store/layout.ts';
import { noteParty, releaseParty, setOther } from '../objects/parties.ts';
import { nearest, Query, raycast, within } from '../objects/queries.ts';
import { membersOf } from '../objects/roster.ts';
import { endAllTasks, startChild } from '../objects/tasks.ts';
import { IntList } from '../store/lists.ts';
import { refTo, slotOf } from '../store/store.ts';
import type { Cursor } from './cursor.ts';

const query = /* @__PURE__ */ new Query();
const found = /* @__PURE__ */ new IntList();

/** Asks from the running object's centre, as far as that cell of the stack says. */
function ask({ store, table, slot, stack }: Cursor, { tag, kind, side }: GroupCode, top: number): Query {
  const { centreX, centreY } = store.kindOf(table, slot).outline;
  query.x = table.x[slot] + (table.flags[slot] & Flag.Mirrored ? -centreX : centreX);
  query.y = table.y[slot] + centreY;
  query.radius = stack[top];
  query.tag = tag;
  query.kind = kind;
  query.side = side;
  query.except = table.id[slot];
  return query;
}

/** The stack holds the radius and the ray's direction. */
export function find(cursor: Cursor, group: GroupCode, isRay: boolean): void {
  const { store, stack, side } = cursor;
  ask(cursor, group, 0).direction = side < 0 ? 360 - stack[1] : stack[1];
  const ref = isRay ? raycast(store, query) : nearest(store, query);
  const party = ref < 0 ? 0 : noteParty(store, store.tableOf(ref), slotOf(ref));
  setOther(store, cursor.thread, party);
  releaseParty(store, party);
}

function gather(cursor: Cursor, group: GroupCode, top: number): void {
  found.length = 0;
  within(cursor.store, ask(cursor, group, top), found);
}

/** Replaces the radius in that cell of the stack by the count. */
export function count(cursor: Cursor, group: GroupCode, top: number): void {
  gather(cursor, group, top);
  cursor.stack[top] = found.length;
}

function deliver({ store, thread }: Cursor, block: Block, ref: number, replace: boolean): void {
  const table = store.tableOf(ref);
  if (replace) endAllTasks(store, table, slotOf(ref));
  startChild(store, table, slotOf(ref), block, thread);
  store.spend(8 + block.given);
}

/** Starts a thread on every object that has this tag or is of this kind. */
export function tell(cursor: Cursor, block: Block, tag: number, kind: number, replace: boolean): void {
  const { store, table, slot } = cursor;
  const { items, length } = membersOf(store, tag, kind);
  let self = false;
  for (let i = 0; i < length; i++) {
    if (store.hasTwo && isPartners(store, store.tableOf(items[i]), slotOf(items[i]))) continue;
    if (replace && items[i] === refTo(table.index, slot)) self = true;
    else deliver(cursor, block, items[i], replace);
  }
  if (!self) return;
  // Last, since it frees the frame that the others copy from. The new thread is hidden while the rest are ended.
  const successor = startChild(store, table, slot, block, cursor.thread);
  store.heap.bytes[successor * 8 + TaskByte.Type] = TaskType.Ended;
  endAllTasks(store, table, slot);
  store.heap.bytes[successor * 8 + TaskByte.Type] = TaskType.Thread;
}

/** The stack holds the radius. */
export function tellNear(cursor: Cursor, block: Block, group: GroupCode, replace: boolean): void {
  gather(cursor, group, 0);
  for (let i = 0; i < found.length; i++) deliver(cursor, block, found.items[i], replace);
}
