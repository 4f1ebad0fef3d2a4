/** Cuts tiles out of a map's images. A tile is scaled only once it is alone, so that no neighbour bleeds into it. */
import type { Rect } from '../../../geometry/rect.ts';
import type { Color } from '../../../look/art.ts';
import type { MapLook, MapSprite } from '../../../look/map-look.ts';
import type { Pair } from '../../../sim/definition/kind.ts';
import type { Assets, Image } from '../assets.ts';
import type { CanvasHost } from '../texture-page.ts';

/** An area of an image, tinted, and repeated across and down. */
export interface ImagePart {
  readonly image: number;
  readonly area: MapSprite['area'];
  readonly copies: Pair;
  readonly tint: Color | undefined;
}

/** A part of an image as pixels. `source` may hold only some of them, from `left` and `top` on. */
export interface Cutting {
  readonly source: CanvasImageSource;
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
}

/** Pixels around a window, which smoothing may read. */
const WINDOW_MARGIN = 8;

const wholeOf = (source: CanvasImageSource, { width, height }: Pick<Image, 'width' | 'height'>): Cutting => ({
  source,
  width,
  height,
  left: 0,
  top: 0,
});

/** Phones refuse a larger canvas. */
export const MOST_PIXELS = 4096 * 4096;
/** Of all the SVG sheets that are held at once. Tiles of further sheets are each drawn from the file. */
const MOST_HELD = 2 * MOST_PIXELS;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Red, green, blue and alpha, from 0 to 255. */
function channelsOf(color: Color): number[] {
  const digits = `${color.length < 7 ? color.replace(/\w/g, '$&$&') : color}ff`;
  return [1, 3, 5, 7].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

function recolor(context: CanvasRenderingContext2D, transparent: Color | undefined, tint: Color = '#fff'): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = pixels;
  const [red, green, blue] = transparent ? channelsOf(transparent) : [-1, -1, -1];
  const factors = channelsOf(tint).map((channel) => channel / 255);
  const tints = factors.some((factor) => factor < 1);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
    if (!tints) continue;
    // Tiled multiplies a translucent pixel as if it lay on white.
    const alpha = data[at + 3] / 255;
    for (let i = 0; i < 3; i++) data[at + i] = (data[at + i] * alpha + 255 * (1 - alpha)) * factors[i];
    data[at + 3] *= factors[3];
  }
  context.putImageData(pixels, 0, 0);
}

export class Sheets {
  /** By image: the longest length that all its tiles' edges are multiples of. */
  private readonly grains: number[];
  /** SVG images as pixels, by image and density. Drawing the whole file again for each tile would be slow. */
  private readonly rasters = new Map<string, HTMLCanvasElement>();
  private pixels = 0;
  /** It is used again, since a new canvas for each tile would soon set off a full collection of garbage. */
  private lastWindow: HTMLCanvasElement | undefined;

  constructor(
    private readonly look: MapLook,
    private readonly assets: Assets,
    private readonly host: CanvasHost,
  ) {
    this.grains = look.images.map((_, image) => gcd(...(this.sizeOf(image).map(Math.round) as [number, number])));
    for (const { image, area } of look.sprites)
      this.grains[image] = area.map(Math.round).reduce(gcd, this.grains[image]);
  }

  /** Frees what was held for cutting. */
  release(): void {
    if (this.pixels > 0) this.rasters.clear();
    this.pixels = 0;
  }

  imageOf(image: number): Image {
    return this.assets.get(this.look.images[image].file) as Image;
  }

  /** All that an image's cuttings depend on. */
  recipeOf(image: number): unknown {
    return [this.imageOf(image).version, this.sizeOf(image), this.look.images[image].transparent, this.grains[image]];
  }

  /** In the map's pixels. */
  sizeOf(image: number): Pair {
    const { width, height, bitmap } = this.imageOf(image);
    return (bitmap ? undefined : this.look.images[image].size) ?? [width, height];
  }

  /** Whether a part is the whole image, once and in its own colours. */
  isPlain(part: ImagePart): boolean {
    const { image, copies, tint } = part;
    return this.isWhole(part) && copies[0] * copies[1] === 1 && !tint && !this.look.images[image].transparent;
  }

  /**
   * A part of an image. Of an SVG, it has at least `wanted` pixels to one of the map's, if a canvas can hold that. With a
   * `window`, in shares of the part's sides, only that much is cut, on a canvas that lasts until the next such cut.
   */
  cut(part: ImagePart, wanted: number, window?: Readonly<Rect>): Cutting {
    const { image, area, copies, tint } = part;
    const { bitmap } = this.imageOf(image);
    if (bitmap && this.isPlain(part)) return wholeOf(bitmap, this.imageOf(image));
    const [x, y, across, down] = area;
    const sharp = Math.min(this.densityFor(image, wanted), Math.sqrt(MOST_PIXELS / (across * down)));
    const density = bitmap ? 1 : sharp;
    const [width, height] = [across, down].map((side) => Math.max(1, Math.round(side * density)));
    const repeats = copies[0] * copies[1] > 1;
    const shares = window && !repeats ? window : { left: 0, top: 0, right: 1, bottom: 1 };
    const left = Math.max(0, Math.floor(shares.left * width) - WINDOW_MARGIN);
    const top = Math.max(0, Math.floor(shares.top * height) - WINDOW_MARGIN);
    const right = Math.min(width, Math.ceil(shares.right * width) + WINDOW_MARGIN);
    const bottom = Math.min(height, Math.ceil(shares.bottom * height) + WINDOW_MARGIN);
    const context = this.newContext(right - left, bottom - top, window && this.lastWindow);
    if (window) this.lastWindow = context.canvas;
    context.translate(-Math.round(x * density) - left, -Math.round(y * density) - top);
    const source = bitmap ?? (window || this.isWhole(part) ? undefined : this.rasterOf(image, density));
    if (source) context.drawImage(source, 0, 0);
    else this.paintVector(context, image, density);
    const { transparent } = this.look.images[image];
    if (transparent ?? tint) recolor(context, transparent, tint);
    if (!repeats) return { source: context.canvas, width, height, left, top };
    const block = this.repeat(context.canvas, copies);
    return wholeOf(block, block);
  }

  /** The least density from `wanted` up at which every tile's edge falls between two pixels. Any other edge is translucent. */
  densityFor(image: number, wanted: number): number {
    const grain = this.grains[image];
    return Math.max(1, Math.ceil(wanted * grain - 1e-3)) / grain;
  }

  /** Draws a whole SVG image, enlarged by `scale`. `density` is the device pixels to one of the context's. */
  paintVector(context: CanvasRenderingContext2D, image: number, scale: number, density = 1): void {
    const { width, height, paintVector } = this.imageOf(image);
    const [across, down] = this.sizeOf(image);
    // Firefox rounds the scaled size up, so the least error upwards would move the drawing by half a pixel.
    const under = scale * (1 - 3e-7);
    context.scale((under * across) / width, (under * down) / height);
    paintVector?.(context, (density * scale * across) / width);
  }

  private isWhole({ image, area }: ImagePart): boolean {
    return area.join() === [0, 0, ...this.sizeOf(image)].join();
  }

  private repeat(once: HTMLCanvasElement, copies: Pair): HTMLCanvasElement {
    const context = this.newContext(once.width * copies[0], once.height * copies[1]);
    context.imageSmoothingEnabled = false;
    context.fillStyle = context.createPattern(once, 'repeat') as CanvasPattern;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    return context.canvas;
  }

  private rasterOf(image: number, density: number): HTMLCanvasElement | undefined {
    const key = `${image} ${density}`;
    const [width, height] = this.sizeOf(image).map((side) => side * density);
    if (!this.rasters.has(key) && width * height <= Math.min(MOST_PIXELS, MOST_HELD - this.pixels)) {
      const context = this.newContext(width, height);
      this.paintVector(context, image, density);
      this.rasters.set(key, context.canvas);
      this.pixels += width * height;
    }
    return this.rasters.get(key);
  }

  private newContext(across: number, down: number, spare?: HTMLCanvasElement): CanvasRenderingContext2D {
    const [width, height] = [Math.max(1, Math.round(across)), Math.max(1, Math.round(down))];
    const canvas = spare ? Object.assign(spare, { width, height }) : this.host.canvas(width, height);
    return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  }
}
