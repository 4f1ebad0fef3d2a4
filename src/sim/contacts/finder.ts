import { Side } from '../rules/kind.ts';
import type { Sim } from '../sim.ts';
import { Flag, Work } from '../store/layout.ts';
import { IntList, RowList } from '../store/lists.ts';
import { Grid } from './grid.ts';
import { Contact, Mover } from './rows.ts';
import { CROWDED, NarrowPhase, Probe } from './narrow.ts';

/** With this few rows on one side, testing each pair's boxes is quicker than building the grid. */
const FEW = 4 * Mover.Size;
/** Rows put to the grid at once. */
const QUERIED = 128 * Mover.Size;

/** With more pairs that could meet than this, the search for them counts as work too. */
const MANY_PAIRS = 1 << 27;

/** Finds which of this tick's movers meet, and when. It changes nothing in the world. */
export class ContactFinder {
  /** By Side. Movement fills them in; the ship, if it is there, is the first row of its side. */
  readonly movers = [new RowList(), new RowList(), new RowList(), new RowList(), new RowList()];
  readonly bends = new RowList();
  /** The kernel may have added the plainest contacts before `find` adds the rest. */
  readonly found = new RowList();
  /** Slots of the enemies' shots that graze the ship, and of the items that it collects. */
  readonly grazes = new IntList();
  readonly pickups = new IntList();
  shipPresent = false;
  /**
   * So many objects could meet that the search itself might take too long. Then every object is listed and the search
   * counts as work. Otherwise only what it finds counts, since each kernel searches in its own way.
   */
  crowded = false;

  private readonly sim: Sim;
  private readonly grid = new Grid();
  /** The box of a Mover row, around all that a probe can reach. */
  private readonly zone = new Float64Array(4);
  private readonly narrow: NarrowPhase;

  constructor(sim: Sim) {
    this.sim = sim;
    this.narrow = new NarrowPhase(sim, this.bends);
  }

  clear(): void {
    for (let side = 0; side < this.movers.length; side++) this.movers[side].end = 0;
    this.bends.end = this.found.end = this.grazes.length = this.pickups.length = 0;
    this.shipPresent = false;
  }

  /** Call it once the ships have moved. */
  measureCrowd(): void {
    let pairs = 0;
    for (let side = 0; side < Side.Item; side++) {
      for (let other = side; other < Side.Item; other++) {
        if ((this.sim.rules.rivals[side] >> other) & 1) pairs += this.countOf(side) * this.countOf(other);
      }
    }
    this.crowded = pairs > MANY_PAIRS;
  }

  private countOf(side: Side): number {
    return side <= Side.Enemy ? (this.movers[side].end / Mover.Size) | 0 : this.sim.tables[side - 1].count;
  }

  find(): void {
    const { movers, sim } = this;
    for (let side = 0; side < Side.Item; side++) {
      for (let other = side; movers[side].end > 0 && other < Side.Item; other++) {
        if (((sim.rules.rivals[side] >> other) & 1) === 0) continue;
        const a = movers[side];
        const b = movers[other];
        const small = a.end <= b.end ? a : b;
        if (small.end > FEW) this.pairByGrid(small, small === a ? b : a);
        else if (small.end > 0) this.pairDirectly(small, small === a ? b : a);
      }
    }
    if (!this.shipPresent) return;
    if (sim.rules.grazeRadius > 0) this.probe(Side.EnemyShot, Probe.Graze, this.grazes);
    if (movers[Side.Item].end > 0) this.probe(Side.Item, Probe.Sprite, this.pickups);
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
    const { grid, sim } = this;
    const cost = this.crowded ? 1 : 0;
    grid.build(indexed, (others.end / Mover.Size) | 0, sim.rules);
    const as = indexed.cells;
    const bs = others.cells;
    for (let start = 0; start < others.end; start += QUERIED) {
      grid.query(bs, start, Math.min(others.end, start + QUERIED));
      const { items: finds, length } = grid.finds;
      sim.fuel -= cost * grid.words * 8;
      for (let i = 0; i < length; i += 3) {
        const b = finds[i];
        for (let set = finds[i + 2]; set !== 0; set &= set - 1) {
          const a = (finds[i + 1] + 31 - Math.clz32(set & (0 - set))) * Mover.Size;
          sim.fuel -= cost;
          if ((indexed !== others || a < b) && boxesMeet(as, a, bs, b)) this.test(as, a, bs, b);
        }
        if (sim.fuel < 0) sim.exhausted(CROWDED);
      }
    }
  }

  private test(as: Float64Array, a: number, bs: Float64Array, b: number): void {
    // Always the older one first, so that rounding can't depend on which side was indexed.
    if (as[a + Mover.Id] < bs[b + Mover.Id]) this.testInOrder(as, a, bs, b);
    else this.testInOrder(bs, b, as, a);
  }

  private testInOrder(as: Float64Array, a: number, bs: Float64Array, b: number): void {
    const { sim, narrow, found } = this;
    const kindA = sim.kinds[as[a + Mover.Kind] | 0];
    const kindB = sim.kinds[bs[b + Mover.Kind] | 0];
    if ((((kindA.hurtBy >> kindB.side) | (kindB.hurtBy >> kindA.side)) & 1) === 0) return;
    if (!narrow.meet(as, a, bs, b, Probe.None)) return;
    sim.fuel -= Work.Contact;
    const row = found.add(Contact.Size);
    const cells = found.cells;
    cells[row + Contact.Time] = narrow.time;
    cells[row + Contact.FirstId] = as[a + Mover.Id];
    cells[row + Contact.SecondId] = bs[b + Mover.Id];
    cells[row + Contact.First] = as[a + Mover.Slot] * 4 + kindA.group;
    cells[row + Contact.Second] = bs[b + Mover.Slot] * 4 + kindB.group;
  }

  /** Lists the slots of a side that meet a stand-in for the ship, in spawn order. */
  private probe(side: Side, probe: Probe, slots: IntList): void {
    const ship = this.movers[Side.Player].cells;
    const { cells, end } = this.movers[side];
    if (end === 0) return;
    const { flags } = this.sim.tables[side - 1];
    const { zone } = this;
    const { sprite } = this.sim.kinds[ship[Mover.Kind] | 0].outline;
    const margin = (probe === Probe.Graze ? this.sim.rules.grazeRadius : 0) + 1e-3;
    zone[Mover.Left] = Math.min(ship[Mover.X0], ship[Mover.X1]) + sprite.left - margin;
    zone[Mover.Top] = Math.min(ship[Mover.Y0], ship[Mover.Y1]) + sprite.top - margin;
    zone[Mover.Right] = Math.max(ship[Mover.X0], ship[Mover.X1]) + sprite.right + margin;
    zone[Mover.Bottom] = Math.max(ship[Mover.Y0], ship[Mover.Y1]) + sprite.bottom + margin;
    for (let row = 0; row < end; row += Mover.Size) {
      const slot = cells[row + Mover.Slot] | 0;
      if (flags[slot] & Flag.Grazed || !boxesMeet(zone, 0, cells, row)) continue;
      if (!this.narrow.meet(ship, 0, cells, row, probe)) continue;
      slots.push(slot);
      // Rows are in slot order but for the few tracked ones, so this seldom moves anything.
      for (let i = slots.length - 1; i > 0 && slots.items[i - 1] > slot; i--) {
        slots.items[i] = slots.items[i - 1];
        slots.items[i - 1] = slot;
        this.sim.fuel--;
      }
    }
  }
}

function boxesMeet(as: Float64Array, a: number, bs: Float64Array, b: number): boolean {
  const across = +(as[a + Mover.Left] <= bs[b + Mover.Right]) & +(bs[b + Mover.Left] <= as[a + Mover.Right]);
  return (across & +(as[a + Mover.Top] <= bs[b + Mover.Bottom]) & +(bs[b + Mover.Top] <= as[a + Mover.Bottom])) !== 0;
}
