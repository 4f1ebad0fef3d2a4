import { KERNEL_BINARY } from './binary.generated.ts';
import { Batch, Box, type Kernel } from './kernel.ts';
import { advanceEach } from './twin.ts';

type Advance = (from: number, to: number, list: number, xs: number, stride: number) => number;

interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

// The little that is used of it: its types come with the DOM's, which this folder doesn't see.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (size: { initial: number }) => Memory;
  Instance: new (module: object, imports: object) => { exports: { advance: Advance } };
};

const PAGE = 65536;
// Byte offsets. Memory holds the boxes, the list of slots found, and then the four columns.
const LIST = Box.Cells * 8;
const COLUMNS = LIST + Batch.Slots * 24;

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

/** The kernel in WebAssembly, two slots at a time. Check `hasSimd` before making one. */
export class SimdKernel implements Kernel {
  x: Float64Array;
  y: Float64Array;
  vx: Float64Array;
  vy: Float64Array;
  found: Float64Array;
  boxes: Float64Array;

  private readonly memory = new WebAssembly.Memory({ initial: 0 });
  private readonly run = new WebAssembly.Instance(compiled as object, { env: { memory: this.memory } }).exports.advance;
  /** Bytes from one column to the next. */
  private stride = 0;

  constructor() {
    this.x = this.y = this.vx = this.vy = this.found = this.boxes = new Float64Array(0);
  }

  grow(capacity: number, used: number): void {
    // The padding keeps the columns from sharing cache sets when the capacity is a power of two.
    const stride = Math.ceil(capacity / 8) * 64 + 320;
    this.memory.grow(Math.ceil((COLUMNS + stride * 4) / PAGE) - this.memory.buffer.byteLength / PAGE);
    const buffer = this.memory.buffer;
    const bytes = new Uint8Array(buffer);
    for (let column = 3; column > 0; column--) {
      const start = COLUMNS + column * this.stride;
      bytes.copyWithin(COLUMNS + column * stride, start, start + used * 8);
    }
    this.stride = stride;
    this.x = new Float64Array(buffer, COLUMNS, capacity);
    this.y = new Float64Array(buffer, COLUMNS + stride, capacity);
    this.vx = new Float64Array(buffer, COLUMNS + stride * 2, capacity);
    this.vy = new Float64Array(buffer, COLUMNS + stride * 3, capacity);
    this.boxes = new Float64Array(buffer, 0, Box.Cells);
    this.found = new Float64Array(buffer, LIST, Batch.Slots * 3);
  }

  advance(from: number, to: number): number {
    const even = to & ~1;
    const count = this.run(from, even, LIST, COLUMNS, this.stride);
    return even === to ? count : advanceEach(this, even, to, count);
  }
}
