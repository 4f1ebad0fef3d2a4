/** For each group that queries ask about, a tree of where its objects are. */
import { Group, Side, type KindRules } from '../compile/kind.ts';
import { Flag } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { BoxTree, RoundedBox } from './box-tree.ts';
import { measureHitBox } from './hit-shapes.ts';
import { TableWatch } from './table-watch.ts';

/** Which objects a query is about: those that match any of the fields that are set, or all if none is. */
export class Filter {
  tag = 0;
  kind = -1;
  side = -1;
  /** Those that this side can hurt. */
  hurtBy = -1;
}

/** A list costs less to make than a tree, and serves this many queries. */
const FEW_QUERIES = 3;

/** Boxes are this much larger than the truth, so that rounding never hides an entry. */
const SLACK = 1e-6;

const box = /* @__PURE__ */ new RoundedBox();

/** The old entries of objects that have changed stay, so a search may meet an object twice, and must look at how it is now. */
export class GroupIndex extends Filter {
  readonly tree = new BoxTree();
  /** One of its objects may be on the players' side, or be an item. */
  readonly seesPlayers: boolean;
  /** By kind: 1 if all of that kind are in the group. */
  private readonly kinds: Uint8Array;
  /** A bit for each table that may hold its objects. */
  private readonly groups: number = 0;
  /** By Group. */
  private readonly watches = Array.from({ length: Group.Directors }, () => new TableWatch());
  private queries = 0;
  /** With more entries than this it is made anew. */
  private room = 0;

  constructor(kinds: readonly KindRules[], { tag, kind, side, hurtBy }: Filter) {
    super();
    Object.assign(this, { tag, kind, side, hurtBy });
    const all = tag === 0 && Math.max(kind, side, hurtBy) < 0;
    const isPrey = (each: KindRules): boolean => hurtBy >= 0 && ((each.hurtBy >> hurtBy) & 1) === 1;
    this.kinds = Uint8Array.from(kinds, (each) => +(all || each.index === kind || each.side === side || isPrey(each)));
    const possible = kinds.filter(
      ({ index, group }) => group < Group.Directors && (tag !== 0 || this.kinds[index] === 1),
    );
    for (const { group } of possible) this.groups |= 1 << group;
    this.seesPlayers = possible.some((each) => each.friendly || each.side === Side.Item);
  }

  has(table: Table, slot: number): boolean {
    return this.kinds[table.kind[slot]] === 1 || (this.tag !== 0 && table.tag[slot] === this.tag);
  }

  /** Whether it is asked so often that a search should split the leaves that it reaches. */
  get isBusy(): boolean {
    return this.queries > FEW_QUERIES;
  }

  update(store: Store): void {
    const { tree, watches } = this;
    const { tables } = store;
    let fresh = tree.count > this.room || tree.nodes.end === 0;
    for (let group = 0; group < Group.Directors; group++)
      if ((this.groups >> group) & 1) fresh ||= watches[group].isStale(store, tables[group]);
    if (fresh) tree.clear();
    for (let group = 0; group < Group.Directors; group++) {
      if (((this.groups >> group) & 1) === 0) continue;
      if (fresh) watches[group].reset(store, tables[group]);
      this.takeIn(store, tables[group], watches[group]);
    }
    if (fresh) this.room = tree.count * 2 + 32;
    this.queries = fresh ? 1 : this.queries + 1;
  }

  private takeIn(store: Store, table: Table, watch: TableWatch): void {
    table.indexed = true;
    store.workLeft -= table.changed.length - watch.changes;
    for (let slot; (slot = watch.nextChange(table)) >= 0;) this.add(store, table, slot);
    for (; watch.slots < table.slots; watch.slots++) this.add(store, table, watch.slots);
  }

  private add(store: Store, table: Table, slot: number): void {
    if (table.flags[slot] & Flag.Gone) return;
    store.workLeft--;
    if (!this.has(table, slot)) return;
    measureHitBox(store, table, slot, box);
    box.left -= SLACK;
    box.top -= SLACK;
    box.right += SLACK;
    box.bottom += SLACK;
    const { shapes } = store.kindOf(table, slot).outline;
    box.radius = shapes.length === 1 && !(table.flags[slot] & Flag.Resized) ? shapes[0].radius : 0;
    this.tree.add(box, table, slot);
    store.workLeft -= shapes.length;
  }
}

const indexes = /* @__PURE__ */ new WeakMap<Store, GroupIndex[]>();

/** The index of a group, true as of now. */
export function indexOf(store: Store, filter: Filter): GroupIndex {
  let known = indexes.get(store);
  if (known === undefined) indexes.set(store, (known = []));
  let at = 0;
  for (; at < known.length; at++) {
    const { tag, kind, side, hurtBy } = known[at];
    if (tag === filter.tag && kind === filter.kind && side === filter.side && hurtBy === filter.hurtBy) break;
  }
  const index = (known[at] ??= new GroupIndex(store.kinds, filter));
  index.update(store);
  return index;
}
