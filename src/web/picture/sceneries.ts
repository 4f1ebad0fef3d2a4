/** Chooses the scenery to show, and fades from one to the next. */
import type { Scenery } from '../../look/effects.ts';
import type { Look } from '../../look/look.ts';
import type { World } from '../../sim/world.ts';
import type { Steps } from '../loop/steps.ts';
import type { ClipFactory } from './animation-clip.ts';
import { Backdrop } from './backdrop.ts';
import { measureAhead } from './figures.ts';
import type { FrameState } from './frame-state.ts';
import type { GroundPicture } from './map/ground-picture.ts';
import type { TexturePage } from './texture-page.ts';

const FADE_TICKS = 45;

export class Sceneries {
  /** The one that the last frame had in front. */
  front: Scenery | undefined;
  private readonly backdrops = new Map<Scenery, Backdrop>();
  private stage: Backdrop | undefined;
  /** The current backdrop, the previous one, and the ticks left in the cross-fade. */
  private shown: Backdrop | undefined;
  private before: Backdrop | undefined;
  private fade = 0;

  constructor(
    private readonly look: Look,
    private readonly fallback: Scenery,
    private readonly frame: FrameState,
    private readonly newClipFactory: () => ClipFactory,
  ) {}

  observe(world: World): void {
    const wanted = this.backdropOf(world);
    this.fade = Math.max(0, this.fade - 1);
    if (this.shown && wanted !== this.shown) {
      this.before = this.shown;
      this.fade = FADE_TICKS;
    }
    this.shown = wanted;
  }

  reset(): void {
    this.shown = undefined;
    this.fade = 0;
  }

  /** Draws the stage's scenery and the back of its map, a boss's scenery over those, and the previous one fading out. */
  draw(world: World, ground: GroundPicture | undefined): void {
    const stage = (this.stage = this.backdrop(this.stageScenery(world.stage.index)));
    const front = this.backdropOf(world);
    this.front = front.scenery;
    const before = this.fade > 0 ? this.before : undefined;
    const fadingIn = before !== undefined && (before === stage || !before.opaque);
    stage.opacity = 1;
    if (front === stage || !front.opaque || fadingIn) {
      // A map's background colour takes the place of the default stars.
      if (ground?.art?.background === undefined || this.look.stages?.[world.stage.index]?.scenery)
        this.drawBackdrop(stage);
      ground?.drawBack(world);
    }
    if (front !== stage) {
      front.opacity = fadingIn ? 1 - this.fade / FADE_TICKS : 1;
      this.drawBackdrop(front);
    }
    if (before && before !== stage) {
      before.opacity = this.fade / FADE_TICKS;
      this.drawBackdrop(before);
    }
  }

  drawTitle(): void {
    const backdrop = this.backdrop(this.look.title?.scenery ?? this.stageScenery(0));
    backdrop.opacity = 1;
    this.drawBackdrop(backdrop);
  }

  /** A scenery can take tens of megabytes, so this frees the canvases of all but the stage's and the last frame's. */
  releaseHidden(): void {
    const { pages, runs } = this.frame.quads;
    for (const { page } of this.backdrops.values()) {
      if (page.canvas && page !== this.stage?.page && !pages.slice(0, runs).includes(page)) page.release();
    }
  }

  *prepare(scenery: Scenery): Steps<TexturePage[]> {
    yield* measureAhead(scenery.planes ?? []);
    return [this.backdrop(scenery).page];
  }

  stageScenery(index: number): Scenery {
    return this.look.stages?.[index]?.scenery ?? this.fallback;
  }

  private drawBackdrop(backdrop: Backdrop): void {
    this.frame.quads.usePage(backdrop.page);
    backdrop.draw(this.frame);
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
    if (!backdrop)
      this.backdrops.set(scenery, (backdrop = new Backdrop(scenery, this.newClipFactory(), this.frame.field)));
    return backdrop;
  }
}
