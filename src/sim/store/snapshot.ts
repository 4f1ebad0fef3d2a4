/** Copies a world's state to and from one buffer. Both directions walk the same lists of records and arrays. */
import { HanteiError } from '../base/errors.ts';
import { Hasher } from '../base/hasher.ts';
import type { WorldOptions } from '../definition/game.ts';
import { WakeBlock } from './layout.ts';
import type { Store } from './store.ts';

/** A world's whole state between two ticks. It is for this version of the engine and this game: store replays instead. */
export interface Snapshot {
  /** The ticks that had been done. */
  readonly tick: number;
  /** The state. Its layout may change between versions, so store a replay instead. */
  readonly bytes: Uint8Array;
}

type Numbers = Record<string, number>;

/** The same for two worlds whose snapshots fit each other. */
function fingerprint(store: Store, { phase, singleStage = false }: WorldOptions): number {
  const { code, kinds } = store.rules;
  const ships = store.plan.ships.map((ship) => ship?.name);
  const hasher = new Hasher().text(
    JSON.stringify([phase, singleStage, store.fixedRandom, store.variables.length, ships]),
  );
  hasher.word(store.plan.rulesVersion).word(store.players.length);
  for (const { key } of kinds) hasher.word(key);
  for (const { commands } of store.plan.stages) hasher.word(commands.length);
  store.ground?.addLayout(hasher);
  for (const word of code.words) hasher.word(word);
  for (const constant of code.constants) hasher.number(constant);
  return hasher.key();
}

type NumberArray = ArrayBufferView & { readonly BYTES_PER_ELEMENT: number };

/** The bytes in use of one array. Making a view costs more than copying a short column, so it is kept while it fits. */
class Span {
  bytes: Uint8Array = new Uint8Array(0);
  private array: NumberArray | undefined = undefined;
  private length = 0;
  private buffer: ArrayBufferLike = this.bytes.buffer;
  private offset = 0;
  private width = 0;

  cover(array: NumberArray, length: number): void {
    if (array !== this.array) {
      this.array = array;
      this.buffer = array.buffer;
      this.offset = array.byteOffset;
      this.width = array.BYTES_PER_ELEMENT;
    } else if (length === this.length) return;
    this.length = length;
    this.bytes = new Uint8Array(this.buffer, this.offset, length * this.width);
  }
}

/** Lays out the state: a header of numbers, then each array's bytes. */
export class Snapshots {
  private readonly store: Store;
  private readonly fingerprint: number;
  private readonly records: readonly Numbers[];
  private readonly keys: readonly (readonly string[])[];
  private readonly header: Float64Array;
  private readonly headerBytes: Uint8Array;
  private readonly spans: Span[] = [];

  constructor(store: Store, options: WorldOptions) {
    this.store = store;
    this.fingerprint = fingerprint(store, options);
    const records: object[] = [
      store.run,
      store.stage,
      ...store.players,
      ...(store.ground?.records ?? []),
      ...store.tables.map(({ envelope }) => envelope),
    ];
    this.records = records as Numbers[];
    this.keys = records.map((record) => Object.keys(record));
    this.header = new Float64Array(2 + store.tables.length * 2 + this.keys.flat().length);
    this.headerBytes = new Uint8Array(this.header.buffer);
  }

  /** The part of each array that is in use now. */
  private arrays(): readonly Span[] {
    const { spans } = this;
    const { random, variables, heap, tables } = this.store;
    let count = 0;
    const add = (array: NumberArray, length: number): void => (spans[count++] ??= new Span()).cover(array, length);
    add(random.words, random.words.length);
    add(variables, variables.length);
    add(heap.cells, heap.top);
    for (const { slots, columns, blockWake } of tables) {
      if (slots === 0) continue;
      for (const column of columns) add(column, slots);
      add(blockWake, ((slots - 1) >> WakeBlock.Shift) + 1);
    }
    spans.length = count;
    return spans;
  }

  take(reuse: Snapshot | undefined): Snapshot {
    const { store, header, headerBytes } = this;
    let cell = 0;
    header[cell++] = this.fingerprint;
    header[cell++] = store.heap.top;
    for (const { slots, count } of store.tables) {
      header[cell++] = slots;
      header[cell++] = count;
    }
    // In the order of `keys`. An engine reads the fields of a for-in loop without looking them up.
    for (const record of this.records) for (const key in record) header[cell++] = record[key];

    const spans = this.arrays();
    let size = headerBytes.length;
    for (const span of spans) size += span.bytes.length;
    let room = reuse?.bytes.buffer;
    // One that is reused will be again, and a state mostly grows by a little.
    if (room === undefined || room.byteLength < size) room = new ArrayBuffer(room ? size + (size >>> 3) : size);
    const bytes = new Uint8Array(room, 0, size);
    bytes.set(headerBytes);
    let at = headerBytes.length;
    for (const span of spans) {
      bytes.set(span.bytes, at);
      at += span.bytes.length;
    }
    return { tick: store.run.tick, bytes };
  }

  restore({ bytes }: Snapshot): void {
    const { store, header, headerBytes } = this;
    if (bytes.length >= headerBytes.length) headerBytes.set(bytes.subarray(0, headerBytes.length));
    if (bytes.length < headerBytes.length || header[0] !== this.fingerprint) {
      throw new HanteiError('the snapshot is of another game, or of a run with other options');
    }
    let cell = 1;
    store.heap.reserve(header[cell] | 0);
    store.heap.top = header[cell++] | 0;
    for (const table of store.tables) {
      const slots = header[cell++] | 0;
      table.reserve(slots);
      table.forget();
      table.edits = undefined;
      table.slots = table.moving = slots;
      table.count = header[cell++] | 0;
      table.oldest = table.removed.length = table.leaving.length = 0;
    }
    this.records.forEach((record, i) => {
      for (const key of this.keys[i]) {
        // Whole numbers go back as integers, or the engine would widen the field and recompile all that reads it.
        const value = header[cell++];
        record[key] = (value | 0) === value ? value | 0 : value;
      }
    });

    const { buffer } = bytes;
    let at = bytes.byteOffset + headerBytes.length;
    for (const { bytes: target } of this.arrays()) {
      target.set(new Uint8Array(buffer, at, target.length));
      at += target.length;
    }
    store.events.clear();
    store.dying.length = store.causes.length = store.killers.length = 0;
    store.stopActing();
    store.birthTick = store.run.tick - 1;
    store.beforeMove = false;
  }
}
