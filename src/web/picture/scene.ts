/** Builds frames from a world and a look. It needs no DOM, so Node draws the same scene. */
import { sameData } from '../../formats/json.ts';
import type { Appearance } from '../../look/art.ts';
import { hasFieldText } from '../../look/assets.ts';
import type { Look } from '../../look/look.ts';
import type { Game } from '../../script/game.ts';
import { rulesOf } from '../../sim/compile/rules.ts';
import { tickRateOf } from '../../sim/definition/tick-rate.ts';
import type { World } from '../../sim/world.ts';
import {
  WITH_AHEAD,
  WITH_DIALOGUE,
  WITH_EDITS,
  WITH_FLOW,
  WITH_GROUND,
  WITH_PANELS,
  WITH_STORY,
  WITH_TEXT,
} from '../features.ts';
import { finish, type Steps } from '../loop/steps.ts';
import { ClipFactory } from './animation-clip.ts';
import type { Assets } from './assets.ts';
import { defaultScenery } from './default-art.ts';
import { EarlierPages } from './earlier-pages.ts';
import { Foresight } from './foresight.ts';
import type { FrameState } from './frame-state.ts';
import { prepareArt, type Cast, type GameArt } from './game-art.ts';
import { drawHitBoxes } from './hit-boxes.ts';
import { appearanceOf, LAYERS } from './kind-art.ts';
import { LargeCells } from './large-cells.ts';
import { GroundPicture } from './map/ground-picture.ts';
import type { PaintingAhead } from './painting-ahead.ts';
import { paintPortrait } from './portrait.ts';
import { Sceneries } from './sceneries.ts';
import { TexturePage, type CanvasHost } from './texture-page.ts';
import type { Renderer } from './webgl.ts';

const EFFECTS = { layer: LAYERS.effects };
const NEAREST = { layer: Infinity };

const headingOf = ({ player, kinds }: Game): number => (player && kinds[player.kind]?.direction) ?? 0;
const sceneInputs = (game: Game): unknown => [game.look, game.field, game.tickRate, headingOf(game)];

function shift(quads: FrameState['quads'], { left, top }: NonNullable<FrameState['crop']>, way: number): void {
  quads.shakeX += way * left;
  quads.shakeY += way * top;
}

export class Scene {
  /** While true, pages painted at another density are not repainted. */
  resizing = false;
  /** From an edit until the first frame after it. */
  earlier: EarlierPages | undefined;
  private readonly look: Look;
  private readonly hasText: boolean;
  private readonly sceneries: Sceneries;
  private readonly largeCells: LargeCells;
  private readonly ground: GroundPicture | undefined;
  private readonly foresight: Foresight | undefined;
  private ahead: PaintingAhead | undefined;
  /** The next frame does not follow from the last, and may be the only one, so nothing in it can wait. */
  private hasJumped = true;
  private art: GameArt | undefined;
  private stageTick = 0;
  /** Of the last world that was drawn. */
  private definition: World['definition'] | undefined;
  private stageRuns = false;

  constructor(
    private readonly game: Game,
    private readonly assets: Assets,
    private readonly frame: FrameState,
    private readonly host: CanvasHost,
  ) {
    if (WITH_EDITS) this.host = host = { ...host, copy: (...args) => this.earlier?.copy(...args) === true };
    this.largeCells = new LargeCells(host);
    this.ground = WITH_GROUND ? new GroundPicture(assets, frame, host) : undefined;
    this.look = game.look ?? {};
    this.hasText = WITH_TEXT && hasFieldText(this.look);
    this.sceneries = new Sceneries(this.look, defaultScenery(headingOf(game)), frame, this.newClipFactory);
    frame.field = game.field;
    frame.quads.clear();
    if (!WITH_AHEAD) return;
    const { sceneries, ground, largeCells } = this;
    const artFor = (cast: Cast): GameArt => (frame.crop && this.art) ?? this.artFor(cast);
    this.foresight = new Foresight({ game, assets, host, frame, sceneries, ground, largeCells, artFor });
  }

  /** From now on, each frame ends with a slice of work on what is to come. */
  paintAheadWith(ahead: PaintingAhead | undefined): void {
    this.ahead = this.largeCells.ahead = ahead;
    this.foresight?.invalidate();
  }

  /** Whether this scene can be reused for a game. Never if it has files, which may have changed since loading. */
  canDraw(game: Game, assets: Assets): boolean {
    return this.assets.size + assets.size === 0 && sameData(sceneInputs(game), sceneInputs(this.game));
  }

  /** Lets the next frame take from the pages of the last. */
  keepPages(): EarlierPages | undefined {
    return WITH_EDITS ? (this.earlier ??= new EarlierPages(this.pagesInUse())) : undefined;
  }

  observe(world: World, events = world.events): void {
    const { objects, effects } = this.artFor(world);
    objects.shipAnimator.observe(world, events);
    effects.observe(world, events);
    this.sceneries.observe(world);
    this.stageRuns = world.stage.tick > this.stageTick;
    this.stageTick = world.stage.tick;
  }

  reset(): void {
    this.art?.objects.shipAnimator.reset();
    this.art?.effects.reset();
    this.sceneries.reset();
    this.stageRuns = false;
    this.hasJumped = true;
  }

  draw(world: World, moment: number, renderer: Renderer): void {
    const { frame, ground } = this;
    if (WITH_EDITS && this.definition !== (this.definition = world.definition)) this.keepPages();
    // Objects keep their velocities while they wait for a continue, and would tremble between ticks.
    frame.moment = frame.boxedMoment = WITH_FLOW && world.countdown > 0 ? 1 : moment;
    const { page, enlarged, objects, effects, labels, overlay, black } = this.artFor(world);
    if (WITH_AHEAD && enlarged) enlarged.ahead = this.hasJumped ? undefined : this.ahead;
    this.hasJumped = false;
    frame.time = world.tick + frame.moment;
    frame.stageTime = world.stage.tick + (this.stageRuns ? frame.moment : 1);
    frame.quads.clear();
    ground?.begin(world);
    this.sceneries.draw(world, ground);
    frame.quads.usePage(page);
    frame.quads.opacity = Math.min(1, frame.settings.dim);
    if (frame.settings.dim > 0) frame.fillField(black);
    objects.packCrowds(world, page, renderer.drawsCrowds);
    const { passes } = objects;
    let pass = 0;
    for (; pass < passes.length && passes[pass].layer < LAYERS.effects; pass++) {
      ground?.drawUpTo(world, passes[pass]);
      objects.draw(world, passes[pass]);
    }
    ground?.drawUpTo(world, EFFECTS);
    effects.draw(frame);
    labels?.draw(frame, world, true);
    for (; pass < passes.length; pass++) {
      ground?.drawUpTo(world, passes[pass]);
      objects.draw(world, passes[pass]);
    }
    ground?.drawUpTo(world, NEAREST);
    labels?.draw(frame, world, false);
    objects.drawHitPoints(world);
    if (frame.settings.hitBoxes) drawHitBoxes(frame, world, overlay);
    ground?.end(world);
    this.present(renderer);
    if (WITH_EDITS) this.earlier = undefined;
    if (WITH_AHEAD && this.ahead) this.foresight?.work(this.ahead, frame.crop ? undefined : world);
  }

  drawTitle(ticks: number, renderer: Renderer): void {
    this.frame.time = this.frame.stageTime = ticks;
    this.ground?.leave();
    this.frame.quads.clear();
    this.sceneries.drawTitle();
    this.present(renderer);
    if (WITH_AHEAD && this.ahead) this.foresight?.work(this.ahead, undefined);
  }

  /** `paint` is given the work of painting it. */
  portrait(art: Appearance | string, pixels: number, paint: (steps: Steps) => void = finish): HTMLCanvasElement {
    if (!(WITH_STORY || WITH_DIALOGUE || WITH_PANELS)) return this.host.canvas(1, 1);
    const sprite = typeof art === 'string' ? appearanceOf(art, rulesOf(this.game).kinds, this.look) : art;
    const { canvas, steps } = paintPortrait(sprite, pixels, this.newClipFactory(), this.host);
    paint(steps);
    return canvas;
  }

  /** Shows the last frame built, first painting any pages that need it. */
  present(renderer: Renderer): void {
    const { quads, crop } = this.frame;
    const field = crop?.size ?? this.frame.field;
    let hasLarge = false;
    if (WITH_GROUND) this.paintMap(renderer);
    for (let run = 0; run < quads.runs; run++) {
      const page = quads.pages[run];
      if (this.isStale(page)) this.bake(page, renderer);
      if (page.large.length > 0) hasLarge = true;
    }
    if (crop) shift(quads, crop, -1);
    renderer.draw(hasLarge ? this.largeCells.expand(quads, field, renderer) : quads, field);
    if (crop) shift(quads, crop, 1);
  }

  private pagesInUse(): TexturePage[] {
    if (!WITH_EDITS) return [];
    const { pages, runs } = this.frame.quads;
    return [...pages.slice(0, runs), ...(this.ground?.art?.pages ?? []), ...this.largeCells.pages()];
  }

  private isStale({ density }: TexturePage): boolean {
    return density === 0 || (density !== this.frame.density && !this.resizing);
  }

  /** Paints all of the map at once, so that nothing waits to be painted in the middle of the stage. */
  private paintMap(renderer: Renderer): void {
    const pages = this.ground?.art?.pages;
    for (let i = 0; pages && i < pages.length; i++) if (this.isStale(pages[i])) this.bake(pages[i], renderer);
  }

  private bake(page: TexturePage, renderer: Renderer): void {
    this.sceneries.releaseHidden();
    const { host, frame } = this;
    if (!(WITH_EDITS && this.earlier?.takeOver(page, frame.density, this.pagesInUse(), renderer, host)))
      page.bake(host, frame.density, renderer.limit);
    renderer.invalidate();
    if (WITH_AHEAD && this.ahead) {
      this.ahead.painter.pages.add(page);
      this.foresight?.invalidate();
    } else this.largeCells.clear(this.ground?.art?.pages ?? [], renderer);
  }

  private readonly newClipFactory = (): ClipFactory =>
    new ClipFactory(new TexturePage(), this.assets, tickRateOf(this.game));

  private artFor(world: Cast): GameArt {
    const { art, frame, look, host } = this;
    const { shapes } = frame.settings;
    const language = this.hasText ? frame.settings.language : undefined;
    const same =
      art?.shapes === shapes && art.language === language && art.players === world.statuses.length ? art : undefined;
    if (same?.definition === world.definition) return same;
    return (this.art = prepareArt(world, { look, language, frame, host, newClipFactory: this.newClipFactory }, same));
  }
}
