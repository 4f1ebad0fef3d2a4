/** Sprites that are painted again, larger, once an object's own `scale` would blur them. */
import type { Steps } from '../loop/steps.ts';
import type { AnimationClip, ClipFactory } from './animation-clip.ts';
import type { ArtPart } from './kind-art.ts';
import type { TexturePage } from './texture-page.ts';

/** A sprite stays sharp enough when it is stretched by this much. */
export const MAX_STRETCH = 1.25;

/** For each sprite: its clips at twice and at four times its size. */
type Clips = readonly [twice: Map<ArtPart, AnimationClip>, fourTimes: Map<ArtPart, AnimationClip>];

/** What it needs of `PaintingAhead`. */
interface Ahead {
  readonly painter: { paint(page: TexturePage, density: number): Steps; release(page: TexturePage): void };
  hurry(steps: Steps): void;
}

/** They have a page of their own, so that adding one does not repaint all the game's art. */
export class EnlargedArt {
  /** If set, new sprites are painted over the next frames, and are stretched until then. */
  ahead: Ahead | undefined;
  private clipFactory: ClipFactory;
  private clips: Clips = [new Map(), new Map()];
  private readonly wanted = [new Set<ArtPart>(), new Set<ArtPart>()];
  /** Who is painting the page that will replace this one. */
  private painting: Ahead | undefined;

  constructor(
    private readonly newClipFactory: () => ClipFactory,
    private readonly frame: { readonly density: number },
  ) {
    this.clipFactory = newClipFactory();
  }

  get page(): TexturePage {
    return this.clipFactory.page;
  }

  /** Asks for an object's sprites, and says whether they can be drawn in this frame. */
  provide(parts: readonly ArtPart[], times: 2 | 4): boolean {
    const { ahead } = this;
    if (parts.length === 0 || this.clips[times >> 2].has(parts[0])) return true;
    for (let i = 0; i < parts.length; i++) this.wanted[times >> 2].add(parts[i]);
    if (!ahead) this.addWanted(this.clipFactory, this.clips);
    else if (this.painting !== ahead) (this.painting = ahead).hurry(this.replacePage(ahead));
    return !ahead;
  }

  clipOf(part: ArtPart, times: 2 | 4): AnimationClip {
    return this.clips[times >> 2].get(part) as AnimationClip;
  }

  private addWanted(clipFactory: ClipFactory, clips: Clips): void {
    this.wanted.forEach((parts, i) => {
      for (const part of parts)
        if (!clips[i].has(part)) clips[i].set(part, clipFactory.add(part.sprite, { size: part.size, scale: 2 << i }));
    });
  }

  private *replacePage({ painter }: Ahead): Steps {
    const clipFactory = this.newClipFactory();
    const clips: Clips = [new Map(), new Map()];
    this.addWanted(clipFactory, clips);
    yield* painter.paint(clipFactory.page, this.frame.density);
    painter.release(this.page);
    this.clipFactory = clipFactory;
    this.clips = clips;
    this.painting = undefined;
  }
}
