/**
 * Draws cells that are too large for their texture page, such as a long background. Each is split into square pieces on
 * pages of their own, which are painted when they first become visible.
 */
import { Rect } from '../../geometry/rect.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import { WITH_CROWDS, WITH_GROUND } from '../features.ts';
import { CELL, QuadBatch, STYLED, ROTATED } from './quad-batch.ts';
import { TexturePage, type CanvasHost, type LargeCell } from './texture-page.ts';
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
  /** A frame number. */
  lastShown: number;
}

/** The field coordinate of a piece's edge. Inner edges are rounded, so that neighbours get the same 32-bit float. */
function edge(pixel: number, pixels: number, start: number, length: number): number {
  const exact = start + (pixel / pixels) * length;
  return pixel === 0 || pixel === pixels ? exact : Math.round(exact * 64) / 64;
}

export class LargeCells {
  private readonly quads = new QuadBatch();
  private readonly pieces = new Map<LargeCell, Map<number, Piece>>();
  private frames = 0;

  constructor(private readonly host: CanvasHost) {}

  /** Forgets all pieces but those of some pages. Call it after a page was repainted. */
  clear(kept: readonly TexturePage[]): void {
    const owners = new Set(kept.flatMap((page) => page.large));
    for (const owner of this.pieces.keys()) if (!owners.has(owner)) this.pieces.delete(owner);
  }

  /** Paints a page's large cells before they come into sight: each that there is room to keep whole. */
  paintAhead(page: TexturePage, renderer: Renderer): void {
    if (!WITH_GROUND) return;
    // The rest is for the pieces of other cells that are in sight.
    let room = MAX_PIXELS * 0.75;
    for (const large of page.large) {
      if (!large || large.row[2] * large.row[3] > room) continue;
      const [, , across, down] = large.row;
      room -= across * down;
      for (let line = 0; line * PIECE_SIZE < down; line++)
        for (let column = 0; column * PIECE_SIZE < across; column++) this.paint(large, column, line, renderer);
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
        const index = line * Math.ceil(row[2] / PIECE_SIZE) + column;
        const piece = this.pieces.get(large)?.get(index | 0) ?? this.paint(large, column, line, renderer);
        piece.lastShown = this.frames;
        quads.usePage(piece.page);
        this.copy(floats, at, code & ~CELL);
      }
    }
  }

  private paint(owner: LargeCell, column: number, line: number, renderer: Renderer): Piece {
    const [, , across, down, left, top, width, height] = owner.row;
    const xs = [column, column + 1].map((count) => Math.min(count * PIECE_SIZE, across));
    const ys = [line, line + 1].map((count) => Math.min(count * PIECE_SIZE, down));
    const [x0, x1] = xs.map((x) => edge(x, across, left, width));
    const [y0, y1] = ys.map((y) => edge(y, down, top, height));
    const size = [xs[1] - xs[0], ys[1] - ys[0]] as const;
    const page = new TexturePage(true);
    page.add({ paint: owner.cell.paint, bounds: new Rect(x0, y0, x1, y1), seamless: true, pixels: () => size });
    page.bake(this.host, across / width, renderer.limit);

    const index = (line * Math.ceil(across / PIECE_SIZE) + column) | 0;
    const piece = { page, owner, index, pixels: size[0] * size[1], lastShown: this.frames };
    this.pieces.set(owner, (this.pieces.get(owner) ?? new Map<number, Piece>()).set(index, piece));
    this.evictOldPieces(renderer);
    return piece;
  }

  private evictOldPieces(renderer: Renderer): void {
    const latestFirst = [...this.pieces.values()]
      .flatMap((own) => [...own.values()])
      .sort((a, b) => b.lastShown - a.lastShown);
    let pixels = 0;
    for (const { page, owner, index, lastShown, ...piece } of latestFirst) {
      if ((pixels += piece.pixels) <= MAX_PIXELS || lastShown >= this.frames - 1) continue;
      this.pieces.get(owner)?.delete(index);
      renderer.forget(page);
      page.release();
    }
  }
}
