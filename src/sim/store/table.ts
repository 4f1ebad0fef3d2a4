import { WITH_CROWDS } from '../base/features.ts';
import { Time } from '../definition/time.ts';
import { Block, Flag, WakeBlock } from './layout.ts';
import { IntList } from './lists.ts';

/** Growth, compaction and snapshots all follow this list, and the kernel's `Column` has its order. */
const COLUMNS = {
  x: Float64Array,
  y: Float64Array,
  vx: Float64Array,
  vy: Float64Array,
  direction: Float64Array,
  speed: Float64Array,
  id: Float64Array,
  life: Float64Array,
  born: Int32Array,
  wake: Int32Array,
  extra: Int32Array,
  tasks: Int32Array,
  origin: Int32Array,
  stamp: Int32Array,
  kind: Uint16Array,
  tag: Uint16Array,
  flags: Uint16Array,
};

export type Numbers = Float64Array | Int32Array | Uint16Array;

/** The padding keeps the columns from sharing cache sets when the capacity is a power of two. */
const padded = (bytes: number): number => Math.ceil(bytes / 64) * 64 + 320;
const blocksFor = (capacity: number): number => (capacity >> WakeBlock.Shift) + 1;

/** The bytes that a table with room for that many slots takes. */
export function bytesFor(capacity: number): number {
  const blocks = padded(blocksFor(capacity) * 4);
  return Object.values(COLUMNS).reduce((sum, type) => sum + padded(capacity * type.BYTES_PER_ELEMENT), blocks);
}

/** Conservative facts about all of a table's objects, which let the kernel pass over most. No result depends on them. */
class Envelope {
  /** No object's velocity is greater along either axis. */
  step = NaN;
  /** No untracked object's hit shapes reach further from its position along either axis. */
  reach = NaN;
  /** Nothing happens at the edge to an object whose position is less far than this outside the field. */
  slackX = 1e300;
  slackY = 1e300;
  /** No object needs a turn before this tick. */
  wake: number = Time.Never;
  /** 0 if no object carries another. */
  carriers = 0;
  /** While the table is being closed up, the slots from the first of these up to the second are empty. Otherwise 0. */
  gapStart = 0;
  gapEnd = 0;

  constructor() {
    this.step = this.reach = 0;
  }
}

/**
 * A group of objects as columns. Slots are in spawn order, which is the order of drawing and of running patterns, and
 * makes `id` searchable. A removed object leaves an empty slot until `compact`, which runs as a tick begins.
 * Every array is replaced when the table grows, so read them again after a spawn, and in each tick.
 */
export class Table {
  slots = 0;
  count = 0;
  /** Every slot before this one is empty, since the oldest objects mostly go first. */
  oldest = 0;
  /** Slots that were there when the tick began. The rest first move in the next one. */
  moving = 0;
  readonly envelope = new Envelope();
  /** It lives in the kernel's memory. */
  inKernel = false;

  x = new Float64Array(0);
  y = new Float64Array(0);
  vx = new Float64Array(0);
  vy = new Float64Array(0);
  direction = new Float64Array(0);
  speed = new Float64Array(0);
  id = new Float64Array(0);
  life = new Float64Array(0);
  born = new Int32Array(0);
  /** The tick at which the object next needs a turn. */
  wake = new Int32Array(0);
  /**
   * Its Extra block: 0, the blank one, or its own. An object that has a task or has been steered has one of the last two,
   * and `measureHitBox` rounds differently for such an object, so replays depend on when this is 0.
   */
  extra = new Int32Array(0);
  /** Its first task, or 0. */
  tasks = new Int32Array(0);
  /** The site that made it. */
  origin = new Int32Array(0);
  /**
   * A checksum of when, where and how it was made. After a restore an id may be given to another object, and this tells
   * the two apart. No run depends on it.
   */
  stamp = new Int32Array(0);
  kind = new Uint16Array(0);
  tag = new Uint16Array(0);
  flags = new Uint16Array(0);
  /** For each block of slots, a tick before which none of them needs a turn. */
  blockWake = new Int32Array(0);
  columns: Numbers[] = [];

  /** This tick's slots whose motion the kernel's cheap test can't vouch for. */
  readonly tracked = new IntList();
  /** This tick's slots that may have left the field. */
  readonly leaving = new IntList();
  /** This tick's slots that are gone and not yet emptied. */
  readonly removed = new IntList();

  /** Queries have an index of the table, and need to know of the slots whose hit shapes have changed since. */
  indexed = false;
  /** Those slots, and even with no index those that may have joined a group. */
  readonly changed = new IntList();
  /** Goes up whenever such an index becomes useless. */
  version = 0;

  /**
   * For pictures, which make it: for each block of slots, the calls of `restyle` and then those of `redirect`. Dropping
   * it tells them that anything may have changed.
   */
  edits: Int32Array | undefined = undefined;

  readonly index: number;

  constructor(index: number) {
    this.index = index;
  }

  reserve(slots: number): void {
    const old = this.id.length;
    if (slots <= old) return;
    // Small steps once it is large, to keep the memory for each bullet low.
    const capacity = Math.max(256, slots, old < 8192 ? old * 4 : Math.ceil(old * 1.2) + 8192);
    this.moveTo(new ArrayBuffer(bytesFor(capacity)), 0, capacity);
  }

  /** Lays the arrays out in a buffer from the byte `start` on, with what they hold. */
  moveTo(buffer: ArrayBuffer, start: number, capacity: number): void {
    let at = start;
    this.columns = (Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).map((name) => {
      const column = new COLUMNS[name](buffer, at, capacity);
      at += padded(column.byteLength);
      column.set(this[name].subarray(0, this.slots));
      return ((this as Record<typeof name, Numbers>)[name] = column);
    });
    const blockWake = new Int32Array(buffer, at, blocksFor(capacity));
    blockWake.set(this.blockWake);
    this.blockWake = blockWake;
    this.inKernel = false;
  }

  /** Call it when an object is moved, turned or resized on its own. */
  touch(slot: number): void {
    this.redirect(slot);
    if (this.indexed) this.changed.push(slot);
  }

  /** Call it when a slot's kind or style has changed, or another object has moved into it. */
  restyle(slot: number): void {
    if (WITH_CROWDS && this.edits !== undefined) this.edits[2 * (slot >> Block.Shift)]++;
  }

  /** Call it when an object's velocity or direction has changed. In the object's own turn there is no need. */
  redirect(slot: number): void {
    if (WITH_CROWDS && this.edits !== undefined) this.edits[2 * (slot >> Block.Shift) + 1]++;
  }

  /** Call it when any or all of the objects may have moved. */
  forget(): void {
    this.indexed = false;
    this.changed.length = 0;
    this.version = (this.version + 1) | 0;
  }

  /** Gives the object a turn at that tick, if it would not have one sooner. */
  wakeBy(slot: number, tick: number): void {
    this.redirect(slot);
    if (tick < this.wake[slot]) this.wake[slot] = tick;
    if (tick < this.blockWake[slot >> WakeBlock.Shift]) this.blockWake[slot >> WakeBlock.Shift] = tick;
    if (tick < this.envelope.wake) this.envelope.wake = tick;
  }

  /** Empties the slot of an object that is already counted as gone. */
  clear(slot: number): void {
    this.x[slot] = this.y[slot] = NaN;
    this.wake[slot] = Time.Never;
    this.flags[slot] = Flag.Gone;
  }

  /** The slot with this id, or -1. It may be empty. */
  find(id: number): number {
    let low = 0;
    let high = this.slots;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.id[middle] < id) low = middle + 1;
      else high = middle;
    }
    return low < this.slots && this.id[low] === id ? low : -1;
  }
}

/** It is gone, or has no life left. */
export function isSpent(table: Table, slot: number): boolean {
  return (table.flags[slot] & Flag.Spent) !== 0;
}
