/** Paints texture pages a little at a time. Each tile goes straight to the renderer, so no step touches a whole page. */
import type { Steps } from '../loop/steps.ts';
import { flushing } from './contexts.ts';
import type { CanvasHost, TexturePage } from './texture-page.ts';
import type { Renderer } from './webgl.ts';

/** Device pixels a side. Filling a tile, or sending it, takes under a millisecond. */
const TILE_SIZE = 384;

export class TilePainter {
  /** The pages that `keepOnly` may free: those that it has begun, and any that are added. */
  readonly pages = new Set<TexturePage>();
  private readonly host: CanvasHost;

  constructor(
    host: CanvasHost,
    readonly renderer: Renderer,
  ) {
    this.host = { ...host, inTiles: true };
  }

  /** The page needs painting until the last step. If it is baked in the meantime, the steps end there. */
  *paint(page: TexturePage, density: number): Steps {
    if (page.density === density) return;
    const { host, renderer } = this;
    this.release(page);
    this.pages.add(page);
    const size = page.layOut(density, renderer.limit);
    const { table } = page;
    const tile = host.canvas(Math.min(TILE_SIZE, size[0]), Math.min(TILE_SIZE, size[1]));
    const context = tile.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    yield;
    for (let y = 0; y < size[1]; y += TILE_SIZE) {
      for (let x = 0; x < size[0]; x += TILE_SIZE) {
        context.clearRect(0, 0, TILE_SIZE, TILE_SIZE);
        const steps = flushing(context, page.paintPart(context, x, y, host));
        while (page.table === table && !steps.next().done) yield;
        if (page.table !== table) return;
        renderer.putTile(page, tile, x, y);
        yield;
      }
    }
    if (page.table === table) page.density = density;
  }

  /** Frees all its pages but some. */
  keepOnly(kept: ReadonlySet<TexturePage>): void {
    for (const page of this.pages) if (!kept.has(page)) this.release(page);
  }

  release(page: TexturePage): void {
    this.pages.delete(page);
    this.renderer.forget(page);
    page.release();
  }
}
