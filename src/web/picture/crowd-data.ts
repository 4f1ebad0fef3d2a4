/** What a renderer reads of a crowd. */
import type { Steps } from '../../sim/kernel/packing.ts';
import { ROW_LENGTH } from './quad-batch.ts';

/** Some words for each slot, as rows of a data texture. */
export class Stream {
  words = new Int32Array(0);
  /** 1 for each row that the renderer has yet to send. */
  changed = new Uint8Array(0);

  constructor(readonly width: number) {}

  grow(rows: number): void {
    const { words } = this;
    (this.words = new Int32Array(rows * ROW_LENGTH * this.width)).set(words);
    this.changed = new Uint8Array(rows);
  }

  /** Returns the index of the slot's first word. */
  touch(slot: number): number {
    this.changed[(slot / ROW_LENGTH) | 0] = 1;
    return slot * this.width;
  }
}

export interface CrowdData {
  /** The index of its table. */
  readonly group: number;
  /** Places, motions and looks. */
  readonly streams: readonly Stream[];
  readonly art: { readonly table: Int32Array };
  readonly steps: Steps;
  /** The last tick that was played, and how far before its end the frame is. */
  readonly tick: number;
  readonly back: number;
  /** Marks all rows as changed. */
  touchAll(): void;
}
