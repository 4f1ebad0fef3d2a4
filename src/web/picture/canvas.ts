/** Draws quads with Canvas 2D: where WebGL2 is missing, and in Node. */
import type { Pair } from '../../sim/definition/kind.ts';
import { WITH_STYLES } from '../features.ts';
import { ADDITIVE, CELL, STYLED, ROTATED, TINT_OFFSET, WHITE, type QuadBatch } from './quad-batch.ts';
import { ROW, type CanvasHost, type TexturePage } from './texture-page.ts';
import { TintedCells } from './tinted-cells.ts';
import type { Renderer } from './webgl.ts';

export class CanvasRenderer implements Renderer {
  readonly limit = 4096;
  readonly drawsCrowds = false;
  private readonly tinted: TintedCells | undefined;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly host: CanvasHost,
    private readonly background = '#000',
  ) {
    this.tinted = WITH_STYLES ? new TintedCells(host) : undefined;
  }

  draw(quads: QuadBatch, field: Pair): void {
    const { context } = this;
    context.save();
    context.fillStyle = this.background;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (let run = 0; run < quads.runs; run++) this.drawRun(quads, run, field);
    context.restore();
  }

  invalidate(): void {
    this.tinted?.clear();
  }

  putTile(page: TexturePage, tile: HTMLCanvasElement, x: number, y: number): void {
    page.canvas ??= this.host.canvas(...page.size);
    page.canvas.getContext('2d', { willReadFrequently: true })?.drawImage(tile, x, y);
  }

  forget(page: TexturePage): void {
    this.tinted?.forget(page);
  }

  private drawRun(quads: QuadBatch, run: number, field: Pair): void {
    const { context } = this;
    const { floats } = quads;
    const page = quads.pages[run];
    const { table, isPiece } = page;
    const across = context.canvas.width / field[0];
    const down = context.canvas.height / field[1];
    let [mode, alpha, turned] = [-1, -1, true];
    for (let at = quads.starts[run] * 4, end = quads.endOf(run) * 4; at < end; at += 4) {
      const code = floats[at + 3];
      if (code < 0) continue;
      const styled = code & STYLED;
      const scaleX = styled ? floats[at + 4] : 1;
      const scaleY = styled ? floats[at + 5] : 1;
      const opacity = styled ? floats[at + 6] : 1;
      if (opacity !== alpha) context.globalAlpha = alpha = opacity;
      if ((code & ADDITIVE) !== mode) {
        mode = code & ADDITIVE;
        context.globalCompositeOperation = mode ? 'lighter' : 'source-over';
      }
      const row = (code & CELL) * ROW;
      const tint = styled ? (floats[at + 7] - TINT_OFFSET) | 0 : WHITE;
      const copy = tint === WHITE ? undefined : this.tinted?.get(page, code & CELL, tint);
      const source = copy ?? (page.canvas as HTMLCanvasElement);
      const fromX = copy ? 1 : table[row];
      const fromY = copy ? 1 : table[row + 1];
      const x = (floats[at] + quads.shakeX) * across;
      const y = (floats[at + 1] + quads.shakeY) * down;
      let left = table[row + 4] * scaleX * across;
      let top = table[row + 5] * scaleY * down;
      let width = table[row + 6] * scaleX * across;
      let height = table[row + 7] * scaleY * down;
      const angle = code & ROTATED ? (floats[at + 2] * Math.PI) / 180 : 0;
      if (angle === 0 && scaleX > 0) {
        if (turned) context.resetTransform();
        turned = false;
        // Whole pixels are quicker and sharper, and let tiles meet without a seam.
        width = Math.round(x + left + width) - (left = Math.round(x + left));
        height = Math.round(y + top + height) - (top = Math.round(y + top));
      } else {
        const side = scaleX < 0 ? -1 : 1;
        const cos = Math.cos(angle);
        const sin = Math.sin(angle);
        context.setTransform(side * cos, side * sin, -sin, cos, x, y);
        turned = true;
        left *= side;
        width *= side;
        if (isPiece) {
          // Rotated edges are antialiased, which would show as a seam. Overlap the pieces by their 1-pixel bleed.
          const u = width / table[row + 2];
          const v = height / table[row + 3];
          context.drawImage(
            source,
            fromX - 1,
            fromY - 1,
            table[row + 2] + 2,
            table[row + 3] + 2,
            left - u,
            top - v,
            width + 2 * u,
            height + 2 * v,
          );
          continue;
        }
      }
      context.drawImage(source, fromX, fromY, table[row + 2], table[row + 3], left, top, width, height);
    }
  }
}
