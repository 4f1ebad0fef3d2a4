/** Paints and measures vector figures. */
import { Rect } from '../../geometry/rect.ts';
import type { Appearance, Figure, Paint } from '../../look/art.ts';
import { WITH_AHEAD } from '../features.ts';
import type { Steps } from '../loop/steps.ts';
import { pathPoints } from './path-points.ts';
import type { CanvasHost } from './texture-page.ts';
import { viewOf } from './contexts.ts';

const RADIANS = Math.PI / 180;
const BLENDS = { add: 'lighter', erase: 'destination-out', inside: 'source-atop' } as const;

function pathOf(figure: Figure): string {
  if ('path' in figure) return figure.path;
  if ('polygon' in figure) {
    const { polygon, mirror, at } = figure;
    // Half an outline stays open, or its stroke would run down the middle.
    const half = mirror && !at?.[0] && polygon[0][0] === 0 && polygon[polygon.length - 1][0] === 0;
    return `M${polygon.join(' ')}${half ? '' : 'Z'}`;
  }
  if ('box' in figure) {
    const [width, height] = figure.box;
    return `M${-width / 2} ${-height / 2}h${width}v${height}h${-width}Z`;
  }
  const [x, y] = 'circle' in figure ? [figure.circle, figure.circle] : figure.ellipse;
  const quarters = [`0 ${y}`, `${-x} 0`, `0 ${-y}`, `${x} 0`].map((end) => `A${x} ${y} 0 0 1 ${end}`);
  return `M${x} 0${quarters.join('')}Z`;
}

type Matrix = [number, number, number, number, number, number];

/** The transform of each reflection and copy. */
function placementsOf({ at: [x, y] = [0, 0], angle = 0, scale = 1, mirror, copies = 1 }: Figure): Matrix[] {
  const placements: Matrix[] = [];
  for (let copy = 0; copy < copies; copy++) {
    const turn = (2 * Math.PI * copy) / copies;
    for (const side of mirror ? [1, -1] : [1]) {
      const cos = scale * Math.cos(turn + side * angle * RADIANS);
      const sin = scale * Math.sin(turn + side * angle * RADIANS);
      const toX = side * x * Math.cos(turn) - y * Math.sin(turn);
      const toY = side * x * Math.sin(turn) + y * Math.cos(turn);
      placements.push([side * cos, side * sin, -sin, cos, toX, toY]);
    }
  }
  return placements;
}

/** A rectangle that holds the origin and all that the figures paint. */
export function boundsOf(figures: readonly Figure[]): Rect {
  const bounds = new Rect();
  for (const figure of figures) {
    const { left, top, right, bottom } = extentOf(figure);
    bounds.left = Math.min(bounds.left, left);
    bounds.top = Math.min(bounds.top, top);
    bounds.right = Math.max(bounds.right, right);
    bounds.bottom = Math.max(bounds.bottom, bottom);
  }
  return bounds;
}

/** Measuring is slow, and after an edit in the studio most figures are still the same objects. */
const extents = /* @__PURE__ */ new WeakMap<Figure, Rect>();

function extentOf(figure: Figure): Rect {
  const known = extents.get(figure);
  if (known) return known;
  const { stroke, width = 1, scale = 1, glow = 0 } = figure;
  const margin = (stroke ? (width * scale) / 2 : 0) + glow * 1.2;
  const points = pathPoints(pathOf(figure));
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [a, b, c, d, e, f] of placementsOf(figure)) {
    for (let i = 0; i < points.length; i++) {
      const x = a * points[i][0] + c * points[i][1] + e;
      const y = b * points[i][0] + d * points[i][1] + f;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  const extent = new Rect(left - margin, top - margin, right + margin, bottom + margin);
  extents.set(figure, extent);
  return extent;
}

/** Measures the figures of some sprites, so that `boundsOf` is quick for them. */
export function* measureAhead(sprites: readonly Appearance[]): Steps {
  for (const { draw = [], frames = [], parts = [] } of sprites) {
    for (const figure of [draw, ...frames].flat()) {
      if (extents.has(figure)) continue;
      extentOf(figure);
      yield;
    }
    yield* measureAhead(parts);
  }
}

/** Whether a figure can touch a context's canvas. A halo reaches a little beyond its figure's extent. */
function sightOf(context: CanvasRenderingContext2D): (figure: Figure) => boolean {
  const view = viewOf(context);
  return (figure) => {
    const { left, top, right, bottom } = extentOf(figure);
    const { glow = 0 } = figure;
    return left - glow < view.right && right + glow > view.left && top - glow < view.bottom && bottom + glow > view.top;
  };
}

export function styleOf(context: CanvasRenderingContext2D, paint: Paint): string | CanvasGradient {
  if (typeof paint === 'string') return paint;
  const gradient =
    'linear' in paint
      ? context.createLinearGradient(...paint.linear)
      : context.createRadialGradient(paint.radial[0], paint.radial[1], 0, ...paint.radial);
  paint.stops.forEach((stop, index, { length }) => {
    if (typeof stop === 'string') gradient.addColorStop(index / (length - 1 || 1), stop);
    else gradient.addColorStop(...stop);
  });
  return gradient;
}

function colorOf(paint: Paint = '#fff'): string {
  if (typeof paint === 'string') return paint;
  const last = paint.stops[paint.stops.length - 1];
  return typeof last === 'string' ? last : last[1];
}

export function* paintFigures(
  context: CanvasRenderingContext2D,
  figures: readonly Figure[],
  density: number,
  host: CanvasHost,
): Steps {
  for (const figure of WITH_AHEAD && host.inTiles ? figures.filter(sightOf(context)) : figures) {
    const { fill, stroke, glow, blend } = figure;
    const path = host.path(pathOf(figure));
    const placements = placementsOf(figure);
    // A copy's halo would lie over the copies before it, so those are painted again.
    const halos = glow ? (placements.length > 1 ? [glow, 0] : [glow]) : [0];
    for (const halo of halos) {
      for (const placement of placements) {
        context.save();
        context.transform(...placement);
        context.globalAlpha = figure.opacity ?? 1;
        if (blend) context.globalCompositeOperation = BLENDS[blend];
        if (halo) context.shadowColor = figure.glowColor ?? colorOf(stroke ?? fill);
        context.shadowBlur = halo * density;
        if (fill) {
          context.fillStyle = styleOf(context, fill);
          context.fill(path);
        }
        if (stroke) {
          context.strokeStyle = styleOf(context, stroke);
          context.lineWidth = figure.width ?? 1;
          context.lineCap = context.lineJoin = 'round';
          context.stroke(path);
        }
        context.restore();
        yield;
      }
    }
  }
}
