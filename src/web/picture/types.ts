import type { Appearance } from '../../look/art.ts';
import type { Game } from '../../script/game.ts';
import type { Events } from '../../sim/definition/events.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import type { World } from '../../sim/world.ts';

/** Where a look's files come from. */
export interface AssetOptions {
  /** The URL of a file that the look names; by default the name itself, relative to the page. */
  readonly assetUrl?: (path: string) => string;
  /** Called before the first file and after each one. */
  readonly onProgress?: (loaded: number, total: number) => void;
}

/** How a picture is made. */
export interface PictureOptions extends AssetOptions {
  /** `webgl2` by default, falling back to `canvas` where it is missing. */
  readonly renderer?: 'webgl2' | 'canvas';
  /** The graphics context is gone, and nothing can be drawn: pause the game. */
  readonly onLost?: () => void;
  /** The graphics context is back, and the next `draw` shows the picture again. */
  readonly onRestored?: () => void;
}

/** The player's choices, which take effect at the next `draw`. All are off at first. */
export interface PictureSettings {
  /** Outlines the hit shapes, and what is solid of the map. */
  hitBoxes: boolean;
  /** @internal Marks what is solid of the map, as `hitBoxes` also does. */
  solid?: boolean;
  /** No flashes, blinking or shaking. */
  reducedFlashing: boolean;
  /** Enemies' shots are told apart by shape as well as by colour. */
  shapes: boolean;
  /** Darkens the background, and nothing else: from 0, not at all, to 1, black. */
  dim?: number;
  /** The language tag that picks the words of labels and pop-ups; `en` at first. */
  language?: string;
}

/** Draws worlds on a canvas. It only reads them. */
export interface Picture {
  /** For the caller to put on the page. It shows exactly the field. */
  readonly canvas: HTMLCanvasElement;
  /** The renderer in use. */
  readonly renderer: 'webgl2' | 'canvas';
  /** Change its members at any time. */
  readonly settings: PictureSettings;
  /** Starts the effects of the last tick's events, or of others such as `Netplay`'s. Call it after each step that players see. */
  observe(world: World, events?: Events): void;
  /** Draws the world, interpolated within the last tick: `moment` 0 is its start, and 1, the default, its end. */
  draw(world: World, moment?: number): void;
  /** Draws the title's scenery alone, as it is after that many ticks. */
  drawTitle(ticks: number): void;
  /** @internal A new canvas with the first frame of one of the look's sprites, or of a kind, `pixels` long. */
  portrait(art: Appearance | string, pixels: number): HTMLCanvasElement;
  /** Drops running effects. Call it after a seek or a restart. */
  reset(): void;
  /** Makes the canvas as large as fits in this many CSS pixels, keeping the field's aspect ratio. */
  resize(width: number, height: number, pixelRatio: number): void;
  /**
   * @internal Enlarges the field to cover a screen of so many CSS pixels, of which the canvas then shows just what fits,
   * or goes back to the size that `resize` gave. `above` is the share of what is cut off in height that is at the top.
   */
  cover(screen: Pair | undefined, above: number): void;
  /** Switches to another game's field and look once its files have loaded. If that fails, the old ones stay. */
  setGame(game: Game): Promise<void>;
  /** Frees the graphics context, and takes the canvas off the page. */
  dispose(): void;
}
