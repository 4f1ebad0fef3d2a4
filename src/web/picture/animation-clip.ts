/** Turns sprites into animation clips, whose frames are cells on a texture page. */
import { Rect } from '../../geometry/rect.ts';
import type { Figure, Sprite } from '../../look/art.ts';
import { pingPong } from '../../look/sheet.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import type { Pose } from '../../sim/definition/views.ts';
import { WITH_CROWDS, WITH_EDITS, WITH_FILES } from '../features.ts';
import type { Assets } from './assets.ts';
import { boundsOf, paintFigures } from './figures.ts';
import { imageFrames } from './images.ts';
import { ADDITIVE } from './quad-batch.ts';
import { MAX_CELL_SIZE, type Cell, type TexturePage } from './texture-page.ts';

/** A sprite that is ready to draw. */
export interface AnimationClip {
  /** Each frame's code for `QuadBatch.put`. */
  readonly frames: Int32Array;
  /** The code to show at each tick of one cycle. */
  readonly timeline: Int32Array;
  /** The age in ticks at which it stops. */
  readonly end: number;
  readonly spin: number;
  /** Of the first frame. */
  readonly bounds: Readonly<Rect>;
  /** No frame reaches further from its origin. */
  readonly reach: number;
}

/** Settings that come from where in the look a sprite is used. */
export interface ClipOptions {
  /** For an image with no size of its own. */
  readonly size?: Pair;
  /** Multiplies the sprite's own scale. */
  readonly scale?: number;
  readonly tile?: 'x' | 'y' | 'both';
  /** It may be drawn far smaller than it is painted. It is then never split, since all its pieces would be visible. */
  readonly shrinks?: boolean;
  /** With no room on the page, a drawing of any size is split, as an image is, and not painted at a lower resolution. */
  readonly staysSharp?: boolean;
}

export interface SpriteFrame extends Cell {
  /** The size of one tile. */
  readonly size?: Pair;
  readonly milliseconds?: number;
}

/** One cycle of an animation. */
export interface SpriteFrames {
  readonly frames: readonly SpriteFrame[];
  /** How many frames are shown, over all cycles, before it stops. Undefined if it loops for ever. */
  readonly length?: number;
}

/** The largest integer that every JavaScript engine stores without allocating: about 200 days of ticks. */
const NEVER = 0x3fffffff;
const MAX_FRAME_TICKS = 100_000;

export function codeAt({ timeline, end }: AnimationClip, age: number): number {
  return timeline[Math.min(age, end) % timeline.length];
}

/** The frame that an object has chosen, counted round and round, or else the one for its age. */
export function codeFor(clip: AnimationClip, pose: Required<Pose>, age: number): number {
  return pose.frame >= 0 ? clip.frames[Math.floor(pose.frame % clip.frames.length)] : codeAt(clip, age);
}

/** The age at which the last of `length` frames appears. `held` has, for each frame, one entry for each tick. */
function endOf(held: readonly (readonly number[])[], length: number): number {
  const rounds = Math.floor((length - 1) / held.length);
  return Math.min(NEVER, rounds * held.flat().length + held.slice(0, (length - 1) % held.length).flat().length) | 0;
}

const reachOf = ({ left, top, right, bottom }: Readonly<Rect>): number =>
  Math.hypot(Math.max(-left, right), Math.max(-top, bottom));

function vectorFrame(figures: readonly Figure[]): SpriteFrame {
  return {
    bounds: boundsOf(figures),
    ...(WITH_EDITS && { recipe: figures }),
    paint: (context, density, host) => paintFigures(context, figures, density, host),
  };
}

/** Paints a frame's neighbours too, so that what sticks out of one tile comes into the next. */
function tiled(frame: SpriteFrame, [width, height]: Pair, tile: ClipOptions['tile']): SpriteFrame {
  const bounds = frame.bounds.clone().inflate(1, 1);
  if (tile !== 'y') bounds.set(-width / 2, bounds.top, width / 2, bounds.bottom);
  if (tile !== 'x') bounds.set(bounds.left, -height / 2, bounds.right, height / 2);
  return {
    ...frame,
    bounds,
    seamless: true,
    ...(WITH_EDITS && { recipe: [frame.recipe, width, height, tile] }),
    *paint(context, density, host) {
      for (const x of tile === 'y' ? [0] : [-width, 0, width]) {
        for (const y of tile === 'x' ? [0] : [-height, 0, height]) {
          context.save();
          context.translate(x, y);
          yield* frame.paint(context, density, host) ?? [];
          context.restore();
        }
      }
    },
  };
}

function toCell(frame: SpriteFrame, scale: number, opacity: number, { shrinks, staysSharp }: ClipOptions = {}): Cell {
  const { left, top, right, bottom, width, height } = frame.bounds;
  return {
    bounds: new Rect(left * scale, top * scale, right * scale, bottom * scale),
    seamless: frame.seamless,
    ...(WITH_EDITS && { recipe: [frame.recipe, scale, opacity] }),
    splittable: !shrinks && (staysSharp ?? frame.splittable ?? Math.max(width, height) * scale > MAX_CELL_SIZE / 2),
    *paint(context, density, host) {
      context.scale(scale, scale);
      yield* frame.paint(context, density * scale, host) ?? [];
      if (opacity === 1) return;
      context.globalCompositeOperation = 'destination-out';
      context.globalAlpha = 1 - opacity;
      context.fillStyle = '#000';
      context.fillRect(left - 9, top - 9, right - left + 18, bottom - top + 18);
    },
  };
}

/** Makes clips from sprites, adding their frames to one texture page. */
export class ClipFactory {
  constructor(
    readonly page: TexturePage,
    private readonly assets: Assets,
    private readonly tickRate: number,
  ) {}

  add(sprite: Sprite, options: ClipOptions = {}): AnimationClip {
    const { size: fallback, scale = 1, tile } = options;
    const size = sprite.size ?? fallback;
    const cycle = this.framesOf(sprite, size);
    const frames = cycle.frames.map((frame) =>
      tile ? tiled(frame, frame.size ?? size ?? [frame.bounds.width, frame.bounds.height], tile) : frame,
    );
    const cells = frames.map((frame) => toCell(frame, scale * (sprite.scale ?? 1), sprite.opacity ?? 1, options));
    const codes = cells.map((cell) => this.page.add(cell) | (sprite.blend === 'add' ? ADDITIVE : 0));
    const held = frames.map(({ milliseconds }, index) => {
      const ticks = sprite.ticks ?? (milliseconds ? (milliseconds * this.tickRate) / 1000 : 6);
      return Array<number>(frames.length > 1 ? Math.min(MAX_FRAME_TICKS, Math.max(1, Math.round(ticks) || 1)) : 1).fill(
        codes[index],
      );
    });
    const length = sprite.loop === 'once' ? frames.length : sprite.loop ? undefined : cycle.length;
    return {
      frames: Int32Array.from(codes),
      timeline: Int32Array.from((sprite.loop === 'bounce' ? pingPong(held) : held).flat()),
      end: length === undefined ? NEVER : endOf(held, length),
      spin: sprite.spin ?? 0,
      bounds: cells[0].bounds,
      reach: WITH_CROWDS ? cells.reduce((most, { bounds }) => Math.max(most, reachOf(bounds)), 0) : 0,
    };
  }

  /** A sprite's first frame, which is not put on the page. */
  firstCell(sprite: Sprite): Cell {
    return toCell(this.framesOf(sprite, sprite.size).frames[0], sprite.scale ?? 1, sprite.opacity ?? 1);
  }

  private framesOf(sprite: Sprite, size?: Pair): SpriteFrames {
    const { image, frames = [[]], draw = [] } = sprite;
    if (WITH_FILES && image) return imageFrames(sprite, this.assets, size);
    return { frames: frames.map((figures) => vectorFrame([...figures, ...draw])) };
  }
}
