import { Group } from '../rules/kind.ts';
import type { Sim } from '../sim.ts';
import { bytesFor, type Table } from '../store/table.ts';
import { KERNEL_BINARY } from './binary.generated.ts';
import { At, Batch, Cell, Column, Result } from './cells.ts';
import { Kernel } from './twin.ts';

/** Each takes the address of a table's list of columns. */
type Exports = Record<'advance' | 'nextTurn', (table: number, ...numbers: number[]) => number>;

// The little that is used of it: its types come with the DOM's, which this folder doesn't see.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (size: { initial: number; maximum: number }) => { readonly buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Exports };
};

const PAGE = 65536;
// Making a memory is slow, and pages that are never touched cost nothing.
const LEAST_SLOTS = 2048;
const LEAST_HEAP = 32768;

let compiled: object | null | undefined;

/** Whether this engine has WebAssembly with SIMD, and lets the page use it. */
export function hasSimd(): boolean {
  if (compiled === undefined) {
    try {
      compiled = new WebAssembly.Module(new Uint8Array(KERNEL_BINARY));
    } catch {
      compiled = null;
    }
  }
  return compiled !== null;
}

/**
 * The kernel in WebAssembly; check `hasSimd` before making one. The heap and all tables but the ships' live in its
 * memory. That never grows, since it would detach a buffer, after which V8 checks every typed array in the page on each
 * use. What outgrows its room moves to a buffer of its own, where the twin serves it until `prepare` makes a new memory.
 */
export class SimdKernel extends Kernel {
  private code: Exports | undefined;
  /** From At.Step on. */
  private doubles = new Float64Array(0);
  private heapAt = 0;
  private refused = false;

  override prepare(sim: Sim): void {
    for (let group = Group.PlayerShots; group <= Group.Items; group++) {
      const table = sim.tables[group];
      if (table.slots > 0 && !(table.housed && sim.heap.housed) && !this.refused) this.house(sim);
    }
  }

  override advance(table: Table, from: number, to: number): void {
    if (table.housed) (this.code as Exports).advance(At.Tables + table.index * Column.Size * 4, from, to);
    else super.advance(table, from, to);
  }

  /** It also takes the turns in which nothing is due but linear changes of velocity. */
  override nextTurn(sim: Sim, table: Table, from: number): number {
    if (!table.housed || !sim.heap.housed) return super.nextTurn(sim, table, from);
    const at = At.Tables + table.index * Column.Size * 4;
    const slot = (this.code as Exports).nextTurn(at, from, table.slots, sim.run.tick, this.heapAt);
    const { envelope } = table;
    const { doubles } = this;
    envelope.wake = Math.min(envelope.wake, this.results[Result.Wake]);
    if (doubles[0] > envelope.step) envelope.step = doubles[0];
    if (doubles[1] > envelope.step) envelope.step = doubles[1];
    sim.fuel -= doubles[2] | 0;
    return slot;
  }

  private house({ tables, heap, kinds }: Sim): void {
    const swarms = tables.slice(Group.PlayerShots);
    const capacities = swarms.map((table) => Math.max(LEAST_SLOTS, table.id.length));
    const heapCells = Math.max(heap.cells.length, Math.min(LEAST_HEAP, heap.most));
    let at = (At.Kinds + kinds.length + 63) & -64;
    const heapAt = capacities.reduce((sum, capacity) => sum + bytesFor(capacity), at);
    const pages = Math.ceil((heapAt + heapCells * 8) / PAGE);
    let buffer: ArrayBuffer;
    try {
      const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
      this.code = new WebAssembly.Instance(compiled as object, { env: { memory } }).exports;
      buffer = memory.buffer;
    } catch {
      // Engines reserve gigabytes of address space for each memory, and may run out of it.
      this.refused = true;
      return;
    }
    this.cells = new Float64Array(buffer, 0, Cell.Size);
    this.doubles = new Float64Array(buffer, At.Step, 3);
    this.map = new Int32Array(buffer, At.MapRows, 32);
    this.results = new Int32Array(buffer, At.Results, Result.Size);
    this.near = new Int32Array(buffer, At.Near, Batch.Slots);
    this.atEdge = new Int32Array(buffer, At.AtEdge, Batch.Slots);
    new Uint8Array(buffer, At.Kinds).set(kinds.map(({ glides }) => +glides));
    const series = new Float64Array(buffer, At.Series, 16);
    for (let i = 0, factorial = 1; i < 16; i++) series[i] = (i & 2 ? 1 : -1) / (factorial *= i + 2);

    swarms.forEach((table, i) => {
      table.moveTo(buffer, at, capacities[i]);
      table.housed = true;
      at += bytesFor(capacities[i]);
      const addresses = [...table.columns, table.blockWake].map(({ byteOffset }) => byteOffset);
      new Int32Array(buffer, At.Tables).set(addresses, table.index * Column.Size);
    });
    heap.moveTo(new Float64Array(buffer, heapAt, heapCells));
    heap.housed = true;
    this.heapAt = heapAt | 0;
  }
}
