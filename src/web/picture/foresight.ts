/** Tells the painter what a scene will show next: the stage's bosses, the next stage, or from the title, the first. */
import { spritesOf } from '../../look/assets.ts';
import type { Scenery } from '../../look/effects.ts';
import type { Game } from '../../script/game.ts';
import { rulesOf } from '../../sim/compile/rules.ts';
import type { World } from '../../sim/world.ts';
import { WITH_FILES } from '../features.ts';
import { finish, type Steps } from '../loop/steps.ts';
import type { Assets, Image } from './assets.ts';
import { bossSceneries } from './coming-sceneries.ts';
import { measureAhead } from './figures.ts';
import type { FrameState } from './frame-state.ts';
import type { Cast, GameArt } from './game-art.ts';
import type { LargeCells } from './large-cells.ts';
import type { GroundPicture } from './map/ground-picture.ts';
import type { Coming, PaintingAhead } from './painting-ahead.ts';
import type { Sceneries } from './sceneries.ts';
import type { CanvasHost, TexturePage } from './texture-page.ts';

/** The parts of a scene. */
interface Parts {
  readonly game: Game;
  readonly assets: Assets;
  readonly host: CanvasHost;
  readonly frame: FrameState;
  readonly sceneries: Sceneries;
  readonly ground: GroundPicture | undefined;
  readonly largeCells: LargeCells;
  /** The art in use, or else new art for that cast. */
  artFor(cast: Cast): GameArt;
}

const TITLE = -1;

export class Foresight {
  // What the present plan was made for.
  private stage: number | undefined;
  private front: Scenery | undefined;
  private density = NaN;
  private art: GameArt | undefined;
  private readonly opening: Steps;

  constructor(private readonly parts: Parts) {
    this.opening = this.openVectors();
  }

  /** A page was painted or lost, so the plan may no longer hold. */
  invalidate(): void {
    this.stage = undefined;
  }

  /** Call it after each frame, with no world if that was the title's. */
  work(ahead: PaintingAhead, world: World | undefined): void {
    const { sceneries, frame } = this.parts;
    const stage = world ? world.stage.index : TITLE;
    if (stage === this.stage && sceneries.front === this.front && frame.playDensity === this.density)
      ahead.work(!world);
    else this.plan(ahead, world, stage);
  }

  /** Apart from `work`, since a function that makes a closure allocates at every call. */
  private plan(ahead: PaintingAhead, world: World | undefined, stage: number): void {
    const { sceneries, frame, largeCells } = this.parts;
    this.stage = stage;
    this.front = sceneries.front;
    this.density = frame.playDensity;
    if (world) finish(this.opening);
    const shown = (): TexturePage[] => [
      ...frame.quads.pages.slice(0, frame.quads.runs),
      ...(this.art?.enlarged ? [this.art.enlarged.page] : []),
    ];
    ahead.expect({ largeCells, density: this.density, coming: this.coming(world), shown });
  }

  /** Soonest first. */
  private *coming(world: World | undefined): Generator<Coming> {
    const { game, sceneries, frame } = this.parts;
    const index = world?.stage.index ?? 0;
    yield () => this.rest(frame.quads.pages.slice(0, frame.quads.runs));
    const cast = world ?? { definition: game, kinds: rulesOf(game).kinds, statuses: [{ index: 0 }] };
    yield () => this.stageAt(index, cast);
    yield () => this.objects(cast);
    const bosses = bossSceneries(game, index);
    const passed = bosses.splice(0, world && this.front ? bosses.indexOf(this.front) + 1 : 0);
    for (const scenery of bosses) yield () => sceneries.prepare(scenery);
    if (!world) return;
    const goesOn = index + 1 < (world.definition.stages?.length ?? 0) && !world.options.singleStage;
    if (goesOn) yield () => this.stageAt(index + 1, cast);
    // A boss may come back, and so may a run that is rewound.
    const later = [...(goesOn ? bossSceneries(game, index + 1).slice(0, 1) : []), ...passed.reverse()];
    for (const scenery of later) yield () => sceneries.prepare(scenery);
  }

  /** Of what is on show, the pieces that are out of sight are still to be painted. */
  private *rest(pages: TexturePage[]): Steps<TexturePage[]> {
    yield* this.opening;
    return pages;
  }

  private *stageAt(index: number, cast: Cast): Steps<TexturePage[]> {
    const { sceneries, ground } = this.parts;
    const pages = yield* sceneries.prepare(sceneries.stageScenery(index));
    const map = cast.definition.stages?.[index]?.map;
    yield;
    return [...pages, ...(map && ground ? (yield* ground.prepare(map, cast)).pages : [])];
  }

  private *objects(cast: Cast): Steps<TexturePage[]> {
    const { kinds, effects, pictures } = this.parts.game.look ?? {};
    yield* measureAhead(spritesOf({ kinds, effects, pictures }));
    this.art = this.parts.artFor(cast);
    return [this.art.page];
  }

  /** A browser lays an SVG file out when it is first drawn, in one step that may be too long for a frame in play. */
  private *openVectors(): Steps {
    const { assets, host } = this.parts;
    for (const { paintVector } of WITH_FILES ? (assets.values() as Iterable<Partial<Image>>) : []) {
      paintVector?.(host.canvas(1, 1).getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D, 1);
      yield;
    }
  }
}
