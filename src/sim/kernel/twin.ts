import type { Sim } from '../sim.ts';
import { Block, Flag, Time } from '../store/layout.ts';
import type { Table } from '../store/table.ts';
import { Batch, Cell, Result } from './cells.ts';

/** The loops that run over whole tables, in plain JavaScript. `SimdKernel` does the same in WebAssembly. */
export class Kernel {
  cells = new Float64Array(Cell.Size);
  /** 32 rows of 32 bits, set where an object may have touched a ship. The outermost are clear. */
  map = new Int32Array(32);
  /** The last row that may have a bit set. */
  mapRows = 0;
  results = new Int32Array(Result.Size);
  /** The slots that may have touched something, each doubled, with 1 added if it is also at the edge. */
  near = new Int32Array(0);
  /** The other slots that are at the edge. */
  atEdge = new Int32Array(0);

  /** Makes room for the tick to come. It may replace the arrays of the kernel, the tables and the heap. */
  prepare(_sim: Sim): void {}

  /** Moves the slots from `from` up to `to`, and lists in order those that need a closer look. */
  advance(table: Table, from: number, to: number): void {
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
  nextTurn(sim: Sim, table: Table, from: number): number {
    const { wake, blockWake, envelope, slots } = table;
    const { tick } = sim.run;
    for (let slot = from; slot < slots;) {
      const block = slot >> Block.Shift;
      const end = Math.min(slots, (block + 1) << Block.Shift);
      let earliest = blockWake[block];
      if (slot === block << Block.Shift) {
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

  /** Lists the slots that end in the near box or not inside the safe one. An empty slot is at NaN, so it is neither. */
  private move({ x: xs, y: ys, vx, vy }: Table, from: number, to: number): number {
    const { cells, near } = this;
    // A distance from the middle is tested rather than both sides, since which side a bullet is on can't be predicted.
    const nearX = (cells[Cell.NearLeft] + cells[Cell.NearRight]) / 2;
    const nearY = (cells[Cell.NearTop] + cells[Cell.NearBottom]) / 2;
    const nearWidth = (cells[Cell.NearRight] - cells[Cell.NearLeft]) / 2 + (Math.abs(nearX) + 1) * 1e-6;
    const nearHeight = (cells[Cell.NearBottom] - cells[Cell.NearTop]) / 2 + (Math.abs(nearY) + 1) * 1e-6;
    const safeLeft = cells[Cell.SafeLeft];
    const safeTop = cells[Cell.SafeTop];
    const safeRight = cells[Cell.SafeRight];
    const safeBottom = cells[Cell.SafeBottom];
    let count = 0;
    for (let slot = from; slot < to; slot++) {
      const x = (xs[slot] += vx[slot]);
      const y = (ys[slot] += vy[slot]);
      const inside = Math.abs(y - nearY) <= nearHeight && Math.abs(x - nearX) <= nearWidth;
      if (inside || x <= safeLeft || x >= safeRight || y <= safeTop || y >= safeBottom) near[count++] = slot;
    }
    return count;
  }

  private sift({ x: xs, y: ys, flags }: Table, count: number): void {
    const { cells, map, near, atEdge, results } = this;
    results[Result.Near] = results[Result.AtEdge] = 0;
    for (let i = 0; i < count; i++) {
      const slot = near[i];
      const x = xs[slot];
      const y = ys[slot];
      const column = Math.max(0, Math.min(31, (x - cells[Cell.MapLeft]) * cells[Cell.MapAcross] + 1.001));
      const row = Math.max(0, Math.min(31, (y - cells[Cell.MapTop]) * cells[Cell.MapDown] + 1.001));
      const inZone =
        Math.abs(x - cells[Cell.ZoneX]) <= cells[Cell.ZoneWidth] &&
        Math.abs(y - cells[Cell.ZoneY]) <= cells[Cell.ZoneHeight];
      const outside =
        x <= cells[Cell.SafeLeft] || x >= cells[Cell.SafeRight] || y <= cells[Cell.SafeTop] || y >= cells[Cell.SafeBottom];
      if ((map[row | 0] >> column) & 1 || (inZone && !(flags[slot] & Flag.Grazed))) {
        near[results[Result.Near]++] = slot * 2 + +outside;
      } else if (outside) {
        atEdge[results[Result.AtEdge]++] = slot;
      }
    }
  }
}
