import { KERNEL_BINARY } from './binary.generated.ts';
import { Batch, Box, type Kernel } from './kernel.ts';

type Advance = (from: number, to: number, list: number, xs: number, stride: number) => number;

// The little that is used of it: its types come with the DOM's, which this folder doesn't see.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (size: { initial: number; maximum: number }) => { readonly buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: { advance: Advance } };
};

const PAGE = 65536;
/** Making a memory is slow, and pages that are never touched cost nothing. */
const LEAST_CAPACITY = 16384;
// Byte offsets. Memory holds the boxes, the list of slots found, and then the four columns.
const LIST = Box.Cells * 8;
const COLUMNS = LIST + Batch.Slots * 4 + 64;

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

/** The kernel in WebAssembly. Check `hasSimd` before making one. */
export class SimdKernel implements Kernel {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  readonly found: Int32Array;
  readonly boxes: Float64Array;

  private readonly run: Advance;
  /** Bytes from one column to the next. */
  private readonly stride: number;

  /** Its memory never grows: that detaches a buffer, after which V8 checks every typed array in the page on each use. */
  constructor(wanted: number) {
    const capacity = Math.max(LEAST_CAPACITY, wanted);
    // The padding keeps the columns from sharing cache sets when the capacity is a power of two.
    const stride = (this.stride = Math.ceil(capacity / 8) * 64 + 320);
    const pages = Math.ceil((COLUMNS + stride * 4) / PAGE);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const { buffer } = memory;
    this.run = new WebAssembly.Instance(compiled as object, { env: { memory } }).exports.advance;
    this.x = new Float64Array(buffer, COLUMNS, capacity);
    this.y = new Float64Array(buffer, COLUMNS + stride, capacity);
    this.vx = new Float64Array(buffer, COLUMNS + stride * 2, capacity);
    this.vy = new Float64Array(buffer, COLUMNS + stride * 3, capacity);
    this.boxes = new Float64Array(buffer, 0, Box.Cells);
    this.found = new Int32Array(buffer, LIST, Batch.Slots);
  }

  advance(from: number, to: number): number {
    return this.run(from, to, LIST, COLUMNS, this.stride);
  }
}
