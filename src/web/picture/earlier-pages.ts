/** The pages that were on show before an edit. The cells that it left alone are taken from them, and not painted again. */
import { sameData } from '../../formats/json.ts';
import { finish } from '../loop/steps.ts';
import { ROW, type CanvasHost, type Cell, type TexturePage } from './texture-page.ts';
import type { Renderer } from './webgl.ts';

/** Two cells can have the same pixels only if they have the same size on the page, and the same place on the field. */
const shapeOf = ({ seamless }: Cell, row: Float32Array): string => `${row.subarray(2, ROW).join()} ${seamless}`;

const isSame = (a: Cell, b: Cell): boolean => a.recipe !== undefined && sameData(a.recipe, b.recipe);

const contextOf = (canvas: HTMLCanvasElement): CanvasRenderingContext2D =>
  canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;

/** Paints one cell again, with the pixel around it that is its own, on the page and in the renderer's copy. */
function repaint(page: TexturePage, index: number, renderer: Renderer, host: CanvasHost): void {
  const [left, top, width, height] = page.table.subarray(index * ROW);
  const [x, y] = [left - 1, top - 1];
  const tile = host.canvas(width + 2, height + 2);
  finish(page.paintPart(contextOf(tile), x, y, { ...host, copy: (cell) => cell !== page.cells[index] }));
  renderer.putTile(page, tile, x, y);
  if (!page.canvas) return;
  contextOf(page.canvas).clearRect(x, y, tile.width, tile.height);
  contextOf(page.canvas).drawImage(tile, x, y);
}

interface Painted {
  readonly cell: Cell;
  readonly page: TexturePage;
  readonly canvas: HTMLCanvasElement;
  readonly row: Float32Array;
}

export class EarlierPages {
  private readonly byShape = new Map<string, Painted[]>();

  constructor(private readonly pages: readonly TexturePage[]) {
    for (const page of new Set(pages)) {
      const { canvas, table } = page;
      page.cells.forEach((cell, index) => {
        const row = table.subarray(index * ROW);
        // A page that was painted ahead has no canvas to copy from.
        if (!canvas || row.length === 0 || page.large[index]) return;
        const shape = shapeOf(cell, row);
        const alike = this.byShape.get(shape) ?? [];
        alike.push({ cell, page, canvas, row });
        this.byShape.set(shape, alike);
      });
    }
  }

  /**
   * If an earlier page is laid out just as this one will be, makes this one of it in place, and says so. It takes none
   * of those that are still `inUse`.
   */
  takeOver(
    page: TexturePage,
    density: number,
    inUse: readonly TexturePage[],
    renderer: Renderer,
    host: CanvasHost,
  ): boolean {
    page.layOut(density, renderer.limit);
    const old = this.pages.find(
      (other) =>
        other.density === density &&
        !inUse.includes(other) &&
        other.table.length === page.table.length &&
        other.table.every((value, i) => value === page.table[i]),
    );
    if (!old || !renderer.handOver?.(old, page)) return false;
    page.canvas = old.canvas;
    page.density = density;
    old.release();
    page.cells.forEach((cell, index) => {
      if (!page.large[index] && !isSame(cell, old.cells[index])) repaint(page, index, renderer, host);
    });
    return true;
  }

  /** Puts a cell at a place on a clear canvas if it was painted before, and says whether it was. */
  copy(cell: Cell, row: Float32Array, context: CanvasRenderingContext2D, x: number, y: number): boolean {
    const alike = this.byShape.get(shapeOf(cell, row));
    // A canvas that was taken over has other cells now.
    const found = alike?.find((painted) => painted.page.canvas === painted.canvas && isSame(cell, painted.cell));
    const size = [row[2] + 2, row[3] + 2] as const;
    if (found) context.drawImage(found.canvas, found.row[0] - 1, found.row[1] - 1, ...size, x - 1, y - 1, ...size);
    return found !== undefined;
  }
}
