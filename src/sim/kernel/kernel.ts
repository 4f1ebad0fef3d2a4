import { Time } from '../definition/time.ts';
import { Flag, WakeBlock } from '../store/layout.ts';
import { Room } from '../store/room.ts';
import type { Store } from '../store/store.ts';
import { bytesFor, type Numbers, type Table } from '../store/table.ts';
import { Batch, Cell, Int, Listed } from './cells.ts';
import type { Packer } from './packing.ts';
import type { FilterHost, TerrainFilter } from './terrain-filter.ts';

const survivors = /* @__PURE__ */ new Int32Array(Batch.Gathered);

/** The loops that run over whole tables, in plain JavaScript. `SimdKernel` does the same in WebAssembly. */
export class Kernel {
  cells = new Float64Array(Cell.Size);
  ints = new Int32Array(Int.Size);
  /** The slots that may have touched something, each marked with Listed. */
  near = new Int32Array(0);
  /** The other slots that are at the edge. */
  atEdge = new Int32Array(0);
  /** In a game with ground, the filter once it has been needed, and the room that the kernel's memory has for it. */
  filter: TerrainFilter | undefined = undefined;
  filterHost: FilterHost | undefined = undefined;
  /** Gives the picture a packer that works in the kernel's memory, if there is one. */
  packer: (() => Packer) | undefined = undefined;
  protected readonly room = new Room();
  private heapLength = 0;

  /** Which code does the work. */
  get name(): 'simd' | 'js' {
    return 'js';
  }

  /** Makes room for the tick to come. It may replace the arrays of the kernel, the tables and the heap. */
  prepare(store: Store): void {
    const { room } = this;
    const { heap } = store;
    if (!room.watch(store) && heap.cells.length === this.heapLength) return;
    const cells = room.cellsFor(store);
    const tables = store.tables.filter((table) => room.slotsFor(store, table) > table.id.length);
    const capacities = tables.map((table) => room.slotsFor(store, table));
    try {
      // One buffer, since the engine may stop to collect garbage for each large one.
      const starts = startsOf(0, [cells * 8, ...capacities.map(bytesFor)]);
      if (tables.length > 0 || cells !== heap.cells.length) {
        const buffer = new ArrayBuffer(starts[tables.length + 1]);
        heap.moveTo(new Float64Array(buffer, 0, cells));
        tables.forEach((table, i) => table.moveTo(buffer, starts[i + 1], capacities[i]));
      }
    } catch {
      room.isPlenty = false;
    }
    this.heapLength = heap.cells.length;
  }

  /** Moves the slots from `from` up to `to`, and lists those that need a closer look. */
  advance(_store: Store, table: Table, from: number, to: number): void {
    if (this.near.length === 0) {
      this.near = new Int32Array(Batch.Slots);
      this.atEdge = new Int32Array(Batch.Slots);
    }
    this.sift(table, this.move(table, from, to));
  }

  /**
   * The first slot from `from` on that needs a turn in this tick, or `table.slots`. It keeps the waking times of the
   * blocks and the envelope true for the slots that it passes over; the caller does so for the one returned.
   */
  nextTurn(store: Store, table: Table, from: number): number {
    const { wake, blockWake, envelope, slots } = table;
    const { tick } = store.run;
    for (let slot = from; slot < slots;) {
      const block = slot >> WakeBlock.Shift;
      const end = Math.min(slots, (block + 1) << WakeBlock.Shift);
      let earliest = blockWake[block];
      if (slot === block << WakeBlock.Shift) {
        if (earliest > tick) slot = end;
        else earliest = Time.Never;
      }
      for (; slot < end && wake[slot] > tick; slot++) if (wake[slot] < earliest) earliest = wake[slot];
      blockWake[block] = earliest;
      if (earliest < envelope.wake) envelope.wake = earliest;
      if (slot < end) return slot;
    }
    return slots;
  }

  /** Moves the objects in the slots from `from` up to `to` down to those from `kept` on, and returns where they end. */
  closeUp({ flags, columns }: Table, from: number, to: number, kept: number): number {
    for (let slot = from; slot < to;) {
      let found = 0;
      for (const end = Math.min(to, slot + Batch.Gathered); slot < end; slot++) {
        survivors[found] = slot;
        found += ~flags[slot] & Flag.Gone;
      }
      for (let i = 0; found > 0 && i < columns.length; i++) gather(columns[i], found, kept);
      kept += found;
    }
    return kept;
  }

  /** Lists the slots that end in the near box or not inside the safe one. An empty slot is at NaN, so it is neither. */
  private move({ x: xs, y: ys, vx, vy }: Table, from: number, to: number): number {
    const { cells, near } = this;
    // A distance from the middle is tested rather than both sides, since which side a bullet is on can't be predicted.
    const nearX = (cells[Cell.Near] + cells[Cell.Near + 2]) / 2;
    const nearY = (cells[Cell.Near + 1] + cells[Cell.Near + 3]) / 2;
    const nearWidth = (cells[Cell.Near + 2] - cells[Cell.Near]) / 2 + (Math.abs(nearX) + 1) * 1e-6;
    const nearHeight = (cells[Cell.Near + 3] - cells[Cell.Near + 1]) / 2 + (Math.abs(nearY) + 1) * 1e-6;
    const safeLeft = cells[Cell.Safe];
    const safeTop = cells[Cell.Safe + 1];
    const safeRight = cells[Cell.Safe + 2];
    const safeBottom = cells[Cell.Safe + 3];
    let count = 0;
    for (let slot = from; slot < to; slot++) {
      const x = (xs[slot] += vx[slot]);
      const y = (ys[slot] += vy[slot]);
      const inside = Math.abs(y - nearY) <= nearHeight && Math.abs(x - nearX) <= nearWidth;
      if (inside || x <= safeLeft || x >= safeRight || y <= safeTop || y >= safeBottom) near[count++] = slot;
    }
    return count;
  }

  private sift(table: Table, count: number): void {
    const { cells, near, atEdge, ints } = this;
    ints[Int.Near] = ints[Int.AtEdge] = 0;
    for (let i = 0; i < count; i++) {
      const slot = near[i];
      const zone = !(table.flags[slot] & Flag.Grazed) && isInside(cells, Cell.Zone, table, slot) ? Listed.InDoubt : 0;
      const edge = isInside(cells, Cell.Safe, table, slot) ? 0 : Listed.AtEdge;
      if (zone || isInside(cells, Cell.Hit, table, slot)) near[ints[Int.Near]++] = slot * 4 + zone + edge;
      else if (edge) atEdge[ints[Int.AtEdge]++] = slot;
    }
  }
}

/** Whether an object's position is in one of the kernel's boxes. */
export function isInside(cells: Float64Array, box: Cell, { x, y }: Table, slot: number): boolean {
  return x[slot] >= cells[box] && y[slot] >= cells[box + 1] && x[slot] <= cells[box + 2] && y[slot] <= cells[box + 3];
}

function gather(column: Numbers, count: number, to: number): void {
  // Young objects mostly all survive, and then they move as one.
  if (survivors[count - 1] - survivors[0] === count - 1) column.copyWithin(to, survivors[0], survivors[0] + count);
  // The same loop three times, since V8 makes faster code of one that sees few types of array.
  else if (column instanceof Float64Array) for (let i = 0; i < count; i++) column[to + i] = column[survivors[i]];
  else if (column instanceof Int32Array) for (let i = 0; i < count; i++) column[to + i] = column[survivors[i]];
  else for (let i = 0; i < count; i++) column[to + i] = column[survivors[i]];
}

/** Where parts of so many bytes each start when they are laid end to end from `start`, and then where the last one ends. */
export function startsOf(start: number, sizes: readonly number[]): number[] {
  let at = 0;
  return [start, ...sizes].map((size) => (at += Math.ceil(size / 64) * 64));
}
