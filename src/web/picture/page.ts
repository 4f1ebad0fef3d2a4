/** Texture atlases, painted at the display's resolution. */
import type { Rect } from '../../geometry/rect.ts';

/** What differs between a browser and Node. */
export interface Host {
  canvas(width: number, height: number): HTMLCanvasElement;
  path(data: string): Path2D;
}

/** One still picture. */
export interface Cell {
  /** In field pixels, around the point that it is placed by. */
  readonly bounds: Readonly<Rect>;
  /** Its paint runs on past its bounds, so that copies join without a seam. Otherwise it gets a clear border. */
  readonly seamless?: boolean;
  /** Draws in field pixels. `density` is the device pixels to one of them. */
  paint(context: CanvasRenderingContext2D, density: number, host: Host): void;
}

/** A cell's row in `Page.table`: x, y, width and height on the page, then left, top, width and height on the field. */
export const ROW = 8;

const LARGEST_CELL = 2040;
const GAP = 2;

export class Page {
  canvas: HTMLCanvasElement | undefined;
  table = new Float32Array(0);
  /** The density that it was last painted for. */
  density = 0;
  private readonly cells: Cell[] = [];

  /** Returns the cell's number. */
  add(cell: Cell): number {
    this.density = 0;
    return this.cells.push(cell) - 1;
  }

  /** Paints every cell on a new canvas of at most `limit` pixels a side, less densely if they don't fit otherwise. */
  bake(host: Host, density: number, limit: number): void {
    this.density = density;
    this.table = new Float32Array(this.cells.length * ROW);
    let size = this.pack(density, limit);
    while (Math.max(...size) > limit && density > 0.01) size = this.pack((density *= 0.8), limit);
    this.canvas = host.canvas(...size);
    // Kept in main memory, so that it outlives a lost graphics context.
    const context = this.canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    this.cells.forEach((cell, index) => {
      const [x, y, width, height, left, top, fieldWidth, fieldHeight] = this.table.subarray(index * ROW);
      const across = width / fieldWidth;
      const down = height / fieldHeight;
      const bleed = cell.seamless ? 1 : 0;
      context.save();
      context.beginPath();
      context.rect(x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed);
      context.clip();
      context.setTransform(across, 0, 0, down, x - left * across, y - top * down);
      cell.paint(context, across, host);
      context.restore();
    });
  }

  /** Frees its canvas until it is next baked. */
  release(): void {
    this.canvas = undefined;
    this.density = 0;
  }

  /** Fills the table with shelves of cells, tallest first, and returns the page's size. */
  private pack(density: number, limit: number): [number, number] {
    const rows = this.cells.map((cell, index) => measure(cell, density, this.table.subarray(index * ROW)));
    const area = rows.reduce((sum, row) => sum + (row[2] + GAP) * (row[3] + GAP), 0);
    const widest = rows.reduce((most, row) => Math.max(most, row[2] + GAP), 1);
    const width = Math.max(widest, Math.min(limit, Math.ceil(Math.sqrt(area) * 1.2)));
    let [x, top, bottom] = [0, 0, 1];
    for (const row of rows.sort((a, b) => b[3] - a[3])) {
      if (x + row[2] + GAP > width) [x, top] = [0, bottom];
      row.set([x + 1, top + 1]);
      x += row[2] + GAP;
      bottom = Math.max(bottom, top + row[3] + GAP);
    }
    return [width, bottom];
  }
}

function measure({ bounds, seamless }: Cell, wanted: number, row: Float32Array): Float32Array {
  const { left, top, right, bottom, width, height } = bounds;
  const density = Math.min(wanted, LARGEST_CELL / Math.max(width, height));
  if (seamless) {
    row.set([Math.ceil(width * density), Math.ceil(height * density), left, top, width, height], 2);
    return row;
  }
  // The origin lies between pixels, so that mirrored halves meet without a seam.
  const x = Math.floor(left * density) - 1;
  const y = Math.floor(top * density) - 1;
  const size = [Math.ceil(right * density) + 1 - x, Math.ceil(bottom * density) + 1 - y];
  row.set([...size, ...[x, y, ...size].map((pixels) => pixels / density)], 2);
  return row;
}
