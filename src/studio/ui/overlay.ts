import type { Entity } from '../../sim/entity.ts';
import { el } from '../../web/screen/dom.ts';
import type { Screen } from '../../web/screen/screen.ts';
import { tracePaths, type Path } from '../run/paths.ts';
import { pick } from '../run/pick.ts';
import type { Studio } from '../studio.ts';
import { changeDetector, penOf } from './canvas.ts';
import { paintDanger, paintRoute } from './dodge-paint.ts';
import { INK } from './palette.ts';
import type { Widget } from './widgets.ts';

/** CSS pixels by which a click may miss. */
const TOLERANCE = 10;
/** Tracing paths plays the run both ways, and may take one part in this many of the time. */
const TRACE_SHARE = 5;
/** A longer move in one stride is a wrap or a teleport, and is not drawn. */
const JUMP_SHARE = 0.4;

/** Each type's colour and width. */
const STROKES: Record<Path['type'], readonly [string, number]> = {
  shot: ['#ffffff80', 1],
  enemy: [INK.warm, 1.5],
  player: [INK.good, 1.5],
  chosen: [INK.accent, 2],
};

type Pen = CanvasRenderingContext2D;

/** The past is dotted, and the future a line. `pixel` is a CSS pixel's length on the field. */
function paintPaths(pen: Pen, paths: readonly Path[], now: number, pixel: number, jump: number): void {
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
    Object.assign(pen, { strokeStyle: colour, lineWidth: width * pixel });
    pen.setLineDash([2 * pixel, 3 * pixel]);
    pen.stroke(past);
    pen.setLineDash([]);
    pen.stroke(future);
  }
}

function paintFrame(pen: Pen, object: Entity, colour: string, pixel: number): void {
  const { left, top, right, bottom } = object.spriteRect().inflate(4 * pixel, 4 * pixel);
  for (const [strokeStyle, width] of [
    ['#000', 4],
    [colour, 2],
  ] as const) {
    Object.assign(pen, { strokeStyle, lineWidth: width * pixel });
    pen.strokeRect(left, top, right - left, bottom - top);
  }
}

/** The canvas over the field: paths, the route and map, and the chosen object. A click on it chooses one. */
export class Overlay implements Widget {
  readonly element = el('canvas', 'st-overlay');
  private paths: readonly Path[] = [];
  private nextTrace = 0;
  private hovered: number | undefined;
  private readonly subjectChanged = changeDetector();
  private readonly timeChanged = changeDetector();
  private readonly changed = changeDetector();

  constructor(
    private readonly studio: Studio,
    private readonly screen: Pick<Screen, 'fit'>,
  ) {
    const { element } = this;
    element.onpointerdown = (event) => {
      if (event.button !== 0 || (event.pointerType === 'touch' && !studio.deck.paused)) return;
      const object = this.objectAt(event);
      if (object) studio.deck.setPaused(true);
      studio.choose(object && { id: object.id, kind: object.kind });
    };
    element.onpointermove = (event) => (this.hovered = studio.deck.paused ? this.objectAt(event)?.id : undefined);
    element.onpointerleave = () => (this.hovered = undefined);
  }

  update(): void {
    const { deck, dodge, chosenObject } = this.studio;
    const { world, game } = deck.take;
    const { fit } = this.screen;
    this.trace(chosenObject?.id);
    const hovered = deck.paused && this.hovered !== undefined ? (world.find(this.hovered) ?? undefined) : undefined;
    const [route, map] = [dodge.wanted.route, dodge.wanted.map].map((on) => (on ? dodge.result?.trace : undefined));
    const moving = chosenObject ?? hovered ?? route ?? this.paths[0];
    if (!this.changed(fit, world, moving && world.tick, this.paths, chosenObject?.id, hovered?.id, route, map)) return;

    const [width, height] = game.field;
    const pixel = width / fit.width;
    const pen = penOf(this.element, fit.width, fit.height, width);
    pen.clearRect(0, 0, width, height);
    if (map) paintDanger(pen, map);
    paintPaths(pen, this.paths, world.tick, pixel, JUMP_SHARE * Math.min(width, height));
    if (route) paintRoute(pen, route, world.tick, pixel);
    if (hovered) paintFrame(pen, hovered, '#fff', pixel);
    if (chosenObject) paintFrame(pen, chosenObject, INK.accent, pixel);
  }

  private trace(chosen: number | undefined): void {
    const { deck, paths: everything } = this.studio;
    const { take } = deck;
    const fresh = this.subjectChanged(take, chosen, everything);
    if (!everything && chosen === undefined) return void (fresh && (this.paths = []));
    const start = performance.now();
    if ((start < this.nextTrace && !fresh) || !(this.timeChanged(take.world.tick, take.tape.rest) || fresh)) return;
    this.paths = tracePaths(take, chosen, everything);
    this.nextTrace = start + TRACE_SHARE * (performance.now() - start);
  }

  private objectAt({ clientX, clientY }: PointerEvent): Entity | undefined {
    const { world, game } = this.studio.deck.take;
    const { left, top, width } = this.element.getBoundingClientRect();
    const pixel = game.field[0] / width;
    return pick(world, (clientX - left) * pixel, (clientY - top) * pixel, TOLERANCE * pixel);
  }
}
