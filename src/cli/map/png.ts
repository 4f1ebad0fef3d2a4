/** A whole map as a PNG, drawn by the same code as in play. */
import { mapImagesOf, mapLookOf } from '../../look/assets.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import type { TileMap } from '../../sim/definition/map.ts';
import { finish } from '../../web/loop/steps.ts';
import { CanvasRenderer } from '../../web/picture/canvas.ts';
import { FrameState } from '../../web/picture/frame-state.ts';
import { LargeCells } from '../../web/picture/large-cells.ts';
import { loadArtWithMaps } from '../../web/picture/map/load-images.ts';
import { MapArt } from '../../web/picture/map/map-art.ts';
import { SHORTEST_BLOCK } from '../../web/picture/map/tile-art.ts';
import { MapView } from '../../web/picture/map/view.ts';
import { nodeCanvas } from '../headless-picture.ts';

export interface MapPngOptions {
  /** The map's name, for errors. */
  readonly file?: string;
  /** What the names of its images are relative to; the working folder by default. */
  readonly folder?: string;
  /** Picture pixels to one of the map's; 1 by default. */
  readonly scale?: number;
  /** Marks what is solid. */
  readonly solid?: boolean;
  /** The time that animated tiles are shown at; 0 by default. */
  readonly milliseconds?: number;
}

const LONGEST_SIDE = 100_000;
const MOST_PIXELS = 64_000_000;
/** Tiles and copies of images. Each takes some microseconds, however small it is drawn. */
const MOST_TILES = 4_000_000;

const UNBROKEN = { isBroken: (): boolean => false };

function checkSize([width, height]: readonly number[], scale: number, file: string | undefined): void {
  const most = Math.min(LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
  if (scale <= most) return;
  const step = 10 ** (Math.floor(Math.log10(most)) - 1);
  const fitting = Number((Math.floor(most / step) * step).toPrecision(2));
  const size = [width, height].map((side) => Math.round(side * scale)).join(' × ');
  const limits = `${LONGEST_SIDE} a side and ${MOST_PIXELS / 1e6} million in all`;
  throw new HanteiError(`its picture would be ${size} pixels, and the most is ${limits}; try --scale ${fitting}`, file);
}

function countOf(runs: readonly number[]): number {
  return runs.reduce((sum, length, at) => (at % 2 === 0 && runs[at + 1] !== 0 ? sum + length : sum), 0);
}

/** A smaller scale is no help with this, as each tile is still drawn. */
function checkCount(map: TileMap, { solid, file }: MapPngOptions): void {
  const look = mapLookOf(map);
  const counts = (look?.layers ?? []).map((layer) => {
    if (layer.type !== 'image') return layer.type === 'tiles' ? countOf(layer.runs) : layer.objects.length;
    const size = look?.images[layer.image].size;
    const copies = [layer.repeatX, layer.repeatY].map((repeats, axis) =>
      repeats ? Math.ceil(map.size[axis] / Math.max(SHORTEST_BLOCK, size?.[axis] ?? 0)) : 1,
    );
    return copies[0] * copies[1];
  });
  if (solid || !look) counts.push(...(map.solid ?? []).map(({ runs }) => countOf(runs)));
  const count = counts.reduce((sum, each) => sum + each, 0);
  if (count > MOST_TILES)
    throw new HanteiError(
      `its picture would have ${count} tiles, and the most is ${MOST_TILES}; hide some layers`,
      file,
    );
}

/** Parallax needs a view to be measured from, and a picture of the whole map has none. */
function withoutParallax(map: TileMap): TileMap {
  const look = mapLookOf(map);
  return look ? { ...map, look: { ...look, layers: look.layers.map((each) => ({ ...each, parallax: [1, 1] })) } } : map;
}

/** What no layer covers is transparent, unless the map has a background colour. */
export async function mapPng(map: TileMap, options: MapPngOptions = {}): Promise<Buffer> {
  const { file, folder = '.', scale = 1, solid = false, milliseconds = 0 } = options;
  checkSize(map.size, scale, file);
  checkCount(map, options);
  const { skia, reader, host } = await nodeCanvas(folder);
  const images = mapImagesOf([{ map }]).map(({ file: image }) => ({ image }));
  const assets = await loadArtWithMaps(images, [{ map }], reader);

  const [width, height] = map.size.map((side) => Math.max(1, Math.round(side * scale)));
  const frame = new FrameState();
  frame.field = [width / scale, height / scale];
  frame.density = frame.densityDown = scale;
  frame.quads.clear();
  const art = finish(new MapArt(withoutParallax(map)).prepare({ assets, host, field: frame.field, kinds: new Set() }));
  const view = new MapView(frame);
  const [x, y] = map.origin ?? [0, 0];
  view.aim({ x, y, vx: 0, vy: 0, loopedX: 0, loopedY: 0 });
  view.milliseconds = milliseconds;
  art.drawBackground(view);
  for (const { drawn } of art.layers) drawn.draw(view, UNBROKEN);
  if (solid) art.drawOverlay(view, UNBROKEN);

  const canvas = skia.createCanvas(width, height);
  const renderer = new CanvasRenderer(canvas.getContext('2d') as unknown as CanvasRenderingContext2D, host, '#0000');
  const pages = [...new Set(frame.quads.pages)];
  for (const page of pages) page.bake(host, scale, renderer.limit);
  const hasLarge = pages.some(({ large }) => large.length > 0);
  renderer.draw(hasLarge ? new LargeCells(host).expand(frame.quads, frame.field, renderer) : frame.quads, frame.field);
  return canvas.encode('png');
}
