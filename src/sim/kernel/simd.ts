import { ARCTANGENTS } from '../../geometry/trig.ts';
import { WITH_CHANGES, WITH_CROWDS, WITH_GROUND, WITH_LASERS } from '../base/features.ts';
import { Contact, Mover } from '../store/rows.ts';
import { Edge, Group, Side, type KindRules } from '../compile/kind.ts';
import type { Store } from '../store/store.ts';
import { Work } from '../store/layout.ts';
import { bytesFor, type Table } from '../store/table.ts';
import { KERNEL, PACKER, PLAIN_KERNEL, TERRAIN_FILTER } from './binary.generated.ts';
import { At, Batch, Cell, Column, Constant, KindCell, Pack, Trait, Int } from './cells.ts';
import { Packer, type Steps } from './packing.ts';
import { Kernel, startsOf } from './kernel.ts';
import { bytesForFilter, type FilterHost } from './terrain-filter.ts';

/** Each takes the address of a table's list of columns. The terrain filter's and the packer's are in modules of their own. */
type Exports = Record<
  'advance' | 'closeUp' | 'nextTurn' | 'list' | 'packPlaces' | 'packMotions',
  (table: number, ...numbers: number[]) => number
>;

// The little that is used of it: its types come with the DOM's, which this folder doesn't see.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (size: { initial: number; maximum: number }) => { readonly buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Exports };
};

const TAKES_TURNS = WITH_CHANGES || WITH_LASERS;

const PAGE = 65536;
/** Addresses must fit signed 32-bit integers. */
const MOST_PAGES = 32767;
// Making a memory is slow, and pages that are never touched cost nothing.
const LEAST_SLOTS = 2048;
const LEAST_CELLS = 16384;
/** For each list of rows. A tick that fills one takes far longer than a move. */
const PLENTY_CELLS = 1 << 21;

let compiled: object | null | undefined;
let compiledFilter: object | undefined;
let compiledPacker: object | undefined;

/** Whether this engine has WebAssembly with SIMD, and lets the page use it. */
export function hasSimd(): boolean {
  if (compiled === undefined) {
    try {
      compiled = new WebAssembly.Module(TAKES_TURNS ? KERNEL : PLAIN_KERNEL);
    } catch {
      compiled = null;
    }
  }
  return compiled !== null;
}

/** The address of the list of a table's columns. */
const columnsOf = (table: Table): number => At.Tables + table.index * Column.Size * 4;

/** Gives a terrain filter the kernel's memory from the byte `start` on. */
function hostFilter(memory: { readonly buffer: ArrayBuffer }, start: number): FilterHost {
  compiledFilter ??= new WebAssembly.Module(Uint8Array.from(TERRAIN_FILTER));
  const { list } = new WebAssembly.Instance(compiledFilter, { env: { memory } }).exports;
  return {
    buffer: memory.buffer,
    start,
    listed: new Int32Array(memory.buffer, At.Near, Batch.Slots),
    list: (table, from, to) => (table.inKernel ? list(columnsOf(table), start, from, to) : undefined),
  };
}

/** Packs tables for the picture in the kernel's memory. */
class SimdPacker extends Packer {
  private readonly code: Exports;

  constructor(memory: { readonly buffer: ArrayBuffer }) {
    super(new Int32Array(memory.buffer, At.Packed, Pack.Size));
    compiledPacker ??= new WebAssembly.Module(PACKER);
    this.code = new WebAssembly.Instance(compiledPacker, { env: { memory } }).exports;
  }

  override packPlaces(table: Table, from: number, count: number, steps: Steps): number {
    if (!table.inKernel) return super.packPlaces(table, from, count, steps);
    return this.code.packPlaces(columnsOf(table), from, count, steps.power, steps.x, steps.y);
  }

  override packMotions(store: Store, table: Table, from: number, count: number, steps: Steps, turns: boolean): number {
    if (!table.inKernel || store.heap.address === 0) return super.packMotions(store, table, from, count, steps, turns);
    return this.code.packMotions(columnsOf(table), from, count, steps.power, +turns, store.run.tick);
  }
}

/** A world that is never drawn compiles nothing for that. */
function lazyPacker(memory: { readonly buffer: ArrayBuffer }): () => Packer {
  let packer: Packer | undefined;
  return () => (packer ??= new SimdPacker(memory));
}

function describe(kind: KindRules): number[] {
  const { outline, hurtBy, everyTick, plain, edge, turns, shapesTurn, steers, expiry } = kind;
  const laser = WITH_LASERS && everyTick && kind.behaviour === undefined ? Trait.Laser + Trait.Glides : 0;
  const atEdge = edge === Edge.Wrap ? Trait.Wraps : edge >= Edge.Bounce ? Trait.Bounces : 0;
  const inTurns =
    +!everyTick * Trait.Glides + +turns * Trait.Turns + +shapesTurn * Trait.ShapesTurn + +steers * Trait.Steers;
  const traits = 0x10000000000000 + hurtBy + +plain * Trait.Plain + atEdge + inTurns + laser;
  return [
    outline.shapeX,
    outline.shapeY,
    outline.halfWidth,
    outline.halfHeight,
    outline.cornerRadius,
    outline.centreX,
    outline.centreY,
    expiry,
    traits,
  ];
}

/**
 * The kernel in WebAssembly; check `hasSimd` before making one. It also finishes the plainest cases by itself, which
 * `Kernel` leaves to the code that serves every case. test/sim/kernel.test.ts holds the two to the same bits and work.
 *
 * All that it works on lives in its memory. That never grows, since it would detach a buffer, after which V8 checks every
 * typed array in the page on each use. What outgrows its room moves to a buffer of its own, and `Kernel` stands in until
 * `prepare` makes a new memory.
 */
export class SimdKernel extends Kernel {
  private code: Exports | undefined = undefined;
  private refused = false;

  override get name(): 'simd' | 'js' {
    return this.refused ? 'js' : 'simd';
  }

  override prepare(store: Store): void {
    if (this.refused) return super.prepare(store);
    const { tables, heap } = store;
    const { bySide: movers, contacts: found } = store.movers;
    const inKernel = heap.address && found.address && movers[Side.Player].address && movers[Side.Enemy].address;
    let moves = false;
    for (let group = Group.PlayerShots; group <= Group.Items; group++)
      if (tables[group].slots > 0 && !(inKernel && tables[group].inKernel)) moves = true;
    if (this.room.watch(store, moves) || moves) this.moveIn(store);
  }

  /** It also wraps plain objects, and finds their contacts with plain ships unless only rounding could decide one. */
  override advance(store: Store, table: Table, from: number, to: number): void {
    if (!table.inKernel || store.heap.address === 0) return super.advance(store, table, from, to);
    const { ints } = this;
    const { bySide: movers, contacts: found } = store.movers;
    const rivals = movers[ints[Int.Rivals] & 1];
    const meets = ints[Int.Rivals] >= 0 && rivals.address && found.address && rivals.end <= Batch.Ships * Mover.Size;
    ints[Int.Rows] = rivals.address;
    ints[Int.Ships] = meets ? rivals.end / Mover.Size : 0;
    ints[Int.Found] = found.address + found.end * 8;
    (this.code as Exports).advance(columnsOf(table), from, to, store.run.tick, table.index);
    const end = (ints[Int.Found] - found.address) >> 3;
    store.workLeft -= (((end - found.end) / Contact.Size) | 0) * Work.Contact;
    found.end = end;
  }

  /** It also takes the turns in which nothing is due but rates, homing and timed changes of motion. */
  override nextTurn(store: Store, table: Table, from: number): number {
    if (!TAKES_TURNS || !table.inKernel || store.heap.address === 0) return super.nextTurn(store, table, from);
    this.ints[Int.NoTracking] = table.indexed ? 1 : 0;
    const slot = (this.code as Exports).nextTurn(columnsOf(table), from, table.slots, store.run.tick);
    const { envelope } = table;
    const { cells } = this;
    envelope.wake = Math.min(envelope.wake, this.ints[Int.Wake]);
    if (cells[Cell.StepX] > envelope.step) envelope.step = cells[Cell.StepX];
    if (cells[Cell.StepY] > envelope.step) envelope.step = cells[Cell.StepY];
    store.workLeft -= cells[Cell.Work] | 0;
    return slot;
  }

  override closeUp(table: Table, from: number, to: number, kept: number): number {
    if (!table.inKernel) return super.closeUp(table, from, to, kept);
    return (this.code as Exports).closeUp(columnsOf(table), from, to, kept);
  }

  private moveIn(store: Store): void {
    const { room } = this;
    const { tables, heap, kinds, rules, ground } = store;
    const { bySide: movers, contacts: found } = store.movers;
    const shotsAndItems = tables.slice(Group.PlayerShots, Group.Directors);
    const capacities = shotsAndItems.map((table) => Math.max(LEAST_SLOTS, room.slotsFor(store, table)));
    const lists = [found, movers[Side.Player], movers[Side.Enemy]];
    const lengths = lists.map(({ cells }) => Math.max(room.isPlenty ? PLENTY_CELLS : LEAST_CELLS, cells.length));
    lengths.push(Math.max(LEAST_CELLS, room.cellsFor(store)));
    const sizes = [...lengths.map((length) => length * 8), ...capacities.map(bytesFor)];
    const starts = startsOf(At.Kinds + kinds.length * KindCell.Size * 8, sizes);
    const filterStart = starts[sizes.length];
    const filterSize = WITH_GROUND && ground !== undefined ? bytesForFilter(kinds.length) : 0;
    const pages = Math.ceil((filterStart + filterSize) / PAGE);
    let buffer: ArrayBuffer;
    try {
      const memory = new WebAssembly.Memory({ initial: pages, maximum: Math.min(pages, MOST_PAGES) });
      this.code = new WebAssembly.Instance(compiled as object, { env: { memory } }).exports;
      buffer = memory.buffer;
      if (WITH_CROWDS) this.packer = lazyPacker(memory);
      if (WITH_GROUND && ground !== undefined)
        [this.filterHost, this.filter] = [hostFilter(memory, filterStart), undefined];
    } catch {
      // It is too large, or the engine has run out of address space, of which each memory takes gigabytes.
      if (room.isPlenty) {
        room.isPlenty = false;
        return this.moveIn(store);
      }
      this.refused = true;
      for (const table of shotsAndItems) table.inKernel = false;
      return;
    }
    const cells = (this.cells = new Float64Array(buffer));
    const ints = (this.ints = new Int32Array(buffer, At.Ints));
    this.near = new Int32Array(buffer, At.Near, Batch.Slots);
    this.atEdge = new Int32Array(buffer, At.AtEdge, Batch.Slots);
    cells.set([rules.width, rules.height], Cell.Width);
    cells.set(kinds.flatMap(describe), At.Kinds / 8);
    cells.set(ARCTANGENTS, At.Trig / 8 + Constant.Arctangents);
    cells.set([1e9, 90, 0.5, Math.PI / 180, 1, 0x18000000000000, -0], At.Trig / 8);
    for (let i = 0, factorial = 1; i < 16; i++)
      cells[At.Trig / 8 + Constant.Series + i] = (i & 2 ? 1 : -1) / (factorial *= i + 2);

    heap.moveTo(new Float64Array(buffer, starts[3], lengths[3]));
    lists.forEach((list, i) => {
      list.cells = new Float64Array(buffer, starts[i], lengths[i]);
      list.address = starts[i];
    });
    ints[Int.Heap] = heap.address;
    ints[Int.FoundLimit] = found.address + lengths[0] * 8;
    shotsAndItems.forEach((table, i) => {
      table.moveTo(buffer, starts[lengths.length + i], capacities[i]);
      table.inKernel = true;
      const addresses = [...table.columns, table.blockWake].map(({ byteOffset }) => byteOffset);
      ints.set(addresses, (columnsOf(table) - At.Ints) / 4);
    });
  }
}
