/** A map's tiles on texture pages. Flips and tints are painted in, so that both renderers only copy whole pixels. */
import { Rect } from '../../../geometry/rect.ts';
import type { Color } from '../../../look/art.ts';
import { Flip, type ImageLayerLook, type MapLook, type MapSprite } from '../../../look/map-look.ts';
import type { Pair } from '../../../sim/definition/kind.ts';
import { WITH_EDITS } from '../../features.ts';
import { MAX_CELL_SIZE, TexturePage, type Cell } from '../texture-page.ts';
import { viewOf } from '../contexts.ts';
import { MOST_PIXELS, type Cutting, type ImagePart, type Sheets } from './sheets.ts';
import type { MapView, Stamp } from './view.ts';

/** What one sort of cell shows. */
export interface TileClip {
  readonly stamps: readonly Stamp[];
  /** The millisecond at which each frame ends. The last is infinite if the animation stops, or there is none. */
  readonly ends: readonly number[];
}

/** In the map's pixels. A longer tile is treated as a picture, which is split rather than shrunk if it has no room. */
const LONGEST_TILE = 256;
/** In the map's pixels. It bounds the quads that a repeating image takes. */
export const SHORTEST_BLOCK = 32;

export const stillClip = (stamp: Stamp): TileClip => ({ stamps: [stamp], ends: [Infinity] });

export function stampAt({ stamps, ends }: TileClip, view: MapView): Stamp {
  if (stamps.length === 1) return stamps[0];
  const time = view.milliseconds % ends[ends.length - 1];
  let frame = 0;
  while (ends[frame] <= time) frame++;
  return stamps[frame];
}

/** Adds a cell that is as many whole pixels as it will be on the screen, and returns its code. */
export function addTileCell(page: TexturePage, [width, height]: Pair, paint: Cell['paint'], recipe?: unknown): number {
  return page.add({
    recipe,
    bounds: new Rect(0, 0, width, height),
    seamless: true,
    splittable: Math.max(width, height) > LONGEST_TILE,
    pixels: (density) => [Math.max(1, Math.round(width * density)), Math.max(1, Math.round(height * density))],
    paint,
  });
}

const sharesOf = ({ left, top, right, bottom }: Rect, [width, height]: Pair): Rect =>
  new Rect(left / width, top / height, right / width, bottom / height);

/** Draws a cutting, and its outermost pixels again for `bleed` beyond each side. */
function paintCutting(context: CanvasRenderingContext2D, cutting: Cutting, [width, height]: Pair, bleed: number): void {
  const { source, left, top } = cutting;
  context.drawImage(source, -left, -top, cutting.width, cutting.height, 0, 0, width, height);
  context.imageSmoothingEnabled = false;
  const strips = (pixels: number, length: number): number[][] => [
    [0, pixels, 0, length],
    [0, 1, -bleed, bleed],
    [pixels - 1, 1, length, bleed],
  ];
  for (const [column, [fromX, across, x, w]] of strips(cutting.width, width).entries()) {
    for (const [row, [fromY, down, y, h]] of strips(cutting.height, height).entries())
      if (column + row > 0) context.drawImage(source, fromX - left, fromY - top, across, down, x, y, w, h);
  }
}

export class TileArt {
  /** For tiles, and for pictures. */
  readonly pages = [new TexturePage(), new TexturePage()];
  private readonly codes = new Map<string, number>();

  constructor(
    private readonly look: MapLook,
    private readonly sheets: Sheets,
  ) {}

  /** How large a cell's tile is in a tile layer, before it is flipped. */
  sizeOf(cell: number): Pair {
    const sprite = this.spriteOf(cell);
    const [, , width, height] = this.areaOf(sprite);
    return sprite.size ?? [width, height];
  }

  /** A cell's tile from its bottom left corner: in a grid, or as an object. Each frame is stretched to fit, as in Tiled. */
  clipOf(cell: number, tint: Color | undefined, objectSize?: Pair): TileClip {
    const base = this.spriteOf(cell);
    const size = objectSize ?? this.sizeOf(cell);
    const [x, y] = (objectSize ? undefined : base.offset) ?? [0, 0];
    const stampOf = (sprite: MapSprite): Stamp => {
      const stamp = this.stampOf(
        { image: sprite.image, area: this.areaOf(sprite), copies: [1, 1], tint },
        cell % Flip.Size,
        size,
      );
      return { ...stamp, left: x, top: y - stamp.height };
    };
    if (!base.frames?.length) return stillClip(stampOf(base));
    let end = 0;
    return {
      stamps: base.frames.map(([sprite]) => stampOf(this.look.sprites[sprite])),
      // Tiled stops at a frame that has no duration.
      ends: base.frames.map(([, milliseconds]) => (end += milliseconds > 0 ? milliseconds : Infinity)),
    };
  }

  /** An image layer's picture, from its top left corner. A tiny one that repeats comes as a block of copies. */
  imageOf({ image, tint, repeatX, repeatY }: ImageLayerLook): Stamp {
    const [width, height] = this.sheets.sizeOf(image);
    const copies: Pair = [
      repeatX ? Math.ceil(SHORTEST_BLOCK / width) : 1,
      repeatY ? Math.ceil(SHORTEST_BLOCK / height) : 1,
    ];
    return this.stampOf({ image, area: [0, 0, width, height], copies, tint }, 0, [
      width * copies[0],
      height * copies[1],
    ]);
  }

  private spriteOf(cell: number): MapSprite {
    return this.look.sprites[Math.floor(cell / Flip.Size) - 1];
  }

  private areaOf({ image, area }: MapSprite): MapSprite['area'] {
    return area[2] > 0 && area[3] > 0 ? area : [0, 0, ...this.sheets.sizeOf(image)];
  }

  private stampOf(part: ImagePart, flips: number, size: Pair): Stamp {
    const [width, height] = flips & Flip.Diagonal ? [size[1], size[0]] : size;
    const page = this.pages[Math.max(width, height) > LONGEST_TILE ? 1 : 0];
    const key = [part.image, part.area, part.copies, part.tint, flips, size].join();
    let code = this.codes.get(key);
    if (code === undefined) {
      const paint = this.painterOf(part, size);
      const flipped: Cell['paint'] = (context, density, host) => {
        context.translate(flips & Flip.Horizontal ? width : 0, flips & Flip.Vertical ? height : 0);
        context.scale(flips & Flip.Horizontal ? -1 : 1, flips & Flip.Vertical ? -1 : 1);
        if (flips & Flip.Diagonal) context.transform(0, 1, 1, 0, 0, 0);
        return paint(context, density, host);
      };
      code = addTileCell(page, [width, height], flipped, WITH_EDITS && [key, this.sheets.recipeOf(part.image)]);
      this.codes.set(key, code);
    }
    return { page, code, left: 0, top: 0, width, height };
  }

  private painterOf(part: ImagePart, size: Pair): Cell['paint'] {
    const { sheets } = this;
    const { image, area, copies } = part;
    const isVector = !sheets.imageOf(image).bitmap;
    const [across, down] = [size[0] / area[2] / copies[0], size[1] / area[3] / copies[1]];
    let kept: { cutting: Cutting; density: number } | undefined;
    return (context, density, { inTiles }) => {
      const wanted = density * Math.max(across, down);
      // The pieces of one picture differ in density by rounding, which is less than a hundredth.
      if (isVector && size[0] * size[1] * density ** 2 > MOST_PIXELS && sheets.isPlain(part)) {
        context.scale(across, down);
        sheets.paintVector(context, image, 1, sheets.densityFor(image, wanted * 0.99));
        return;
      }
      const same = kept && Math.abs(kept.density / density - 1) < 0.01 ? kept.cutting : undefined;
      const cutting = same ?? sheets.cut(part, wanted, inTiles ? sharesOf(viewOf(context), size) : undefined);
      // A picture that is painted in pieces is cut once for them all.
      kept = !inTiles && Math.max(...size) * density > MAX_CELL_SIZE ? { cutting, density } : undefined;
      // Enlarged pixels stay square. A rounding error in the density must not count as shrinking.
      context.imageSmoothingEnabled = isVector || density * Math.min(across, down) < 0.999;
      context.imageSmoothingQuality = cutting.width > size[0] * density * 1.5 ? 'high' : 'low';
      paintCutting(context, cutting, size, 2 / density);
    };
  }
}
