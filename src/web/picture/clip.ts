/** Turns sprites into cells of a page. */
import { Rect } from '../../geometry/rect.ts';
import type { Figure, Sprite } from '../../look/art.ts';
import { thereAndBack } from '../../look/sheet.ts';
import type { Pair } from '../../sim/definition.ts';
import type { Assets } from './assets.ts';
import { boundsOf, paintFigures } from './figures.ts';
import { imageFrames } from './images.ts';
import type { Cell, Page } from './page.ts';
import { ADDITIVE } from './quads.ts';

/** A sprite that is ready to draw. */
export interface Clip {
  /** The code of each frame. */
  readonly frames: Int32Array;
  /** The code to show at each tick of one round. */
  readonly timeline: Int32Array;
  readonly once: boolean;
  readonly spin: number;
  /** Of the first frame. */
  readonly bounds: Readonly<Rect>;
}

/** What the sprite's place in the look adds to it. */
export interface Fit {
  /** For an image with no size of its own. */
  readonly size?: Pair;
  /** Multiplies the sprite's own scale. */
  readonly scale?: number;
  readonly tile?: 'x' | 'y' | 'both';
}

export interface Frame extends Cell {
  /** Of the box that it tiles by. */
  readonly size?: Pair;
  readonly milliseconds?: number;
}

export function codeAt({ timeline, once }: Clip, age: number): number {
  return timeline[once ? Math.min(age, timeline.length - 1) : age % timeline.length];
}

function vectorFrame(figures: readonly Figure[]): Frame {
  return {
    bounds: boundsOf(figures),
    paint: (context, density, host) => paintFigures(context, figures, density, host),
  };
}

/** Paints a frame's neighbours too, so that what sticks out of one tile comes into the next. */
function tiled(frame: Frame, [width, height]: Pair, tile: Fit['tile']): Frame {
  const bounds = frame.bounds.clone().inflate(1, 1);
  if (tile !== 'y') bounds.set(-width / 2, bounds.top, width / 2, bounds.bottom);
  if (tile !== 'x') bounds.set(bounds.left, -height / 2, bounds.right, height / 2);
  return {
    ...frame,
    bounds,
    seamless: true,
    paint(context, density, host) {
      for (const x of tile === 'y' ? [0] : [-width, 0, width]) {
        for (const y of tile === 'x' ? [0] : [-height, 0, height]) {
          context.save();
          context.translate(x, y);
          frame.paint(context, density, host);
          context.restore();
        }
      }
    },
  };
}

function finished(frame: Frame, scale: number, opacity: number): Cell {
  const { left, top, right, bottom } = frame.bounds;
  return {
    bounds: new Rect(left * scale, top * scale, right * scale, bottom * scale),
    seamless: frame.seamless,
    paint(context, density, host) {
      context.scale(scale, scale);
      frame.paint(context, density * scale, host);
      if (opacity === 1) return;
      context.globalCompositeOperation = 'destination-out';
      context.globalAlpha = 1 - opacity;
      context.fillStyle = '#000';
      context.fillRect(left - 9, top - 9, right - left + 18, bottom - top + 18);
    },
  };
}

/** One page, and the means to add sprites to it. */
export class Clips {
  constructor(
    readonly page: Page,
    private readonly assets: Assets,
    private readonly tickRate: number,
  ) {}

  add(sprite: Sprite, { size: fallback, scale = 1, tile }: Fit = {}): Clip {
    const size = sprite.size ?? fallback;
    const frames = this.framesOf(sprite, size).map((frame) =>
      tile ? tiled(frame, frame.size ?? size ?? [frame.bounds.width, frame.bounds.height], tile) : frame,
    );
    const cells = frames.map((frame) => finished(frame, scale * (sprite.scale ?? 1), sprite.opacity ?? 1));
    const codes = cells.map((cell) => this.page.add(cell) | (sprite.blend === 'add' ? ADDITIVE : 0));
    const held = frames.map(({ milliseconds }, index) => {
      const ticks = sprite.ticks ?? (milliseconds ? (milliseconds * this.tickRate) / 1000 : 6);
      return Array<number>(frames.length > 1 ? Math.max(1, Math.round(ticks)) : 1).fill(codes[index]);
    });
    return {
      frames: Int32Array.from(codes),
      timeline: Int32Array.from((sprite.loop === 'bounce' ? thereAndBack(held) : held).flat()),
      once: sprite.loop === 'once',
      spin: sprite.spin ?? 0,
      bounds: cells[0].bounds,
    };
  }

  private framesOf(sprite: Sprite, size?: Pair): Frame[] {
    const { image, frames = [[]], draw = [] } = sprite;
    return image ? imageFrames(sprite, this.assets, size) : frames.map((figures) => vectorFrame([...figures, ...draw]));
  }
}
