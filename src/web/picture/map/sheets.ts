/** Cuts tiles out of a map's images. A tile is scaled only once it is alone, so that no neighbour bleeds into it. */
import type { Color } from '../../../look/art.ts';
import type { MapLook, MapSprite } from '../../../look/map-look.ts';
import type { Pair } from '../../../sim/definition/kind.ts';
import type { Steps } from '../../loop/steps.ts';
import type { Assets, Image } from '../assets.ts';
import type { CanvasHost } from '../texture-page.ts';
import { flush, TILE_SIZE } from '../tile-painter.ts';

/** An area of an image, tinted, and repeated across and down. */
export interface ImagePart {
  readonly image: number;
  readonly area: MapSprite['area'];
  readonly copies: Pair;
  readonly tint: Color | undefined;
}

export type Cutting = CanvasImageSource & { readonly width: number; readonly height: number };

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

/** Has `paint` fill a canvas: all of it at once, or `inBands`, a few of its rows in each step. */
function* fill(context: CanvasRenderingContext2D, inBands: boolean, paint: (top: number, rows: number) => void): Steps {
  const { width, height } = context.canvas;
  const rows = inBands ? Math.ceil(TILE_SIZE ** 2 / 2 / width) : height;
  for (let top = 0; top < height; top += rows) {
    context.save();
    context.beginPath();
    context.rect(0, top, width, rows);
    context.clip();
    paint(top, Math.min(rows, height - top));
    context.restore();
    if (inBands) flush(context);
    yield;
  }
}

function recolor(
  context: CanvasRenderingContext2D,
  [top, rows]: Pair,
  transparent: Color | undefined,
  tint: Color = '#fff',
): void {
  const pixels = context.getImageData(0, top, context.canvas.width, rows);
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
  context.putImageData(pixels, 0, top);
}

export class Sheets {
  /** By image: the longest length that all its tiles' edges are multiples of. */
  private readonly grains: number[];
  /** SVG images as pixels, by image and density. Drawing the whole file again for each tile would be slow. */
  private readonly rasters = new Map<string, HTMLCanvasElement>();
  private pixels = 0;
  /** Of pictures, which are painted in several tiles. */
  readonly cuttings = new Map<ImagePart, { readonly cutting: Cutting; readonly density: number }>();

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
    if (this.cuttings.size > 0) this.cuttings.clear();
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

  /** A part of an image. Of an SVG, it has at least `wanted` pixels to one of the map's, if a canvas can hold that. */
  *cut(part: ImagePart, wanted: number, inBands: boolean): Steps<Cutting> {
    const { image, area, copies, tint } = part;
    const { bitmap } = this.imageOf(image);
    if (bitmap && this.isPlain(part)) return bitmap as Cutting;
    const [x, y, width, height] = area;
    const sharp = Math.min(this.densityFor(image, wanted), Math.sqrt(MOST_PIXELS / (width * height)));
    const density = bitmap ? 1 : sharp;
    const context = this.newContext(width * density, height * density);
    const source = bitmap ?? (this.isWhole(part) ? undefined : yield* this.rasterOf(image, density, inBands));
    const { transparent } = this.look.images[image];
    yield* fill(context, inBands, (...band) => {
      context.translate(-Math.round(x * density), -Math.round(y * density));
      if (source) context.drawImage(source, 0, 0);
      else this.paintVector(context, image, density);
      if (transparent ?? tint) recolor(context, band, transparent, tint);
    });
    return copies[0] * copies[1] > 1 ? this.repeat(context.canvas, copies) : context.canvas;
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

  private *rasterOf(image: number, density: number, inBands: boolean): Steps<HTMLCanvasElement | undefined> {
    const key = `${image} ${density}`;
    const [width, height] = this.sizeOf(image).map((side) => side * density);
    if (!this.rasters.has(key) && width * height <= Math.min(MOST_PIXELS, MOST_HELD - this.pixels)) {
      const context = this.newContext(width, height);
      yield* fill(context, inBands, () => this.paintVector(context, image, density));
      this.rasters.set(key, context.canvas);
      this.pixels += width * height;
    }
    return this.rasters.get(key);
  }

  private newContext(width: number, height: number): CanvasRenderingContext2D {
    const canvas = this.host.canvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
    return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  }
}
