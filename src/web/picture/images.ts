/** Art from image files. */
import { Rect } from '../../geometry/rect.ts';
import type { Sprite } from '../../look/art.ts';
import { sizedSprites } from '../../look/assets.ts';
import type { Atlas } from '../../look/atlas.ts';
import { fontFileOf } from '../../look/font.ts';
import type { Still } from '../../look/frame-names.ts';
import { imageOf, pivotOf } from '../../look/sheet.ts';
import type { Game } from '../../script/game.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import { WITH_EDITS, WITH_FILES, WITH_GROUND, WITH_TEXT } from '../features.ts';
import type { SpriteFrame, SpriteFrames } from './animation-clip.ts';
import { download, type Assets, type Image } from './assets.ts';
import { boundsOf, paintFigures } from './figures.ts';
import { loadFont } from './font-file.ts';
import { framePainter, sheetOf } from './frame-painter.ts';
import { loadArt, type ArtReader } from './load-art.ts';
import { loadArtWithMaps } from './map/load-images.ts';
import type { PictureOptions } from './types.ts';

/** Uses an `<img>`, since `createImageBitmap` can't draw SVG. It waits for `load`: `decode` refuses huge images. */
function elementOf(contents: Blob): Promise<HTMLImageElement> {
  const src = URL.createObjectURL(contents);
  return new Promise<HTMLImageElement>((resolve, reject) => {
    const element = Object.assign(new Image(), { src });
    element.onload = () => resolve(element);
    element.onerror = () => reject(new Error('it is damaged, or is no image that this browser reads'));
  }).finally(() => URL.revokeObjectURL(src));
}

/** Loads the files that the picture needs: images, atlases and the font. */
export async function loadImages(game: Game, options: PictureOptions): Promise<Assets> {
  if (!WITH_FILES) return new Map();
  const reader: ArtReader = {
    canvas: (width, height) => Object.assign(document.createElement('canvas'), { width, height }),
    bytes: async (path) => new Uint8Array(await (await download(path, options)).arrayBuffer()),
    bitmap: (bytes) => elementOf(new Blob([bytes as Uint8Array<ArrayBuffer>])),
    async vector({ width, height, textAt }) {
      const element = await elementOf(new Blob([textAt(width, height)], { type: 'image/svg+xml' }));
      return (context) => context.drawImage(element, 0, 0, width, height);
    },
  };
  const font = WITH_TEXT ? fontFileOf(game.look ?? {}) : undefined;
  const [art, faces] = await Promise.all([
    WITH_GROUND
      ? loadArtWithMaps(sizedSprites(game), game.stages, reader, options.onProgress)
      : loadArt(sizedSprites(game), reader, options.onProgress),
    font === undefined ? [] : loadFont(font, options),
  ]);
  return new Map([...art, ...faces]);
}

function imageFrame(sprite: Sprite, still: Still, atlas: Atlas | undefined, assets: Assets, size?: Pair): SpriteFrame {
  const { draw = [], smooth } = sprite;
  const [sheet] = still.layers;
  const whole = sheet.sourceSize ?? sheet.frame;
  const [width, height] = size ?? [whole.w, whole.h];
  const pivot = (sprite.pivot && pivotOf(sheet, atlas)) || { x: 0.5, y: 0.5 };
  const [left, top] = [-pivot.x * width, -pivot.y * height];
  const over = boundsOf(draw);
  const images = still.layers.map((layer) => assets.get(imageOf(sprite, atlas, layer)) as Image);
  const layers = still.layers.map((layer, i) => framePainter(images[i], layer));
  return {
    size: [width, height],
    splittable: true,
    milliseconds: still.duration,
    ...(WITH_EDITS && {
      recipe: [images.map(({ version }) => version), still, draw, smooth, left, top, width, height],
    }),
    bounds: new Rect(
      Math.min(left, over.left),
      Math.min(top, over.top),
      Math.max(left + width, over.right),
      Math.max(top + height, over.bottom),
    ),
    paint(context, density, host) {
      context.save();
      // A rounding error in the density must not count as shrinking.
      context.imageSmoothingEnabled = smooth ?? width * density < whole.w * 0.999;
      context.imageSmoothingQuality = 'high';
      context.translate(left, top);
      context.scale(width / whole.w, height / whole.h);
      for (const paint of layers) paint(context, density * Math.max(width / whole.w, height / whole.h), host);
      context.restore();
      return paintFigures(context, draw, density, host);
    },
  };
}

export function imageFrames(sprite: Sprite, assets: Assets, size?: Pair): SpriteFrames {
  const { stills, length, atlas } = sheetOf(sprite, assets);
  const shows = ({ layers }: Still): boolean => layers.some(({ frame }) => frame.w * frame.h > 0);
  // An empty frame takes its size from another.
  const model = stills.find(shows)?.layers[0] ?? { filename: '', frame: { x: 0, y: 0, w: 1, h: 1 } };
  const empty = { ...model, sourceSize: model.sourceSize ?? model.frame, frame: { x: 0, y: 0, w: 0, h: 0 } };
  const frames = stills.map((still) =>
    imageFrame(sprite, shows(still) ? still : { ...still, layers: [empty] }, atlas, assets, size),
  );
  return { frames, length };
}
