/** Draws the map of a world's stage, a few layers at a time, between the other parts of a scene. */
import { tickRateOf } from '../../../sim/definition/tick-rate.ts';
import type { TileMap } from '../../../sim/definition/map.ts';
import type { World } from '../../../sim/world.ts';
import { finish, type Steps } from '../../loop/steps.ts';
import type { Assets } from '../assets.ts';
import type { FrameState } from '../frame-state.ts';
import type { CanvasHost } from '../texture-page.ts';
import { BACK, MapArt, WALLS } from './map-art.ts';
import { MapView } from './view.ts';

const namesOf = (kinds: World['kinds'] = []): string => JSON.stringify(kinds.map(({ name }) => name));

export class GroundPicture {
  /** Of the map in play. */
  art: MapArt | undefined;
  private readonly view: MapView;
  private kinds: World['kinds'] | undefined;
  /** The last map that was prepared, which may be the next stage's. */
  private prepared: { readonly art: MapArt; readonly kinds: World['kinds'] } | undefined;
  /** The first layer that this frame has yet to draw. */
  private next = 0;

  constructor(
    private readonly assets: Assets,
    private readonly frame: FrameState,
    private readonly host: CanvasHost,
  ) {
    this.view = new MapView(frame);
  }

  /** Starts a frame, with the map's background colour. */
  begin(world: World): void {
    const { map } = world;
    const { view, frame } = this;
    view.aim(world.camera);
    view.milliseconds = Math.floor((world.tick * 1000) / tickRateOf(world.definition));
    frame.lastTick = world.tick - 1;
    this.next = 0;
    if (!map) this.art = undefined;
    else if (map !== this.art?.map || world.kinds !== this.kinds) {
      this.art = finish(this.prepare(map, world));
      this.kinds = world.kinds;
      view.setParallaxOrigin(this.art.parallaxOrigin);
    }
    if (!this.art) frame.groundX = frame.groundY = 0;
    this.art?.sheets?.release();
    this.art?.drawBackground(view);
  }

  /** Prepares a map, unless that has been done. */
  *prepare(map: TileMap, { kinds, definition }: Pick<World, 'kinds' | 'definition'>): Steps<MapArt> {
    const { art, assets, host, frame, prepared } = this;
    // An edit of the rules leaves the map as it is, unless it changes which objects are kinds.
    if (art?.map === map && namesOf(kinds) === namesOf(this.kinds)) return art;
    if (prepared?.art.map === map && kinds === prepared.kinds) return prepared.art;
    const sources = { assets, host, field: frame.field, kinds: new Set(Object.keys(definition.kinds)) };
    const made = yield* new MapArt(map).prepare(sources);
    this.prepared = { art: made, kinds };
    return made;
  }

  /** Frees the map, for a frame that shows no world. */
  leave(): void {
    this.art = undefined;
    this.frame.cameraX = this.frame.cameraY = 0;
  }

  /** Draws the layers behind the walls. */
  drawBack(world: World): void {
    const layers = this.art?.layers;
    while (layers && this.next < layers.length && layers[this.next].depth === BACK)
      layers[this.next++].drawn.draw(this.view, world);
  }

  /** Draws the layers from the walls on that lie no nearer than something, and comes back to the page in use. */
  drawUpTo(world: World, limit: { readonly layer: number }): void {
    const layers = this.art?.layers;
    const { quads } = this.frame;
    const page = quads.pages[quads.runs - 1];
    for (; layers && this.next < layers.length && layers[this.next].depth <= limit.layer; this.next++)
      if (layers[this.next].depth >= WALLS) layers[this.next].drawn.draw(this.view, world);
    quads.usePage(page);
  }

  /** Ends a frame, with the overlay of what is solid if that is wanted. */
  end(world: World): void {
    const { art, frame } = this;
    const { quads, settings } = frame;
    if (!art) return;
    if (settings.hitBoxes || settings.solid) art.drawOverlay(this.view, world);
    // A shake must leave the tiles' edges between pixels.
    quads.shakeX = Math.round(quads.shakeX * frame.density) / frame.density;
    quads.shakeY = Math.round(quads.shakeY * frame.densityDown) / frame.densityDown;
  }
}
