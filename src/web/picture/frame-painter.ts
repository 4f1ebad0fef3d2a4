/** Paints a sprite's frames from its image files. */
import type { Sprite } from '../../look/art.ts';
import type { Area, Atlas, SheetFrame } from '../../look/atlas.ts';
import { atlasAnimation, gridAnimation, type Animation } from '../../look/sheet.ts';
import type { Assets, Image } from './assets.ts';
import type { CanvasHost } from './texture-page.ts';

/** Canvas 2D's names for Aseprite's blend modes. */
export function blendOf({ blendMode = 'normal' }: SheetFrame): GlobalCompositeOperation | undefined {
  const name = String(blendMode).replace('hsl_', '').replace('_', '-');
  if (name === 'normal') return 'source-over';
  if (name === 'addition') return 'lighter';
  const known =
    /^(multiply|screen|overlay|darken|lighten|difference|exclusion|hue|saturation|luminosity|color(-dodge|-burn)?|(hard|soft)-light)$/;
  return known.test(name) ? (name as GlobalCompositeOperation) : undefined;
}

export function sheetOf(sprite: Sprite, assets: Assets): Animation & { readonly atlas?: Atlas } {
  const atlas = assets.get(sprite.atlas ?? '') as Atlas | undefined;
  if (atlas) return { ...atlasAnimation(sprite, atlas), atlas };
  return gridAnimation(sprite, assets.get(sprite.image ?? '') as Image);
}

/** The pixels that a frame takes in its image. */
export function areaOf({ frame, rotated }: SheetFrame): Area {
  return rotated ? { ...frame, w: frame.h, h: frame.w } : frame;
}

/** Draws a part of an image, with its corner at (0, 0). `density` is the device pixels to one of the image's. */
function paintPart(context: CanvasRenderingContext2D, image: Image, { x, y, w, h }: Area, density: number): void {
  if (image.bitmap) return context.drawImage(image.bitmap, x, y, w, h, 0, 0, w, h);
  context.save();
  context.beginPath();
  context.rect(0, 0, w, h);
  context.clip();
  context.translate(-x, -y);
  context.imageSmoothingEnabled = true;
  image.paintVector?.(context, density);
  context.restore();
}

/** Copies part of an image to a new canvas. A frame that was packed as a polygon is clipped to that polygon. */
export function cutOut(
  image: Image,
  area: Area,
  host: Pick<CanvasHost, 'canvas'>,
  frame?: SheetFrame,
): HTMLCanvasElement {
  const canvas = host.canvas(Math.ceil(area.w), Math.ceil(area.h));
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  if (Array.isArray(frame?.triangles) && frame.verticesUV) {
    context.beginPath();
    for (const triangle of frame.triangles as unknown[]) {
      const corners = [triangle].flat().map((corner) => frame.verticesUV?.[corner as number]);
      corners.forEach((at, i) => context[i ? 'lineTo' : 'moveTo'](Number(at?.[0]) - area.x, Number(at?.[1]) - area.y));
    }
    context.clip();
  }
  context.imageSmoothingEnabled = false;
  paintPart(context, image, area, 1);
  return canvas;
}

/** A larger frame is painted in several pieces, so its cut-out canvas is cached. */
const CACHE_ABOVE_PIXELS = 1_000_000;

/** Makes the function that draws a frame, upright and in its place within the untrimmed one. */
export function framePainter(
  image: Image,
  sheet: SheetFrame,
): (context: CanvasRenderingContext2D, density: number, host: CanvasHost) => void {
  const { frame, spriteSourceSize: trimmed, rotated } = sheet;
  const area = areaOf(sheet);
  const isWhole = area.w === image.width && area.h === image.height && area.x + area.y === 0;
  // Aseprite's inner padding is included in `frame`, but not in `spriteSourceSize`.
  const padding = trimmed && frame.w - trimmed.w === frame.h - trimmed.h ? Math.max(0, frame.w - trimmed.w) / 2 : 0;
  let cached: HTMLCanvasElement | undefined;
  return (context, density, host) => {
    if (area.w * area.h === 0) return;
    context.save();
    context.globalCompositeOperation = blendOf(sheet) ?? 'source-over';
    context.translate((trimmed?.x ?? 0) - padding, (trimmed?.y ?? 0) - padding);
    if (rotated) context.transform(0, -1, 1, 0, 0, frame.h);
    if (isWhole || !image.bitmap) paintPart(context, image, area, density);
    else {
      // Scaling straight from the sheet would blend in the neighbouring frames.
      const cut = cached ?? cutOut(image, area, host, sheet);
      if (area.w * area.h > CACHE_ABOVE_PIXELS) cached = cut;
      context.drawImage(cut, 0, 0);
    }
    context.restore();
  };
}
