import type { Appearance } from '../../look/art.ts';
import type { Game } from '../../script/game.ts';
import type { Events } from '../../sim/definition/events.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import type { World } from '../../sim/world.ts';
import { WITH_AHEAD, WITH_EDITS, WITH_ONLINE, WITH_SHELL } from '../features.ts';
import { inBackground, runSlice } from '../loop/steps.ts';
import type { Assets } from './assets.ts';
import { CanvasRenderer } from './canvas.ts';
import { FrameState } from './frame-state.ts';
import { loadImages } from './images.ts';
import { PaintingAhead } from './painting-ahead.ts';
import { Scene } from './scene.ts';
import type { CanvasHost } from './texture-page.ts';
import type { Picture, PictureOptions } from './types.ts';
import { WebGLRenderer, type Renderer } from './webgl.ts';

const BROWSER: CanvasHost = {
  canvas: (width, height) => Object.assign(document.createElement('canvas'), { width, height }),
  path: (data) => new Path2D(data),
};

/** Browsers refuse much larger canvases. */
const MAX_CANVAS_SIDE = 4096;
const SETTLE_MS = 150;
/** A portrait that takes longer than this appears a moment later. */
const PORTRAIT_MS = 1;

class CanvasPicture implements Picture {
  private readonly frame = new FrameState();
  readonly settings = this.frame.settings;
  canvas: HTMLCanvasElement;
  renderer: Picture['renderer'] = 'webgl2';
  private gl: WebGL2RenderingContext | null = null;
  /** Absent while the context is lost. */
  private output: Renderer | undefined;
  private ahead: PaintingAhead | undefined;
  private scene: Scene;
  private covered: { readonly screen: Pair; readonly above: number } | undefined;
  private bounds: [number, number, number];
  private loads = 0;
  private resizeTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new AbortController();

  constructor(
    game: Game,
    assets: Assets,
    private readonly options: PictureOptions,
  ) {
    this.scene = new Scene(game, assets, this.frame, BROWSER);
    // Each change of size waits for the GPU, once there is a context.
    this.canvas = BROWSER.canvas(...(game.field.map((side) => Math.min(side, MAX_CANVAS_SIDE)) as [number, number]));
    if (options.renderer !== 'canvas') {
      this.gl = this.canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
    }
    try {
      this.connect();
    } catch {
      // The driver refused the shaders. Fall back on a new canvas, since this one can't take another kind of context.
      this.gl = null;
      this.canvas = BROWSER.canvas(1, 1);
      this.connect();
    }
    for (const prefix of ['webglcontext', 'context']) {
      this.canvas.addEventListener(`${prefix}lost`, (event) => this.lose(event), this.listeners);
      this.canvas.addEventListener(`${prefix}restored`, () => this.restore(), this.listeners);
    }
    this.bounds = [...game.field, 1];
    this.resize(...this.bounds);
  }

  observe(world: World, events?: Events): void {
    this.scene.observe(world, events);
  }

  draw(world: World, moment = 1): void {
    if (this.output) this.scene.draw(world, moment, this.output);
  }

  drawTitle(ticks: number): void {
    if (this.output) this.scene.drawTitle(ticks, this.output);
  }

  portrait(art: Appearance | string, pixels: number): HTMLCanvasElement {
    if (!WITH_AHEAD) return this.scene.portrait(art, pixels);
    return this.scene.portrait(art, pixels, (steps) => {
      if (!runSlice(steps, PORTRAIT_MS)) inBackground(steps, this.listeners.signal, reportError);
    });
  }

  reset(): void {
    this.scene.reset();
  }

  resize(width: number, height: number, pixelRatio: number): void {
    const { canvas, frame } = this;
    this.bounds = [width, height, pixelRatio];
    const wanted = Math.min(width / frame.field[0], height / frame.field[1]) * pixelRatio;
    const density = Math.min(wanted, MAX_CANVAS_SIDE / Math.max(...frame.field));
    let [across, down] = frame.field.map((side) => Math.max(1, Math.round(side * density)));
    frame.density = frame.playDensity = across / frame.field[0];
    frame.densityDown = down / frame.field[1];
    if (WITH_SHELL || WITH_ONLINE) [across, down] = this.crop(pixelRatio) ?? [across, down];
    // Setting a side clears the canvas, even if it is the same.
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
      this.output?.invalidate();
    }
    // Sized from whole device pixels, so that the browser does not resample it.
    const cssPixels = (wanted / density || 1) / pixelRatio;
    Object.assign(canvas.style, { width: `${across * cssPixels}px`, height: `${down * cssPixels}px` });
    // Repainting the art is slow, so it is stretched until the resizing stops.
    this.scene.resizing = true;
    clearTimeout(this.resizeTimer);
    this.resizeTimer = setTimeout(() => {
      this.scene.resizing = false;
      if (this.output && frame.quads.runs > 0) this.scene.present(this.output);
    }, SETTLE_MS);
  }

  cover(screen: Pair | undefined, above: number): void {
    if (!WITH_SHELL && !WITH_ONLINE) return;
    const wasCovered = this.covered !== undefined;
    this.covered = screen && { screen, above };
    this.output?.invalidate();
    this.resize(...this.bounds);
    // Only a window that is being resized has more changes to come.
    if (wasCovered !== (screen !== undefined)) this.scene.resizing = false;
  }

  async setGame(game: Game): Promise<void> {
    const load = ++this.loads;
    const assets = await loadImages(game, this.options);
    if (load !== this.loads) return;
    if (this.scene.canDraw(game, assets)) return this.scene.reset();
    const earlier = WITH_EDITS ? this.scene.keepPages() : undefined;
    this.scene = new Scene(game, assets, this.frame, BROWSER);
    if (WITH_EDITS) this.scene.earlier = earlier;
    if (WITH_AHEAD) this.scene.paintAheadWith(this.ahead);
    this.resize(...this.bounds);
  }

  dispose(): void {
    this.listeners.abort();
    clearTimeout(this.resizeTimer);
    this.output = undefined;
    this.gl?.getExtension('WEBGL_lose_context')?.loseContext();
    this.canvas.remove();
  }

  /** Sets which part of the field is shown, and gives the canvas's size if that is not all of it. */
  private crop(pixelRatio: number): number[] | undefined {
    const { frame, covered } = this;
    frame.crop = undefined;
    if (!covered) return undefined;
    const { screen, above } = covered;
    const ratio = Math.min(pixelRatio, MAX_CANVAS_SIDE / Math.max(...screen));
    const pixels = screen.map((side) => Math.max(1, Math.round(side * ratio)));
    const density = Math.max(pixels[0] / frame.field[0], pixels[1] / frame.field[1]);
    const size = [pixels[0] / density, pixels[1] / density] as const;
    frame.density = frame.densityDown = density;
    frame.crop = { left: (frame.field[0] - size[0]) / 2, top: (frame.field[1] - size[1]) * above, size };
    return pixels;
  }

  private connect(): void {
    this.renderer = this.gl ? 'webgl2' : 'canvas';
    this.output = this.gl
      ? new WebGLRenderer(this.gl)
      : new CanvasRenderer(this.canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D, BROWSER);
    if (!WITH_AHEAD) return;
    // What was painted ahead went with the last context.
    this.ahead?.clear();
    this.scene.paintAheadWith((this.ahead = new PaintingAhead(BROWSER, this.output)));
  }

  private lose(event: Event): void {
    // WebGL comes back only if the event is cancelled, and Canvas 2D only if it is not.
    if (this.gl) event.preventDefault();
    this.output = undefined;
    this.options.onLost?.();
  }

  private restore(): void {
    this.connect();
    this.options.onRestored?.();
  }
}

/** Loads a game's images and makes a canvas that draws its worlds. Throws a `HanteiError` that names a bad file. */
export async function createPicture(game: Game, options: PictureOptions = {}): Promise<Picture> {
  return new CanvasPicture(game, await loadImages(game, options), options);
}
