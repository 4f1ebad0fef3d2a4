/** The simple shapes that particles, lasers and overlays are drawn with. */
import { Rect } from '../../geometry/rect.ts';
import type { Color, Figure, Paint } from '../../look/art.ts';
import { WITH_EDITS } from '../features.ts';
import { boundsOf, paintFigures, styleOf } from './figures.ts';
import type { TexturePage } from './texture-page.ts';

/** In pixels: the size at which glows, sparks and shards are painted, and the width of a ring's line. */
export const SHAPE_SIZE = 24;
const LINE_WIDTH = 2;

/** The codes of the simple shapes in one colour. */
export interface ColorCells {
  readonly glow: number;
  readonly spark: number;
  readonly shard: number;
  /** Soft at its sides, so that it is smooth at any angle. */
  readonly ring: number;
  readonly flat: number;
}

/** The colour with another alpha, given as two hex digits. */
export function withAlpha(color: Color, alpha: string): Color {
  return (color.length < 7 ? color.replace(/\w/g, '$&$&') : color).slice(0, 7) + alpha;
}

export function addFigure(page: TexturePage, figure: Figure): number {
  return page.add({
    bounds: boundsOf([figure]),
    ...(WITH_EDITS && { recipe: figure }),
    paint: (context, density, host) => paintFigures(context, [figure], density, host),
  });
}

/** A rectangle of paint that can be stretched with no faded edge. */
export function addSwatch(page: TexturePage, bounds: Rect, paint: Paint): number {
  return page.add({
    bounds,
    seamless: true,
    ...(WITH_EDITS && { recipe: { paint } }),
    paint(context) {
      context.fillStyle = styleOf(context, paint);
      context.fillRect(bounds.left - 99, bounds.top - 99, bounds.width + 198, bounds.height + 198);
    },
  });
}

/** A pixel of even colour, from (-0.5, -1) to (0.5, 0). */
export function addFlat(page: TexturePage, color: Color): number {
  return addSwatch(page, new Rect(-0.5, -1, 0.5, 0), color);
}

/** A cell for `QuadBatch.line`: `width` pixels of colour, which fade out over `fade` more on each side. */
export function addLine(page: TexturePage, color: Color, width: number, fade: number): number {
  const half = width / 2 + fade;
  const edge = fade / half / 2;
  const clear = withAlpha(color, '00');
  const stops = [clear, [edge, color], [1 - edge, color], clear] as const;
  return addSwatch(page, new Rect(-half, -1, half, 0), { linear: [-half, 0, half, 0], stops });
}

export function addColorCells(page: TexturePage, color: Color): ColorCells {
  const radius = SHAPE_SIZE / 2;
  const stops = ['#fff', [0.25, color], [0.55, withAlpha(color, '50')], withAlpha(color, '00')] as const;
  return {
    glow: addFigure(page, { circle: radius, fill: { radial: [0, 0, radius], stops } }),
    spark: addFigure(page, {
      path: 'M0-12 1.8-7 0 12-1.8-7Z',
      fill: { linear: [0, -12, 0, 0], stops: ['#fff', color] },
    }),
    shard: addFigure(page, { path: 'M0-12 9 8-7 5Z', fill: color }),
    ring: addLine(page, color, LINE_WIDTH - 1, 1.5),
    flat: addFlat(page, color),
  };
}
