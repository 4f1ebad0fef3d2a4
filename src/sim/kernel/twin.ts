import { Batch, Box, type Kernel } from './kernel.ts';

/** The kernel in plain JavaScript, for where WebAssembly is missing or forbidden. */
export class TwinKernel implements Kernel {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  readonly found: Int32Array;
  readonly boxes = new Float64Array(Box.Cells);

  constructor(capacity: number) {
    [this.x, this.y, this.vx, this.vy] = Array.from({ length: 4 }, () => new Float64Array(capacity));
    this.found = new Int32Array(Math.min(capacity, Batch.Slots));
  }

  advance(from: number, to: number): number {
    const { x: xs, y: ys, vx, vy, boxes, found } = this;
    // A distance from the middle is tested rather than both sides, since which side a bullet is on can't be predicted.
    const nearX = (boxes[Box.NearLeft] + boxes[Box.NearRight]) / 2;
    const nearY = (boxes[Box.NearTop] + boxes[Box.NearBottom]) / 2;
    const nearWidth = (boxes[Box.NearRight] - boxes[Box.NearLeft]) / 2 + (Math.abs(nearX) + 1) * 1e-6;
    const nearHeight = (boxes[Box.NearBottom] - boxes[Box.NearTop]) / 2 + (Math.abs(nearY) + 1) * 1e-6;
    const safeLeft = boxes[Box.SafeLeft];
    const safeTop = boxes[Box.SafeTop];
    const safeRight = boxes[Box.SafeRight];
    const safeBottom = boxes[Box.SafeBottom];
    let count = 0;
    for (let slot = from; slot < to; slot++) {
      const x = (xs[slot] += vx[slot]);
      const y = (ys[slot] += vy[slot]);
      const near = Math.abs(y - nearY) <= nearHeight && Math.abs(x - nearX) <= nearWidth;
      if (near || x <= safeLeft || x >= safeRight || y <= safeTop || y >= safeBottom) found[count++] = slot;
    }
    return count;
  }
}
