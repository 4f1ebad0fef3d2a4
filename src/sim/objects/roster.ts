/** For each group that is told something, a list of its objects. */
import { IntList } from '../store/lists.ts';
import { refTo, slotOf, type Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { TableWatch } from './table-watch.ts';

/** The objects that have a tag or are of a kind. */
class Roster {
  /** References, in no fixed order. */
  readonly members = new IntList();
  private readonly watches: readonly TableWatch[];
  /** By table and slot: the `round` in which the slot last joined the list. */
  private readonly joined: readonly IntList[];
  private round = 0;

  constructor(
    { tables }: Store,
    private readonly tag: number,
    private readonly kind: number,
  ) {
    this.watches = tables.map(() => new TableWatch());
    this.joined = tables.map(() => new IntList());
  }

  update(store: Store): void {
    const { members, watches } = this;
    const { tables } = store;
    let fresh = false;
    for (let group = 0; group < tables.length; group++) fresh ||= watches[group].isStale(store, tables[group]);
    if (fresh) {
      members.length = 0;
      this.round = (this.round + 1) | 0;
    }
    this.dropLeavers(store);
    for (let group = 0; group < tables.length; group++) {
      if (fresh) watches[group].reset(store, tables[group]);
      this.takeIn(store, tables[group], watches[group]);
    }
  }

  private has(table: Table, slot: number): boolean {
    return (table.tag[slot] === this.tag || table.kind[slot] === this.kind) && !isSpent(table, slot);
  }

  private dropLeavers(store: Store): void {
    const { items, length } = this.members;
    let kept = 0;
    for (let i = 0; i < length; i++) {
      const table = store.tableOf(items[i]);
      if (this.has(table, slotOf(items[i]))) items[kept++] = items[i];
      else this.joined[table.index].items[slotOf(items[i])] = 0;
    }
    this.members.length = kept;
  }

  private takeIn(store: Store, table: Table, watch: TableWatch): void {
    const { tag, kind } = this;
    const { tag: tags, kind: kinds, slots } = table;
    for (let slot; (slot = watch.nextChange(table)) >= 0;) this.join(table, slot);
    store.spend((slots - watch.slots) >> 2);
    for (let slot = watch.slots; slot < slots; slot++)
      if (tags[slot] === tag || kinds[slot] === kind) this.join(table, slot);
    watch.slots = slots;
  }

  private join(table: Table, slot: number): void {
    if (!this.has(table, slot)) return;
    const joined = this.joined[table.index];
    if (slot >= joined.items.length) joined.reserve(slot + 1);
    if (joined.items[slot] !== this.round) this.members.push(refTo(table.index, slot));
    joined.items[slot] = this.round;
  }
}

const rosters = /* @__PURE__ */ new WeakMap<Store, Roster[]>();

/** References to the objects that have this tag or are of this kind, and have life left. */
export function membersOf(store: Store, tag: number, kind: number): IntList {
  let known = rosters.get(store);
  if (known === undefined) rosters.set(store, (known = []));
  // A group's name is both its tag and its kind.
  const roster = (known[tag] ??= new Roster(store, tag, kind));
  roster.update(store);
  return roster.members;
}
