/** Turns sprites into cells of a page. */
import { Rect } from '../../geometry/rect.ts';
import type { Figure, Sprite } from '../../look/art.ts';
import { thereAndBack } from '../../look/sheet.ts';
import type { Pair } from '../../sim/definition/game.ts';
import type { Assets } from './assets.ts';
import { boundsOf, paintFigures } from './figures.ts';
import { imageFrames } from './images.ts';
import { LARGEST_CELL, type Cell, type Page } from './page.ts';
import { ADDITIVE } from './quads.ts';

/** A sprite that is ready to draw. */
export interface Clip {
  /** The code of each frame. */
  readonly frames: Int32Array;
  /** The code to show at each tick of one round. */
  readonly timeline: Int32Array;
  /** The age at which it stops. */
  readonly end: number;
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
  /** It may be drawn far smaller than it is painted, so that all of a huge one would be in sight. */
  readonly shrinks?: boolean;
}

export interface Frame extends Cell {
  /** Of the box that it tiles by. */
  readonly size?: Pair;
  readonly milliseconds?: number;
}

/** One round of an animation. */
export interface Frames {
  readonly frames: readonly Frame[];
  /** How many are shown, over all rounds, before it stays on the last of them. It has no end otherwise. */
  readonly length?: number;
}

/** The largest number that every engine holds without a box: 200 days of ticks. */
const NEVER = 0x3fffffff;
/** The most ticks that one frame lasts. */
const LONGEST_FRAME = 100_000;

export function codeAt({ timeline, end }: Clip, age: number): number {
  return timeline[Math.min(age, end) % timeline.length];
}

/** The age at which the last of `length` frames appears. `held` has each frame's ticks. */
function endOf(held: readonly (readonly number[])[], length: number): number {
  const rounds = Math.floor((length - 1) / held.length);
  return Math.min(NEVER, rounds * held.flat().length + held.slice(0, (length - 1) % held.length).flat().length) | 0;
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

function finished(frame: Frame, scale: number, opacity: number, shrinks: boolean): Cell {
  const { left, top, right, bottom, width, height } = frame.bounds;
  return {
    bounds: new Rect(left * scale, top * scale, right * scale, bottom * scale),
    seamless: frame.seamless,
    sharp: !shrinks && (frame.sharp ?? Math.max(width, height) * scale > LARGEST_CELL),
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

  add(sprite: Sprite, { size: fallback, scale = 1, tile, shrinks = false }: Fit = {}): Clip {
    const size = sprite.size ?? fallback;
    const round = this.framesOf(sprite, size);
    const frames = round.frames.map((frame) =>
      tile ? tiled(frame, frame.size ?? size ?? [frame.bounds.width, frame.bounds.height], tile) : frame,
    );
    const cells = frames.map((frame) => finished(frame, scale * (sprite.scale ?? 1), sprite.opacity ?? 1, shrinks));
    const codes = cells.map((cell) => this.page.add(cell) | (sprite.blend === 'add' ? ADDITIVE : 0));
    const held = frames.map(({ milliseconds }, index) => {
      const ticks = sprite.ticks ?? (milliseconds ? (milliseconds * this.tickRate) / 1000 : 6);
      return Array<number>(frames.length > 1 ? Math.min(LONGEST_FRAME, Math.max(1, Math.round(ticks) || 1)) : 1).fill(
        codes[index],
      );
    });
    const length = sprite.loop === 'once' ? frames.length : sprite.loop ? undefined : round.length;
    return {
      frames: Int32Array.from(codes),
      timeline: Int32Array.from((sprite.loop === 'bounce' ? thereAndBack(held) : held).flat()),
      end: length === undefined ? NEVER : endOf(held, length),
      spin: sprite.spin ?? 0,
      bounds: cells[0].bounds,
    };
  }

  private framesOf(sprite: Sprite, size?: Pair): Frames {
    const { image, frames = [[]], draw = [] } = sprite;
    if (image) return imageFrames(sprite, this.assets, size);
    return { frames: frames.map((figures) => vectorFrame([...figures, ...draw])) };
  }
}
