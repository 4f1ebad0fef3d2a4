/** One map, prepared for drawing. */
import { mapLookOf } from '../../../look/assets.ts';
import type { MapLook, TileObjectLook } from '../../../look/map-look.ts';
import type { Pair } from '../../../sim/definition/kind.ts';
import type { TileMap } from '../../../sim/definition/map.ts';
import type { Steps } from '../../loop/steps.ts';
import type { Assets } from '../assets.ts';
import { addFlat } from '../primitives.ts';
import type { CanvasHost, TexturePage } from '../texture-page.ts';
import { ImageLayer } from './image-layer.ts';
import { ObjectLayer } from './object-layer.ts';
import { Sheets } from './sheets.ts';
import { OVERLAY, PLAIN, SolidArt } from './solid-art.ts';
import { TileArt } from './tile-art.ts';
import { TileLayer, type BrokenTiles, type DrawnLayer } from './tile-layer.ts';
import type { MapView } from './view.ts';

export interface MapSources {
  readonly assets: Assets;
  readonly host: CanvasHost;
  readonly field: Pair;
  /** An object of one of these kinds spawns, and is not drawn as a tile. */
  readonly kinds: ReadonlySet<string>;
}

/** The depths of layers that have no `layer`: scenery, which a boss's may cover, and then all from the first wall on. */
export const BACK = -Infinity;
export const WALLS = -Number.MAX_VALUE;

/** If a solid layer is hidden, as one just for collisions is, any layer that moves with it may show its walls. */
function firstWall({ layers }: MapLook, { solid = [] }: TileMap): number {
  const isSolid = layers.map((layer) => layer.type === 'tiles' && layer.solid !== undefined);
  const someHidden = isSolid.filter(Boolean).length < solid.length;
  const first = layers.findIndex(({ parallax }, i) => isSolid[i] || (someHidden && parallax.join() === '1,1'));
  return first < 0 ? layers.length : first;
}

export class MapArt {
  /** They are all painted by the time the stage starts. */
  pages: readonly TexturePage[] = [];
  /** From far to near. */
  readonly layers: { readonly depth: number; readonly drawn: DrawnLayer }[] = [];
  parallaxOrigin: Pair = [0, 0];
  /** The code of its background colour, on the first page. */
  background: number | undefined;
  sheets: Sheets | undefined;
  private overlay: SolidArt | undefined;

  constructor(readonly map: TileMap) {}

  /** It has nothing to draw until this is done. */
  *prepare({ assets, host, field, kinds }: MapSources): Steps<this> {
    const { map, layers } = this;
    const look = mapLookOf(map);
    if (!look?.images.every(({ file }) => assets.has(file))) {
      const drawn = new SolidArt(map, PLAIN);
      this.pages = [drawn.page];
      layers.push({ depth: WALLS, drawn });
      return this;
    }
    const art = new TileArt(look, (this.sheets = new Sheets(look, assets, host)));
    const stays = ({ object = -1 }: TileObjectLook): boolean => {
      const { type = '', name = '' } = map.objects?.[object] ?? {};
      return !kinds.has(type) && !kinds.has(name);
    };
    const prepare = (layer: MapLook['layers'][number]): DrawnLayer => {
      if (layer.type === 'image') return new ImageLayer(layer, art.imageOf(layer));
      if (layer.type === 'objects')
        return new ObjectLayer({ ...layer, objects: layer.objects.filter(stays) }, art, field);
      return new TileLayer(layer, map.tileSize, look.renderOrder, (cell) => art.clipOf(cell, layer.tint));
    };
    const walls = firstWall(look, map);
    for (const [index, layer] of look.layers.entries()) {
      yield;
      layers.push({ depth: layer.layer ?? (index < walls ? BACK : WALLS), drawn: prepare(layer) });
    }
    layers.sort((a, b) => Number(a.depth > b.depth) - Number(a.depth < b.depth));
    this.pages = art.pages;
    this.parallaxOrigin = look.parallaxOrigin;
    this.background = look.background ? addFlat(art.pages[0], look.background) : undefined;
    return this;
  }

  drawBackground({ frame }: MapView): void {
    if (this.background === undefined) return;
    frame.quads.usePage(this.pages[0]);
    frame.quads.opacity = 1;
    frame.fillField(this.background);
  }

  /** Marks what is solid. */
  drawOverlay(view: MapView, ground: BrokenTiles): void {
    (this.overlay ??= new SolidArt(this.map, OVERLAY)).draw(view, ground);
  }
}
