import type { Pair } from '../../sim/definition/kind.ts';
import type { Entity } from '../../sim/entity.ts';
import { el } from '../../web/screen/dom.ts';
import type { Screen } from '../../web/screen/screen.ts';
import { tracePaths, type Path } from '../run/paths.ts';
import { pick } from '../run/pick.ts';
import type { Studio } from '../studio.ts';
import { changeDetector, contextOf } from './canvas.ts';
import { paintDanger, paintRoute } from './dodge-paint.ts';
import { paintMap, paintPointer } from './ground-paint.ts';
import { paintObject } from './object-paint.ts';
import { COLOURS } from './palette.ts';
import type { Widget } from './widgets.ts';

/** CSS pixels by which a click may miss. */
const TOLERANCE = 10;
/** Tracing paths plays the run both ways, so it waits this many times its own duration before the next. */
const TRACE_SHARE = 5;
/** A longer move in one stride is a wrap or a teleport, and is not drawn. */
const JUMP_SHARE = 0.4;

/** Each type's colour and width. */
const STROKES: Record<Path['type'], readonly [string, number]> = {
  shot: ['#ffffff80', 1],
  enemy: [COLOURS.warm, 1.5],
  player: [COLOURS.good, 1.5],
  chosen: [COLOURS.accent, 2],
};

type Context = CanvasRenderingContext2D;

/** The past is dotted, and the future a line. `pixel` is a CSS pixel's length on the field. */
function paintPaths(context: Context, paths: readonly Path[], now: number, pixel: number, jump: number): void {
  for (const [type, [colour, width]] of Object.entries(STROKES)) {
    const [past, future] = [new Path2D(), new Path2D()];
    for (const { points } of paths.filter((path) => path.type === type)) {
      let line: Path2D | undefined;
      for (let i = 3; i < points.length; i += 3) {
        const [fromX, fromY, tick, x, y] = points.slice(i - 2, i + 3);
        const next = Math.hypot(x - fromX, y - fromY) > jump ? undefined : tick <= now ? past : future;
        if (next !== line) next?.moveTo(fromX, fromY);
        (line = next)?.lineTo(x, y);
      }
    }
    Object.assign(context, { strokeStyle: colour, lineWidth: width * pixel });
    context.setLineDash([2 * pixel, 3 * pixel]);
    context.stroke(past);
    context.setLineDash([]);
    context.stroke(future);
  }
}

/** The canvas over the field: paths, the route and danger map, the stage's map, and the chosen object. A click chooses one. */
export class Overlay implements Widget {
  readonly element = el('canvas', 'st-overlay');
  private paths: readonly Path[] = [];
  private nextTrace = 0;
  private hovered: number | undefined;
  /** Its place on the field. */
  private pointer: Pair | undefined;
  private readonly subjectChanged = changeDetector();
  private readonly timeChanged = changeDetector();
  private readonly changed = changeDetector();

  constructor(
    private readonly studio: Studio,
    private readonly screen: Pick<Screen, 'fit'>,
  ) {
    const { element } = this;
    element.onpointerdown = (event) => {
      if (event.button !== 0 || (event.pointerType === 'touch' && !studio.playhead.paused)) return;
      if (event.pointerType === 'mouse' && studio.playhead.flight.hasMouse) return;
      this.pointer = this.placeOf(event);
      const object = this.objectAt(event);
      if (object) studio.playhead.setPaused(true);
      studio.choose(object && { id: object.id, kind: object.kind });
    };
    element.onpointermove = (event) => {
      this.pointer = this.placeOf(event);
      this.hovered = studio.playhead.paused ? this.objectAt(event)?.id : undefined;
    };
    element.onpointerleave = ({ pointerType }) => {
      this.hovered = undefined;
      // A finger leaves as it lifts, and only then can the author see what was beneath it.
      if (pointerType !== 'touch') this.pointer = undefined;
    };
  }

  update(): void {
    const { playhead, search, chosenObject } = this.studio;
    const { world, game } = playhead.run;
    const { fit } = this.screen;
    this.trace(chosenObject?.id);
    const hovered = playhead.paused && this.hovered !== undefined ? (world.find(this.hovered) ?? undefined) : undefined;
    const [route, map] = [search.wanted.route, search.wanted.map].map((on) => (on ? search.result?.trace : undefined));
    const ground = this.studio.terrain ? (world.map ?? undefined) : undefined;
    const pointer = playhead.paused && world.sim.ground !== undefined ? this.pointer : undefined;
    const moving = chosenObject ?? hovered ?? route ?? ground ?? pointer ?? this.paths[0];
    const shown = [this.paths, chosenObject?.id, hovered?.id, route, map, ground, pointer];
    if (!this.changed(fit, world, moving && world.tick, ...shown)) return;

    // Chromium sometimes goes on showing a canvas that has been cleared and nothing more, but not one that is resized.
    if (!moving && !map) this.element.width = 0;
    const [width, height] = game.field;
    const pixel = width / fit.width;
    const context = contextOf(this.element, fit.width, fit.height, width);
    context.clearRect(0, 0, width, height);
    if (map) paintDanger(context, map);
    if (ground) paintMap(context, world, pixel);
    paintPaths(context, this.paths, world.tick, pixel, JUMP_SHARE * Math.min(width, height));
    if (route) paintRoute(context, route, world.tick, pixel);
    if (hovered) paintObject(context, hovered, '#fff', pixel);
    if (chosenObject) paintObject(context, chosenObject, COLOURS.accent, pixel);
    if (pointer) paintPointer(context, world, pointer, pixel);
  }

  private trace(chosen: number | undefined): void {
    const { playhead, paths: everything } = this.studio;
    const { run } = playhead;
    const fresh = this.subjectChanged(run, chosen, everything);
    if (!everything && chosen === undefined) return void (fresh && (this.paths = []));
    const start = performance.now();
    if ((start < this.nextTrace && !fresh) || !(this.timeChanged(run.world.tick, run.track.idle) || fresh)) return;
    this.paths = tracePaths(run, chosen, everything);
    this.nextTrace = start + TRACE_SHARE * (performance.now() - start);
  }

  /** A CSS pixel's length on the field. */
  private get pixel(): number {
    return this.studio.playhead.run.game.field[0] / this.element.getBoundingClientRect().width;
  }

  private placeOf({ clientX, clientY }: PointerEvent): Pair {
    const { left, top } = this.element.getBoundingClientRect();
    return [(clientX - left) * this.pixel, (clientY - top) * this.pixel];
  }

  private objectAt(event: PointerEvent): Entity | undefined {
    return pick(this.studio.world, ...this.placeOf(event), TOLERANCE * this.pixel);
  }
}
