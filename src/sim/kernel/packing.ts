/**
 * Where a block of objects is and how it moves, in few bytes, for the picture. No run depends on any of this.
 *
 * A slot's *place* is one word: x and y in 16 bits each, as steps from the field's middle. An empty slot, or one too far
 * away, has the least or the greatest value. Its *motion* is two words: the steps that it made in the last tick, and its
 * direction in 65,536ths of a turn.
 */
import type { Pair } from '../definition/kind.ts';
import { Block, Extra, Flag } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { Pack } from './cells.ts';

/** The steps that places are measured in. */
export interface Steps {
  /** A step is 2 to this power pixels, so that whole and half pixels stay exact. */
  readonly power: number;
  readonly perPixel: number;
  /** The field's middle, in steps. */
  readonly x: number;
  readonly y: number;
  /** Places reach at least this many pixels beyond the field. */
  readonly margin: number;
}

/** The canvas shows the whole field, so on a field of any size a step is under a 20,000th of the canvas. */
export function stepsFor([width, height]: Pair): Steps {
  const side = Math.max(width, height);
  let [power, perPixel] = [-8, 256];
  for (; (side * 1.5 + 128) * perPixel > 65536; power++) perPixel /= 2;
  const [x, y] = [width, height].map((length) => (length * perPixel) >> 1);
  return { power, perPixel, x, y, margin: (65536 / perPixel - side) / 2 };
}

/** Adding this to a double, and taking it away again, rounds it as the kernel does: to the nearest even on a tie. */
const ROUNDER = 6755399441055744;

/** A length that is in steps already, less `zero`, in 16 bits. */
function toSteps(length: number, zero: number): number {
  const steps = Math.fround(length) + ROUNDER - ROUNDER - zero;
  return (steps < 32767 ? Math.max(steps, -32768) : 32767) & 0xffff;
}

const toTurns = (degrees: number): number => (degrees * (65536 / 360) + ROUNDER - ROUNDER) & 0xffff;

function checksum(words: Int32Array, count: number): number {
  let sum = 1;
  for (let i = 0; i < count; i++) {
    sum = Math.imul(sum ^ words[i], Pack.Factor);
    sum ^= sum >>> 15;
  }
  return sum;
}

/** Packs a block of slots at a time into the words that `Pack` describes. Each method returns a checksum. */
export class Packer {
  readonly words: Int32Array;
  readonly places: Int32Array;
  readonly motions: Int32Array;
  private facings: Uint8Array | undefined;

  constructor(words: Int32Array = new Int32Array(Pack.Size)) {
    this.words = words;
    this.places = words.subarray(0, Block.Slots);
    this.motions = words.subarray(0, 2 * Block.Slots);
  }

  /** See `Pack.Facings`. */
  useFacings(facings: Uint8Array): void {
    if (facings === this.facings) return;
    new Uint8Array(this.words.buffer, this.words.byteOffset + Pack.Facings * 4).set((this.facings = facings));
  }

  packPlaces({ x, y }: Table, from: number, count: number, { perPixel, x: zeroX, y: zeroY }: Steps): number {
    const { words } = this;
    for (let i = 0; i < count; i++)
      words[i] = toSteps(x[from + i] * perPixel, zeroX) | (toSteps(y[from + i] * perPixel, zeroY) << 16);
    return checksum(words, count);
  }

  /** Unless `turns`, the directions are left at 0. */
  packMotions(store: Store, table: Table, from: number, count: number, steps: Steps, turns: boolean): number {
    const { vx, vy, direction, flags } = table;
    const { words } = this;
    const { perPixel } = steps;
    words[Pack.Posed] = 0;
    for (let to = 0, slot = from; to < 2 * count; to += 2, slot++) {
      words[to] = toSteps(vx[slot] * perPixel, 0) | (toSteps(vy[slot] * perPixel, 0) << 16);
      words[to + 1] = turns ? toTurns(direction[slot]) : 0;
      if (flags[slot] & Flag.MayHavePose) this.correctMotion(store, table, slot, to, steps);
    }
    return checksum(words, 2 * count);
  }

  /** Gives an object that has a rotation, or was tracked, the motion that `Layer.pose` would. */
  private correctMotion({ heap: { cells }, run }: Store, table: Table, slot: number, to: number, steps: Steps): void {
    const { words } = this;
    const extra = table.extra[slot];
    const tracked = cells[extra + Extra.Tracked] === run.tick;
    if (extra === 0 || (!tracked && !(table.flags[slot] & Flag.EveryTick))) return;
    const facing = (this.facings as Uint8Array)[table.kind[slot]];
    const angle = cells[extra + Extra.Rotation] + (facing & 1) * table.direction[slot];
    words[Pack.Posed] |= table.flags[slot];
    words[to + 1] = toTurns(angle + (facing >> 1) * table.direction[slot]) | Pack.Exact;
    if (!tracked) return;
    words[to + 1] |= toTurns(angle - cells[extra + Extra.StartAngle]) << 16;
    const across = toSteps((table.x[slot] - cells[extra + Extra.StartX]) * steps.perPixel, 0);
    words[to] = across | (toSteps((table.y[slot] - cells[extra + Extra.StartY]) * steps.perPixel, 0) << 16);
  }
}
