/**
 * Draws cells that are too large for their texture page, such as a long background. Each is split into square pieces on
 * pages of their own, which are painted ahead or when they first become visible.
 */
import { Rect } from '../../geometry/rect.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import { WITH_AHEAD, WITH_CROWDS } from '../features.ts';
import type { Steps } from '../loop/steps.ts';
import type { PaintingAhead } from './painting-ahead.ts';
import { CELL, QuadBatch, STYLED, ROTATED } from './quad-batch.ts';
import { TexturePage, type CanvasHost, type LargeCell } from './texture-page.ts';
import type { TilePainter } from './tile-painter.ts';
import type { Renderer } from './webgl.ts';

/** Device pixels a side. A larger piece would take more than a frame's time to paint. */
const PIECE_SIZE = 1024;
/** Beyond this many pixels, or 128 MB, the pieces that were shown longest ago are dropped. */
const MAX_PIXELS = 32 * PIECE_SIZE * PIECE_SIZE;

interface Piece {
  readonly page: TexturePage;
  readonly owner: LargeCell;
  readonly index: number;
  readonly pixels: number;
  readonly density: number;
  /** A frame number. */
  lastShown: number;
  /** It has come into sight, so those around it were asked for. */
  isReached: boolean;
}

/** The field coordinate of a piece's edge. Inner edges are rounded, so that neighbours get the same 32-bit float. */
function edge(pixel: number, pixels: number, start: number, length: number): number {
  const exact = start + (pixel / pixels) * length;
  return pixel === 0 || pixel === pixels ? exact : Math.round(exact * 64) / 64;
}

const gridOf = ({ row }: LargeCell): Pair => [Math.ceil(row[2] / PIECE_SIZE), Math.ceil(row[3] / PIECE_SIZE)];

export class LargeCells {
  ahead: PaintingAhead | undefined;
  private readonly quads = new QuadBatch();
  private readonly pieces = new Map<LargeCell, Map<number, Piece>>();
  private frames = 0;

  constructor(private readonly host: CanvasHost) {}

  /** Frees all pieces but those of some pages. Call it after a page was repainted. */
  clear(kept: readonly TexturePage[], renderer: Renderer): void {
    const owners = new Set(kept.flatMap((page) => page.large));
    for (const [owner, pieces] of this.pieces) {
      if (owners.has(owner)) continue;
      for (const piece of pieces.values()) this.drop(piece, renderer);
      this.pieces.delete(owner);
    }
  }

  pages(): TexturePage[] {
    return this.all().map(({ page }) => page);
  }

  /** Paints a page's large cells before they come into sight: whole if there is room, or else their corners. */
  *paintAhead(page: TexturePage, painter: TilePainter): Steps {
    for (const large of page.large) {
      if (!large) continue;
      const [columns, lines] = gridOf(large);
      const others = this.all().reduce((sum, { owner, pixels }) => sum + (owner === large ? 0 : pixels), 0);
      // The rest is for the pieces of other cells that are in sight.
      const room = MAX_PIXELS * 0.75 - others;
      if (room < 0) return;
      const isWhole = large.row[2] * large.row[3] <= room;
      for (let line = 0; line < lines; line += isWhole ? 1 : lines - 1 || 1) {
        for (let column = 0; column < columns; column += isWhole ? 1 : columns - 1 || 1)
          yield* this.paintPiece(large, column, line, painter);
      }
    }
  }

  /** A copy of the frame in which each large cell's quad is replaced by the quads of its visible pieces. */
  expand(frame: QuadBatch, field: Pair, renderer: Renderer): QuadBatch {
    const { quads } = this;
    const { floats } = frame;
    this.frames = (this.frames + 1) & 0x3fffffff;
    quads.clear();
    quads.shakeX = frame.shakeX;
    quads.shakeY = frame.shakeY;
    for (let run = 0; run < frame.runs; run++) {
      const page = frame.pages[run];
      const crowd = frame.crowds[run];
      quads.usePage(page);
      if (WITH_CROWDS && crowd) {
        const at = frame.starts[run] * 4;
        quads.putCrowd(crowd, floats[at] | 0, floats[at + 1] | 0, floats[at + 2] | 0, -floats[at + 3] | 0);
        continue;
      }
      for (
        let at = frame.starts[run] * 4, end = frame.endOf(run) * 4;
        at < end;
        at += floats[at + 3] & STYLED ? 8 : 4
      ) {
        const code = floats[at + 3];
        const large = page.large[code & CELL];
        if (!large) this.copy(floats, at, code);
        else {
          this.putPieces(large, floats, at, field, renderer);
          quads.usePage(page);
        }
      }
    }
    return quads;
  }

  private copy(from: Float32Array, at: number, code: number): void {
    const { quads } = this;
    quads.reserve(2);
    const { floats } = quads;
    const to = quads.count * 4;
    const records = code & STYLED ? 2 : 1;
    for (let i = 0; i < records * 4; i++) floats[to + i] = from[at + i];
    floats[to + 3] = code;
    quads.count += records;
  }

  private putPieces(large: LargeCell, floats: Float32Array, at: number, field: Pair, renderer: Renderer): void {
    const { quads } = this;
    const { row } = large;
    const code = floats[at + 3] | 0;
    const angle = code & ROTATED ? (floats[at + 2] * Math.PI) / 180 : 0;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    // The field's bounding box, in the cell's own pixel coordinates.
    const dx = field[0] / 2 - floats[at] - quads.shakeX;
    const dy = field[1] / 2 - floats[at + 1] - quads.shakeY;
    const scaleX = code & STYLED ? floats[at + 4] : 1;
    const scaleY = code & STYLED ? floats[at + 5] : 1;
    const across = row[2] / row[6];
    const down = row[3] / row[7];
    const x = ((dx * cos + dy * sin) / scaleX - row[4]) * across;
    const y = ((dy * cos - dx * sin) / scaleY - row[5]) * down;
    const reachX = ((Math.abs(field[0] * cos) + Math.abs(field[1] * sin)) / 2 / Math.abs(scaleX)) * across + 1;
    const reachY = ((Math.abs(field[0] * sin) + Math.abs(field[1] * cos)) / 2 / Math.abs(scaleY)) * down + 1;
    const right = Math.min(row[2], x + reachX);
    const bottom = Math.min(row[3], y + reachY);
    if (!(x - reachX < right && y - reachY < bottom && right > 0 && bottom > 0)) return;
    for (let line = Math.max(0, (y - reachY) / PIECE_SIZE) | 0; line * PIECE_SIZE < bottom; line++) {
      for (let column = Math.max(0, (x - reachX) / PIECE_SIZE) | 0; column * PIECE_SIZE < right; column++) {
        const piece = this.pieceAt(large, column, line, renderer);
        if (piece.page.density === 0) {
          renderer.forget(piece.page);
          piece.page.bake(this.host, piece.density, renderer.limit);
        }
        if (WITH_AHEAD && !piece.isReached)
          this.ahead?.hurry(this.paintAround(large, column, line, this.ahead.painter));
        piece.isReached = true;
        piece.lastShown = this.frames;
        quads.usePage(piece.page);
        this.copy(floats, at, code & ~CELL);
      }
    }
  }

  /** A cell that repeats goes on at its other end. */
  private *paintAround(owner: LargeCell, column: number, line: number, painter: TilePainter): Steps {
    const [columns, lines] = gridOf(owner);
    for (const down of [lines - 1, 0, 1]) {
      for (const across of [columns - 1, 0, 1]) {
        if (!this.pieces.has(owner)) return;
        yield* this.paintPiece(owner, (column + across) % columns, (line + down) % lines, painter);
      }
    }
  }

  private paintPiece(owner: LargeCell, column: number, line: number, painter: TilePainter): Steps {
    const piece = this.pieceAt(owner, column, line, painter.renderer);
    piece.lastShown = this.frames;
    return painter.paint(piece.page, piece.density);
  }

  private pieceAt(owner: LargeCell, column: number, line: number, renderer: Renderer): Piece {
    const index = (line * Math.ceil(owner.row[2] / PIECE_SIZE) + column) | 0;
    return this.pieces.get(owner)?.get(index) ?? this.addPiece(owner, index, column, line, renderer);
  }

  private addPiece(owner: LargeCell, index: number, column: number, line: number, renderer: Renderer): Piece {
    const [, , across, down, left, top, width, height] = owner.row;
    const xs = [column, column + 1].map((count) => Math.min(count * PIECE_SIZE, across));
    const ys = [line, line + 1].map((count) => Math.min(count * PIECE_SIZE, down));
    const [x0, x1] = xs.map((x) => edge(x, across, left, width));
    const [y0, y1] = ys.map((y) => edge(y, down, top, height));
    const size = [xs[1] - xs[0], ys[1] - ys[0]] as const;
    const page = new TexturePage(true);
    page.add({
      ...owner.cell,
      splittable: false,
      bounds: new Rect(x0, y0, x1, y1),
      seamless: true,
      pixels: () => size,
    });
    const pixels = size[0] * size[1];
    const piece = { page, owner, index, pixels, density: across / width, lastShown: this.frames, isReached: false };
    this.pieces.set(owner, (this.pieces.get(owner) ?? new Map<number, Piece>()).set(index, piece));
    this.evictOldPieces(renderer);
    return piece;
  }

  private all(): Piece[] {
    return [...this.pieces.values()].flatMap((own) => [...own.values()]);
  }

  private evictOldPieces(renderer: Renderer): void {
    let pixels = 0;
    for (const piece of this.all().sort((a, b) => b.lastShown - a.lastShown))
      if ((pixels += piece.pixels) > MAX_PIXELS && piece.lastShown < this.frames - 1) this.drop(piece, renderer);
  }

  private drop({ page, owner, index }: Piece, renderer: Renderer): void {
    this.pieces.get(owner)?.delete(index);
    renderer.forget(page);
    page.release();
  }
}
