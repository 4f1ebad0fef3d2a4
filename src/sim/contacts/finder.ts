import { WITH_GRAZING, WITH_ITEMS, WITH_QUERIES } from '../base/features.ts';
import { Side } from '../compile/kind.ts';
import { Flag, Work } from '../store/layout.ts';
import { IntList, type RowList } from '../store/lists.ts';
import { Contact, Mover } from '../store/rows.ts';
import { refTo, type Store } from '../store/store.ts';
import { addBeamContacts, dropBeamContacts } from './beams.ts';
import { Grid } from './grid.ts';
import { CROWDED, NarrowPhase, Probe } from './narrow.ts';
import { ContactOrder } from './order.ts';

/** With this few rows on one side, testing each pair's boxes is quicker than building the grid. */
const FEW = 4 * Mover.Size;
/** Rows put to the grid at once. */
const QUERIED = 128 * Mover.Size;

/** Finds which of this tick's movers meet, and when. It changes nothing in the world. */
export class ContactFinder {
  /** For each player, the slots of the enemies' shots that graze the ship, and of the items that it collects. */
  readonly grazes: readonly IntList[];
  readonly pickups: readonly IntList[];

  private readonly store: Store;
  private readonly grid = new Grid();
  private readonly order = new ContactOrder();
  /** The box of a Mover row, around all that a probe can reach. */
  private readonly zone = new Float64Array(4);
  private readonly narrow: NarrowPhase;

  constructor(store: Store) {
    this.store = store;
    this.grazes = store.players.map(() => new IntList());
    this.pickups = store.players.map(() => new IntList());
    this.narrow = new NarrowPhase(store);
  }

  /** Adds to the contacts that the kernel found, and returns where their rows start, earliest first. */
  find(): Int32Array {
    const { rules, movers } = this.store;
    const { bySide, shipRows } = movers;
    for (let side = 0; side < Side.Item; side++) {
      const a = bySide[side];
      if (a.end === 0) continue;
      for (
        let rivals = rules.rivals[side] >> side, other = side;
        rivals !== 0 && other < Side.Item;
        rivals >>= 1, other++
      ) {
        if ((rivals & 1) === 0) continue;
        const b = bySide[other];
        const small = a.end <= b.end ? a : b;
        if (small.end > FEW) this.pairByGrid(small, small === a ? b : a);
        else if (small.end > 0) this.pairDirectly(small, small === a ? b : a);
      }
    }
    for (let i = 0; i < shipRows.length; i++) {
      this.grazes[i].length = this.pickups[i].length = 0;
      if (shipRows[i] < 0 || bySide[Side.EnemyShot].end + bySide[Side.Item].end === 0) continue;
      this.narrow.grazeRadius = this.store.plan.ships[i]?.grazeRadius ?? 0;
      if (this.narrow.grazeRadius > 0) this.probe(shipRows[i], Side.EnemyShot, Probe.Graze, this.grazes[i]);
      this.probe(shipRows[i], Side.Item, Probe.Sprite, this.pickups[i]);
    }
    if (!WITH_QUERIES || movers.beams.end === 0) return this.order.sort(movers.contacts);
    addBeamContacts(this.store);
    const order = this.order.sort(movers.contacts);
    dropBeamContacts(this.store, order);
    return order;
  }

  private pairDirectly(few: RowList, many: RowList): void {
    const as = few.cells;
    const bs = many.cells;
    for (let a = 0; a < few.end; a += Mover.Size) {
      for (let b = few === many ? a + Mover.Size : 0; b < many.end; b += Mover.Size) {
        if (boxesMeet(as, a, bs, b)) this.test(as, a, bs, b);
      }
    }
  }

  private pairByGrid(indexed: RowList, others: RowList): void {
    const { grid, store } = this;
    const cost = store.movers.crowded ? 1 : 0;
    grid.build(indexed, (others.end / Mover.Size) | 0, store.rules);
    const as = indexed.cells;
    const bs = others.cells;
    const rows = grid.rows.items;
    for (let start = 0; start < others.end; start += QUERIED) {
      grid.query(bs, start, Math.min(others.end, start + QUERIED));
      const { items: finds, length } = grid.finds;
      store.workLeft -= cost * grid.words * 8;
      for (let i = 0; i < length; i += 3) {
        const b = finds[i];
        for (let set = finds[i + 2]; set !== 0; set &= set - 1) {
          const a = rows[finds[i + 1] + 31 - Math.clz32(set & (0 - set))];
          store.workLeft -= cost;
          if ((indexed !== others || a < b) && boxesMeet(as, a, bs, b)) this.test(as, a, bs, b);
        }
        if (store.workLeft < 0) store.failOnWork(CROWDED);
      }
    }
  }

  private test(as: Float64Array, a: number, bs: Float64Array, b: number): void {
    // Always the older one first, so that rounding can't depend on which side was indexed.
    if (as[a + Mover.Id] < bs[b + Mover.Id]) this.testInOrder(as, a, bs, b);
    else this.testInOrder(bs, b, as, a);
  }

  private testInOrder(as: Float64Array, a: number, bs: Float64Array, b: number): void {
    const { store, narrow } = this;
    const found = store.movers.contacts;
    const kindA = store.kinds[as[a + Mover.Kind] | 0];
    const kindB = store.kinds[bs[b + Mover.Kind] | 0];
    if ((((kindA.hurtBy >> kindB.side) | (kindB.hurtBy >> kindA.side)) & 1) === 0) return;
    if (!narrow.meet(as, a, bs, b, Probe.None)) return;
    store.workLeft -= Work.Contact;
    const row = found.add(Contact.Size);
    const cells = found.cells;
    cells[row + Contact.Time] = narrow.time;
    cells[row + Contact.FirstId] = as[a + Mover.Id];
    cells[row + Contact.SecondId] = bs[b + Mover.Id];
    cells[row + Contact.First] = refTo(kindA.group, as[a + Mover.Slot] | 0);
    cells[row + Contact.Second] = refTo(kindB.group, bs[b + Mover.Slot] | 0);
  }

  /** Lists the slots of a side that meet a ship's graze circle or sprite, in spawn order. */
  private probe(shipRow: number, side: Side, probe: Probe, slots: IntList): void {
    if (!WITH_GRAZING && !WITH_ITEMS) return;
    const ship = this.store.movers.bySide[Side.Player].cells;
    const { cells, end } = this.store.movers.bySide[side];
    if (end === 0) return;
    const { flags } = this.store.tables[side - 1];
    const { zone } = this;
    const { sprite, centreX, centreY } = this.store.kinds[ship[shipRow + Mover.Kind] | 0].outline;
    const isBent =
      ship[shipRow + Mover.Plain] !== 1 && ship[shipRow + Mover.LastBend] > ship[shipRow + Mover.FirstBend];
    // No wider than the kernel's zone, or the count of work would depend on which of the shots beyond that were listed.
    // A bent path needs a wider one, so there a miss counts for nothing.
    const share = probe === Probe.Graze && !isBent ? 0 : 0.5;
    const margin = (probe === Probe.Graze ? this.narrow.grazeRadius : 0) + 1e-3;
    const across = sprite.width * share + margin;
    const down = sprite.height * share + margin;
    zone[Mover.Left] = Math.min(ship[shipRow + Mover.X0], ship[shipRow + Mover.X1]) + centreX - across;
    zone[Mover.Top] = Math.min(ship[shipRow + Mover.Y0], ship[shipRow + Mover.Y1]) + centreY - down;
    zone[Mover.Right] = Math.max(ship[shipRow + Mover.X0], ship[shipRow + Mover.X1]) + centreX + across;
    zone[Mover.Bottom] = Math.max(ship[shipRow + Mover.Y0], ship[shipRow + Mover.Y1]) + centreY + down;
    for (let row = 0; row < end; row += Mover.Size) {
      const slot = cells[row + Mover.Slot] | 0;
      if (flags[slot] & Flag.Grazed || !boxesMeet(zone, 0, cells, row)) continue;
      const { workLeft } = this.store;
      const meets = this.narrow.meet(ship, shipRow, cells, row, probe);
      if (isBent && !meets) this.store.workLeft = workLeft;
      if (!meets) continue;
      slots.push(slot);
      // Rows are in slot order but for the few tracked ones, so this seldom moves anything.
      for (let i = slots.length - 1; i > 0 && slots.items[i - 1] > slot; i--) {
        slots.items[i] = slots.items[i - 1];
        slots.items[i - 1] = slot;
        this.store.workLeft--;
      }
    }
  }
}

function boxesMeet(as: Float64Array, a: number, bs: Float64Array, b: number): boolean {
  const across = +(as[a + Mover.Left] <= bs[b + Mover.Right]) & +(bs[b + Mover.Left] <= as[a + Mover.Right]);
  return (across & +(as[a + Mover.Top] <= bs[b + Mover.Bottom]) & +(bs[b + Mover.Top] <= as[a + Mover.Bottom])) !== 0;
}
