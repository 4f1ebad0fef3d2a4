/** Warns of settings in a sprite's files that would change its appearance but are not supported. */
import type { Sprite } from '../../look/art.ts';
import type { Area, Atlas, SheetFrame } from '../../look/atlas.ts';
import { imageOf, pivotOf } from '../../look/sheet.ts';
import { quote } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import type { Assets, Image } from './assets.ts';
import { areaOf, blendOf, cutOut, sheetOf } from './frame-painter.ts';
import type { CanvasHost } from './texture-page.ts';

type Canvases = Pick<CanvasHost, 'canvas'>;

/** The keys that TexturePacker's exporters use for nine-slice borders. */
const BORDERS = ['scale9Borders', 'borders'];

function isTransparent(image: Image, area: Area, host: Canvases): boolean {
  if (area.w < 1 || area.h < 1) return true;
  const context = cutOut(image, area, host).getContext('2d') as CanvasRenderingContext2D;
  return !context.getImageData(0, 0, area.w, area.h).data.some(Boolean);
}

/** If a grid plays all its cells, it should cover the image and its last cell should not be empty. */
function checkGrid(sprite: Sprite, frames: readonly SheetFrame[], image: Image, host: Canvases): void {
  const { width, height } = image;
  const last = frames[frames.length - 1].frame;
  const [right, bottom] = [last.x + last.w, last.y + last.h];
  const rest = [
    { x: right, y: 0, w: width - right, h: height },
    { x: 0, y: bottom, w: width, h: height - bottom },
  ];
  if (
    sprite.margin === undefined &&
    sprite.spacing === undefined &&
    !rest.every((area) => isTransparent(image, area, host))
  ) {
    warn(
      `a "grid" of ${last.w} × ${last.h} does not fit its ${width} × ${height} pixels; if it has gaps, give "margin" and "spacing"`,
      sprite.image,
    );
  }
  // In a single row or column, an empty frame is there on purpose.
  const isTable = last.x > frames[0].frame.x && last.y > frames[0].frame.y;
  if (isTable && isTransparent(image, last, host))
    warn('the last cell of its "grid" is empty, so the sprite blinks; list the frames in "pick"', sprite.image);
}

function checkFrame(sprite: Sprite, frame: SheetFrame, atlas: Atlas, assets: Assets): (string | false | undefined)[] {
  const path = imageOf(sprite, atlas, frame);
  const { width, height } = assets.get(path) as Image;
  const { x, y, w, h } = areaOf(frame);
  const { size, scale = 1 } = frame.texture ?? {};
  const whole = frame.sourceSize ?? frame.frame;
  const pivot = sprite.pivot === undefined ? pivotOf(frame, atlas) : undefined;
  const border = BORDERS.find((key) => key in frame);
  const actual = `${quote(path)} is ${width} × ${height} pixels`;
  return [
    size?.w && (size.w !== width || size.h !== height)
      ? `its "size" is ${size.w} × ${size.h}, but ${actual}; export the two together`
      : (x + w > width || y + h > height) && `a frame lies outside the image: ${actual}`,
    Number(scale) > 0 &&
      Number(scale) !== 1 &&
      (sprite.size ?? sprite.scale) === undefined &&
      `its "scale" of ${Number(scale)} is not applied; give the sprite a "size", or "scale": ${1 / Number(scale)}`,
    pivot &&
      Math.max(Math.abs(pivot.x - 0.5) * whole.w, Math.abs(pivot.y - 0.5) * whole.h) > 0.501 &&
      `a frame's "${frame.anchor ? 'anchor' : 'pivot'}" is off its centre; give the sprite "pivot": true to place it by that point, or false to centre it`,
    border && `"${border}" is not followed: a frame is stretched evenly`,
    !blendOf(frame) && `a layer's "blendMode" ${quote(frame.blendMode)} is drawn as "normal"; export the layers merged`,
  ];
}

/** Throws if a frame is missing. */
export function checkSprite(sprite: Sprite, assets: Assets, host: Canvases): void {
  const { stills, atlas } = sheetOf(sprite, assets);
  const frames = stills.flatMap(({ layers }) => layers);
  if (atlas) {
    for (const reason of new Set(frames.flatMap((frame) => checkFrame(sprite, frame, atlas, assets))))
      if (reason) warn(reason, atlas.file);
  } else if (sprite.grid && !sprite.pick) checkGrid(sprite, frames, assets.get(sprite.image ?? '') as Image, host);
}
