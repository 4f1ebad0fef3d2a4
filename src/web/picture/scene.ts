/** Puts frames together from a world and a look. It needs no DOM, so Node draws the same scene. */
import { sameData } from '../../formats/json.ts';
import type { Scenery } from '../../look/effects.ts';
import type { Look } from '../../look/look.ts';
import type { Game } from '../../script/game.ts';
import { tickRateOf } from '../../sim/definition/tick-rate.ts';
import type { Definition } from '../../sim/hooks.ts';
import type { World } from '../../sim/world.ts';
import type { Assets } from './assets.ts';
import { Backdrop } from './backdrop.ts';
import { Clips } from './clip.ts';
import { costumesOf, LAYERS } from './costume.ts';
import { defaultScenery, HIT_POINT } from './default-art.ts';
import { Effects } from './effects.ts';
import type { Frame } from './frame.ts';
import { addOverlay, drawHitBoxes, type Overlay } from './hit-boxes.ts';
import { LargeCells } from './large-cells.ts';
import { Objects } from './objects.ts';
import { Page, type Host } from './page.ts';
import type { Renderer } from './webgl.ts';

/** Everything that is made for one definition's kinds. */
interface Cast {
  readonly definition: Definition;
  /** All that the picture reads from the kinds. */
  readonly signature: string;
  readonly shapes: boolean;
  readonly page: Page;
  readonly objects: Objects;
  readonly effects: Effects;
  readonly overlay: Overlay;
}

const FADE_TICKS = 45;

const headingOf = ({ player, kinds }: Game): number => (player && kinds[player.kind]?.direction) ?? 0;
const basisOf = (game: Game): unknown => [game.look, game.field, game.tickRate, headingOf(game)];

export class Scene {
  /** Device pixels to one of the field's. */
  density = 1;
  /** Pages that were painted at another density will do for now. */
  resizing = false;
  private readonly look: Look;
  private readonly plainScenery: Scenery;
  private readonly backdrops = new Map<Scenery, Backdrop>();
  private readonly largeCells: LargeCells;
  private cast: Cast | undefined;
  private stage: Backdrop | undefined;
  /** The backdrop in front, the one that it replaced, and the ticks still to come of the fade between them. */
  private shown: Backdrop | undefined;
  private before: Backdrop | undefined;
  private fade = 0;
  private stageTick = 0;
  private stageRuns = false;

  constructor(
    private readonly game: Game,
    private readonly assets: Assets,
    private readonly frame: Frame,
    private readonly host: Host,
  ) {
    this.largeCells = new LargeCells(host);
    this.look = game.look ?? {};
    this.plainScenery = defaultScenery(headingOf(game));
    frame.field = game.field;
    frame.quads.clear();
  }

  /** Whether it would draw that game just as a scene of its own would. Files may have changed since they were read. */
  suits(game: Game): boolean {
    return this.assets.size === 0 && sameData(basisOf(game), basisOf(this.game));
  }

  observe(world: World): void {
    const { objects, effects } = this.castOf(world);
    objects.reflexes.observe(world);
    effects.observe(world);
    const wanted = this.backdropOf(world);
    this.fade = Math.max(0, this.fade - 1);
    if (this.shown && wanted !== this.shown) {
      this.before = this.shown;
      this.fade = FADE_TICKS;
    }
    this.shown = wanted;
    this.stageRuns = world.stage.tick > this.stageTick;
    this.stageTick = world.stage.tick;
  }

  reset(): void {
    this.cast?.objects.reflexes.reset();
    this.cast?.effects.reset();
    this.shown = undefined;
    this.fade = 0;
    this.stageRuns = false;
  }

  draw(world: World, moment: number, renderer: Renderer): void {
    const { frame } = this;
    frame.moment = frame.boxedMoment = moment;
    const { page, objects, effects, overlay } = this.castOf(world);
    frame.time = world.tick + frame.moment;
    frame.stageTime = world.stage.tick + (this.stageRuns ? frame.moment : 1);
    frame.quads.clear();
    this.drawScenery(world);
    frame.quads.usePage(page);
    const { passes } = objects;
    let pass = 0;
    while (pass < passes.length && passes[pass].layer < LAYERS.effects) objects.draw(world, passes[pass++]);
    effects.draw(frame);
    while (pass < passes.length) objects.draw(world, passes[pass++]);
    objects.drawHitPoint(world);
    if (frame.settings.hitBoxes) drawHitBoxes(frame, world, overlay);
    this.present(renderer);
  }

  drawTitle(ticks: number, renderer: Renderer): void {
    this.frame.time = this.frame.stageTime = ticks;
    const backdrop = this.backdrop(this.look.title?.scenery ?? this.stageScenery(0));
    backdrop.opacity = 1;
    this.frame.quads.clear();
    this.drawBackdrop(backdrop);
    this.present(renderer);
  }

  /** Shows the frame that was last put together, first painting the pages that it needs. */
  present(renderer: Renderer): void {
    const { quads, field } = this.frame;
    let hasLarge = false;
    for (let run = 0; run < quads.runs; run++) {
      const page = quads.pages[run];
      if (page.density === 0 || (page.density !== this.density && !this.resizing)) this.bake(page, renderer);
      if (page.large.length > 0) hasLarge = true;
    }
    renderer.draw(hasLarge ? this.largeCells.expand(quads, field, renderer) : quads, field);
  }

  private bake(page: Page, renderer: Renderer): void {
    // A scenery can take tens of megabytes, so those that are out of sight make room.
    const { pages, runs } = this.frame.quads;
    const stage = this.stage?.page;
    for (const other of this.backdrops.values()) {
      if (other.page !== stage && !pages.slice(0, runs).includes(other.page)) other.page.release();
    }
    page.bake(this.host, this.density, renderer.limit);
    renderer.invalidate();
    this.largeCells.clear();
  }

  /** The stage's scenery, with a boss's over it and the one before fading away over both. */
  private drawScenery(world: World): void {
    const stage = (this.stage = this.backdrop(this.stageScenery(world.stage.index)));
    const front = this.backdropOf(world);
    const before = this.fade > 0 ? this.before : undefined;
    const fadingIn = before !== undefined && (before === stage || !before.opaque);
    stage.opacity = 1;
    if (front === stage || !front.opaque || fadingIn) this.drawBackdrop(stage);
    if (front !== stage) {
      front.opacity = fadingIn ? 1 - this.fade / FADE_TICKS : 1;
      this.drawBackdrop(front);
    }
    if (before && before !== stage) {
      before.opacity = this.fade / FADE_TICKS;
      this.drawBackdrop(before);
    }
  }

  private drawBackdrop(backdrop: Backdrop): void {
    this.frame.quads.usePage(backdrop.page);
    backdrop.draw(this.frame);
  }

  private stageScenery(index: number): Scenery {
    return this.look.stages?.[index]?.scenery ?? this.plainScenery;
  }

  private backdropOf({ boss, stage }: World): Backdrop {
    // A boss's scenery stays if its death ends the stage.
    if (stage.cleared && !boss && this.shown) return this.shown;
    const setting = boss && this.look.bosses?.[boss.kind.name];
    const phased = setting?.phases && boss && Object.hasOwn(setting.phases, boss.phase.name);
    const scenery = phased ? setting.phases?.[boss.phase.name] : setting?.scenery;
    return this.backdrop(scenery ?? this.stageScenery(stage.index));
  }

  private backdrop(scenery: Scenery): Backdrop {
    let backdrop = this.backdrops.get(scenery);
    if (!backdrop) this.backdrops.set(scenery, (backdrop = new Backdrop(scenery, this.newClips(), this.game.field)));
    return backdrop;
  }

  private newClips(): Clips {
    return new Clips(new Page(), this.assets, tickRateOf(this.game));
  }

  private castOf(world: World): Cast {
    const { cast } = this;
    const { shapes } = this.frame.settings;
    return cast?.definition === world.definition && cast.shapes === shapes
      ? cast
      : (this.cast = this.recast(world, shapes));
  }

  /** Painting is slow, so a definition that differs only in how it plays, as after an edit, keeps the cast. */
  private recast({ definition, kinds }: World, shapes: boolean): Cast {
    const signature = JSON.stringify(
      kinds.map(({ name, faction, sprite, turns, definition: { size, hit, laser, trail, direction } }) => [
        name,
        faction,
        sprite,
        turns,
        size,
        hit,
        laser,
        trail,
        direction,
      ]),
    );
    if (this.cast?.signature === signature && this.cast.shapes === shapes) return { ...this.cast, definition };
    const clips = this.newClips();
    const costumes = costumesOf(kinds, this.look, clips, shapes);
    const objects = new Objects(costumes, clips.add(this.look.hitPoint ?? HIT_POINT), this.frame);
    const effects = new Effects(this.look, costumes, clips);
    return { definition, signature, shapes, page: clips.page, objects, effects, overlay: addOverlay(clips.page) };
  }
}
