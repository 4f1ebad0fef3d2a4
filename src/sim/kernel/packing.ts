/**
 * Where a block of objects is and how it moves, in few bytes, for the picture. No run depends on any of this.
 *
 * A slot's *place* is one word: x and y in 16 bits each, as steps from the field's middle. An empty slot, or one too far
 * away, has the least or the greatest value. Its *motion* is two words: the steps that it made in the last tick, and its
 * direction in 65,536ths of a turn.
 */
import type { Pair } from '../definition/kind.ts';
import { Block, Flag } from '../store/layout.ts';
import type { Table } from '../store/table.ts';
import { At, Pack } from './cells.ts';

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

/** The packer in WebAssembly, and the memory that it writes to. `pack` returns the length of the list. */
export interface PackHost {
  readonly buffer: ArrayBuffer;
  pack(table: Table, from: number, count: number, steps: Steps, turns: boolean): number;
  packed?: Packed;
}

/** Views of the words that `Pack` describes. */
export class Packed {
  readonly words: Int32Array;
  readonly places: Int32Array;
  readonly motions: Int32Array;
  /** The length of the list. */
  listed = 0;

  constructor(words: Int32Array = new Int32Array(Pack.Size)) {
    this.words = words;
    this.places = words.subarray(0, Block.Slots);
    this.motions = words.subarray(Pack.Motions, Pack.Listed);
  }
}

/** Adding this to a double, and taking it away again, rounds it as the kernel does: to the nearest even on a tie. */
const ROUNDER = 6755399441055744;

/** A length that is in steps already, less `zero`, in 16 bits. */
export function toSteps(length: number, zero: number): number {
  const steps = Math.fround(length) + ROUNDER - ROUNDER - zero;
  return (steps < 32767 ? Math.max(steps, -32768) : 32767) & 0xffff;
}

export const toTurns = (degrees: number): number => (degrees * (65536 / 360) + ROUNDER - ROUNDER) & 0xffff;

/** Adds a word to a checksum. */
export function mix(sum: number, word: number): number {
  const product = Math.imul(sum ^ word, Pack.Factor);
  return product ^ (product >>> 15);
}

function packBlock(into: Packed, table: Table, from: number, count: number, steps: Steps, turns: boolean): void {
  const { x, y, vx, vy, direction, flags } = table;
  const { words } = into;
  const { perPixel, x: zeroX, y: zeroY } = steps;
  let placeSum = 1;
  let motionSum = 1;
  let listed = 0;
  for (let i = 0, slot = from; i < count; i++, slot++) {
    const place = toSteps(x[slot] * perPixel, zeroX) | (toSteps(y[slot] * perPixel, zeroY) << 16);
    const velocity = toSteps(vx[slot] * perPixel, 0) | (toSteps(vy[slot] * perPixel, 0) << 16);
    const angle = turns ? toTurns(direction[slot]) : 0;
    placeSum = mix(placeSum, (words[i] = place));
    motionSum = mix(motionSum, (words[Pack.Motions + 2 * i] = velocity));
    motionSum = mix(motionSum, (words[Pack.Motions + 2 * i + 1] = angle));
    if (flags[slot] & Flag.MayHavePose) words[Pack.Listed + listed++] = i;
  }
  words[Pack.PlaceSum] = placeSum;
  words[Pack.MotionSum] = motionSum;
  into.listed = listed;
}

let spare: Packed | undefined;

/** Packs `count` slots of a block, and their directions if `turns`. What it returns is good until the next call. */
export function pack(
  host: PackHost | undefined,
  table: Table,
  from: number,
  count: number,
  steps: Steps,
  turns: boolean,
): Packed {
  if (host === undefined || !table.inKernel) {
    packBlock((spare ??= new Packed()), table, from, count, steps, turns);
    return spare;
  }
  const packed = (host.packed ??= new Packed(new Int32Array(host.buffer, At.Packed, Pack.Size)));
  packed.listed = host.pack(table, from, count, steps, turns);
  return packed;
}
