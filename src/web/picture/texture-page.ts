/** Texture atlases, painted at the display's resolution. */
import type { Rect } from '../../geometry/rect.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import { WITH_EDITS } from '../features.ts';
import { finish, type Steps } from '../loop/steps.ts';

/** What differs between a browser and Node. */
export interface CanvasHost {
  canvas(width: number, height: number): HTMLCanvasElement;
  path(data: string): Path2D;
  /** A page is being painted in small tiles, and no step may take long. */
  readonly inTiles?: boolean;
  /** After an edit: may put a cell at its place by other means than painting, and says whether it has. */
  copy?: (cell: Cell, row: Float32Array, context: CanvasRenderingContext2D, x: number, y: number) => boolean;
}

/** One still image on a texture page. */
export interface Cell {
  /** In field pixels, relative to its origin. */
  readonly bounds: Readonly<Rect>;
  /** It is painted a pixel past its bounds, so that copies join without a seam. Otherwise it gets a clear border. */
  readonly seamless?: boolean;
  /** If it doesn't fit on the page, split it into pieces rather than lower its resolution. */
  readonly splittable?: boolean;
  /** The exact size of a seamless cell on the page, in device pixels. */
  readonly pixels?: (density: number) => Pair;
  /** Plain data that tells all that `paint` draws. */
  readonly recipe?: unknown;
  /** Draws in field pixels. `density` is device pixels for each field pixel. Slow work is returned as steps. */
  readonly paint: (context: CanvasRenderingContext2D, density: number, host: CanvasHost) => Steps | undefined;
}

/** A cell that was left off its page, and the row that it would have had there. */
export interface LargeCell {
  readonly cell: Cell;
  readonly row: Float32Array;
}

/** A cell's row in `table`: x, y, width and height on the page, then left, top, width and height on the field. */
export const ROW = 8;

/** Device pixels a side. */
export const MAX_CELL_SIZE = 4080;
const GAP = 2;

export class TexturePage {
  /** With WebGL, a page that was painted ahead has none: only the renderer has its pixels. */
  canvas: HTMLCanvasElement | undefined;
  /** In device pixels. */
  size: Pair = [0, 0];
  table = new Float32Array(0);
  /** Device pixels for each field pixel when it was last painted; 0 if it needs painting. */
  density = 0;
  /** The cells that were left off the page, by cell number. Empty if there are none. */
  large: (LargeCell | undefined)[] = [];
  readonly cells: Cell[] = [];

  /** `isPiece`: the page holds one piece of a large cell. */
  constructor(readonly isPiece = false) {}

  /** Returns the cell's number. */
  add(cell: Cell): number {
    this.density = 0;
    return this.cells.push(cell) - 1;
  }

  /** Paints the cells on a new canvas of at most `limit` pixels a side. */
  bake(host: CanvasHost, density: number, limit: number): void {
    this.density = density;
    this.canvas = host.canvas(...this.layOut(density, limit));
    // `willReadFrequently` keeps it in main memory, so that it outlives a lost graphics context.
    const context = this.canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    finish(this.paintPart(context, 0, 0, host));
  }

  /** Gives each cell its place, at a lower resolution if they don't fit, and returns the page's size. */
  layOut(density: number, limit: number): Pair {
    this.table = new Float32Array(this.cells.length * ROW);
    let size = this.packAtFullDensity(density, limit);
    while (Math.max(...size) > limit && density > 0.01) size = this.pack((density *= 0.8), limit);
    return (this.size = size);
  }

  /** Paints as much of the page as a clear canvas holds, from a point on. */
  *paintPart(context: CanvasRenderingContext2D, fromX: number, fromY: number, host: CanvasHost): Steps {
    const { cells } = this;
    const { canvas } = context;
    for (let index = 0; index < cells.length; index++) {
      const [pageX, pageY, width, height, left, top, fieldWidth, fieldHeight] = this.table.subarray(index * ROW);
      const [x, y] = [pageX - fromX, pageY - fromY];
      if (this.large[index] || x > canvas.width || y > canvas.height || x + width < 0 || y + height < 0) continue;
      if (WITH_EDITS && host.copy?.(cells[index], this.table.subarray(index * ROW), context, x, y)) continue;
      const across = width / fieldWidth;
      const down = height / fieldHeight;
      const bleed = cells[index].seamless ? 1 : 0;
      context.save();
      context.beginPath();
      context.rect(x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed);
      context.clip();
      context.setTransform(across, 0, 0, down, x - left * across, y - top * down);
      yield* cells[index].paint(context, across, host) ?? [];
      context.restore();
      yield;
    }
  }

  /** Frees its canvas until it is next painted. */
  release(): void {
    this.table = new Float32Array(0);
    this.canvas = undefined;
    this.density = 0;
  }

  /** Leaves splittable cells off the page: those that are too long, and then the largest until the rest fit. */
  private packAtFullDensity(density: number, limit: number): [number, number] {
    const areaOf = ({ row }: LargeCell): number => row[2] * row[3];
    const splittable = this.cells
      .flatMap((cell, index) =>
        cell.splittable ? [{ cell, index, row: measure(cell, density, new Float32Array(ROW)) }] : [],
      )
      .sort((a, b) => areaOf(b) - areaOf(a));
    for (let room = limit * limit; ; room *= 0.7) {
      let area = splittable.reduce((sum, each) => sum + areaOf(each), 0);
      const large = splittable.filter((each) => {
        const leaves = area > room || Math.max(each.row[2], each.row[3]) > Math.min(MAX_CELL_SIZE, limit - GAP);
        if (leaves) area -= areaOf(each);
        return leaves;
      });
      this.large = large.length ? this.cells.map(() => undefined) : [];
      for (const each of large) this.large[each.index] = each;
      const size = this.pack(density, limit);
      if (Math.max(...size) <= limit || area === 0) return size;
    }
  }

  /** Shelf packing: fills `table` with rows of cells, tallest first, and returns the page's size. */
  private pack(density: number, limit: number): [number, number] {
    const rows = this.cells.flatMap((cell, index) =>
      this.large[index] ? [] : [measure(cell, density, this.table.subarray(index * ROW))],
    );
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

function measure({ bounds, seamless, splittable, pixels }: Cell, wanted: number, row: Float32Array): Float32Array {
  const { left, top, right, bottom, width, height } = bounds;
  const density = splittable ? wanted : Math.min(wanted, MAX_CELL_SIZE / Math.max(width, height));
  if (seamless) {
    row.set(
      [...(pixels?.(density) ?? [Math.ceil(width * density), Math.ceil(height * density)]), left, top, width, height],
      2,
    );
    return row;
  }
  // The origin lies between pixels, so that mirrored halves meet without a seam.
  const x = Math.floor(left * density) - 1;
  const y = Math.floor(top * density) - 1;
  const size = [Math.ceil(right * density) + 1 - x, Math.ceil(bottom * density) + 1 - y];
  row.set([...size, ...[x, y, ...size].map((length) => length / density)], 2);
  return row;
}
