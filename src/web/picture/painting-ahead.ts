/** Paints what a run will show next, in a slice of each frame, so that the frame that first shows it has nothing to do. */
import { runSlice, type Steps } from '../loop/steps.ts';
import type { LargeCells } from './large-cells.ts';
import type { CanvasHost, TexturePage } from './texture-page.ts';
import { TilePainter } from './tile-painter.ts';
import type { Renderer } from './webgl.ts';

/** Of a frame in play, and of one on the title screen. */
const SLICE_MS = 1.5;
const TITLE_SLICE_MS = 6;
/** Beyond the first few, no more is painted ahead once this many pixels, or 128 MB, are held. */
const MAX_PIXELS = 32 << 20;
const ALWAYS_PAINTED = 5;

/** Prepares something that is to come, and gives its pages. */
export type Coming = () => Steps<readonly TexturePage[]>;

/** What the painting needs of a scene. */
export interface Outlook {
  readonly largeCells: LargeCells;
  /** Soonest first. */
  readonly coming: Iterable<Coming>;
  readonly density: number;
  /** The pages of the last frame. */
  shown(): TexturePage[];
}

export class PaintingAhead {
  readonly painter: TilePainter;
  private plan: Steps | undefined;
  /** What is wanted within a few frames. */
  private readonly urgent: Steps[] = [];

  constructor(host: CanvasHost, renderer: Renderer) {
    this.painter = new TilePainter(host, renderer);
  }

  /** Replaces the plan. What is painted already is passed over, and at the end all that was not wanted is freed. */
  expect(outlook: Outlook): void {
    this.plan = this.follow(outlook);
  }

  hurry(steps: Steps): void {
    this.urgent.push(steps);
  }

  /** Call it once a frame. */
  work(isTitle: boolean): void {
    const { urgent, plan } = this;
    const ms = isTitle ? TITLE_SLICE_MS : SLICE_MS;
    if (urgent.length > 0) {
      if (runSlice(urgent[0], ms)) urgent.shift();
    } else if (plan && runSlice(plan, ms)) this.plan = undefined;
  }

  /** Frees all pages but those. */
  clear(kept: readonly TexturePage[] = []): void {
    this.painter.keepOnly(new Set(kept));
  }

  private *follow(outlook: Outlook): Steps {
    const { coming, density, largeCells } = outlook;
    const { painter } = this;
    const wanted = new Set<TexturePage>();
    let pixels = 0;
    let count = 0;
    for (const prepare of coming) {
      if (++count > ALWAYS_PAINTED && pixels > MAX_PIXELS) break;
      for (const page of yield* prepare()) {
        if (wanted.has(page)) continue;
        wanted.add(page);
        // Behind the title, a page may be on show at another density.
        if (!outlook.shown().includes(page)) yield* painter.paint(page, density);
        yield* largeCells.paintAhead(page, painter);
        pixels += page.size[0] * page.size[1];
      }
    }
    const kept = [...wanted, ...outlook.shown()];
    largeCells.clear(kept, painter.renderer);
    this.clear([...kept, ...largeCells.pages()]);
  }
}
