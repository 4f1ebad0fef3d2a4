import { Batch, Box, type Kernel } from './kernel.ts';

function grown(column: Float64Array, capacity: number, used: number): Float64Array {
  const bigger = new Float64Array(capacity);
  bigger.set(column.subarray(0, used));
  return bigger;
}

/** Moves slots one at a time, listing them after the `count` already found. Returns the new count. */
export function advanceEach(kernel: Kernel, from: number, to: number, count: number): number {
  const { x: xs, y: ys, vx, vy, boxes, found } = kernel;
  const nearX = boxes[Box.NearX];
  const nearY = boxes[Box.NearY];
  const nearWidth = boxes[Box.NearWidth];
  const nearHeight = boxes[Box.NearHeight];
  const safeX = boxes[Box.SafeX];
  const safeY = boxes[Box.SafeY];
  const safeWidth = boxes[Box.SafeWidth];
  const safeHeight = boxes[Box.SafeHeight];
  for (let slot = from; slot < to; slot++) {
    const x0 = xs[slot];
    const y0 = ys[slot];
    const x = (xs[slot] = x0 + vx[slot]);
    const y = (ys[slot] = y0 + vy[slot]);
    // Without short circuits: half of a test is often true, and would be a branch that the processor can't predict.
    const near = +(Math.abs(x - nearX) <= nearWidth) & +(Math.abs(y - nearY) <= nearHeight);
    if (near !== 0 || Math.abs(x - safeX) >= safeWidth || Math.abs(y - safeY) >= safeHeight) {
      found[count * 3] = slot;
      found[count * 3 + 1] = x0;
      found[count * 3 + 2] = y0;
      count++;
    }
  }
  return count;
}

/** The kernel in plain JavaScript, for where WebAssembly is missing or forbidden. */
export class TwinKernel implements Kernel {
  x: Float64Array = new Float64Array(0);
  y = this.x;
  vx = this.x;
  vy = this.x;
  found = this.x;
  readonly boxes = new Float64Array(Box.Cells);

  grow(capacity: number, used: number): void {
    this.x = grown(this.x, capacity, used);
    this.y = grown(this.y, capacity, used);
    this.vx = grown(this.vx, capacity, used);
    this.vy = grown(this.vy, capacity, used);
    this.found = new Float64Array(Math.min(capacity, Batch.Slots) * 3);
  }

  advance(from: number, to: number): number {
    return advanceEach(this, from, to, 0);
  }
}
