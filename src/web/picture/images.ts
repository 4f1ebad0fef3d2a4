/** Art from image files. A build leaves this out of a game that has no files and no code. */
import { Rect } from '../../geometry/rect.ts';
import type { Sprite } from '../../look/art.ts';
import { sheetFrames, type SheetFrame } from '../../look/sheet.ts';
import type { Game } from '../../script/game.ts';
import type { Pair } from '../../sim/definition.ts';
import { download, loadArt, type Assets, type Image } from './assets.ts';
import type { Frame } from './clip.ts';
import { boundsOf, paintFigures } from './figures.ts';
import type { PictureOptions } from './types.ts';

export function loadImages({ look = {} }: Game, options: PictureOptions): Promise<Assets> {
  const json = async (path: string): Promise<unknown> => (await download(path, options)).json();
  const image = async (path: string): Promise<unknown> => {
    // An element also decodes SVG, which createImageBitmap does not.
    const src = URL.createObjectURL(await (await download(path, options)).blob());
    const element = Object.assign(new Image(), { src });
    await element.decode().finally(() => URL.revokeObjectURL(src));
    return element;
  };
  return loadArt(look, { image, json }, options.onProgress);
}

function imageFrame(image: Image, sheet: SheetFrame, { draw = [], smooth }: Sprite, size?: Pair): Frame {
  const { x, y, w, h } = sheet.frame;
  const whole = sheet.sourceSize ?? sheet.frame;
  const [width, height] = size ?? [whole.w, whole.h];
  const over = boundsOf(draw);
  return {
    size: [width, height],
    milliseconds: sheet.duration,
    bounds: new Rect(
      Math.min(-width / 2, over.left),
      Math.min(-height / 2, over.top),
      Math.max(width / 2, over.right),
      Math.max(height / 2, over.bottom),
    ),
    paint(context, density, host) {
      context.save();
      context.imageSmoothingEnabled = smooth ?? width * density < whole.w;
      context.imageSmoothingQuality = 'high';
      context.scale(width / whole.w, height / whole.h);
      context.translate((sheet.spriteSourceSize?.x ?? 0) - whole.w / 2, (sheet.spriteSourceSize?.y ?? 0) - whole.h / 2);
      if (sheet.rotated) context.transform(0, -1, 1, 0, 0, h);
      const [across, down] = sheet.rotated ? [h, w] : [w, h];
      context.drawImage(image, x, y, across, down, 0, 0, across, down);
      context.restore();
      paintFigures(context, draw, density, host);
    },
  };
}

export function imageFrames(sprite: Sprite, assets: Assets, size?: Pair): Frame[] {
  const image = assets.get(sprite.image ?? '') as Image;
  const frames = sheetFrames(sprite, image, assets.get(sprite.atlas ?? ''));
  return frames.map((sheet) => imageFrame(image, sheet, sprite, size));
}
