/** A sprite as a canvas of its own, for dialogue and menus. */
import { Rect } from '../../geometry/rect.ts';
import type { Appearance, Part } from '../../look/art.ts';
import type { Steps } from '../loop/steps.ts';
import type { ClipFactory } from './animation-clip.ts';
import type { CanvasHost } from './texture-page.ts';
import { flushing } from './contexts.ts';

/**
 * A clear canvas whose longest side is `pixels`, and the steps that paint on it the first frame of a sprite and of its
 * parts, as they are without focus.
 */
export function paintPortrait(
  sprite: Appearance,
  pixels: number,
  clipFactory: ClipFactory,
  host: CanvasHost,
): { canvas: HTMLCanvasElement; steps: Steps } {
  const parts = sprite.parts?.filter(({ focused }) => !focused) ?? [];
  const all: Part[] = [...parts.filter(({ behind }) => behind), sprite, ...parts.filter(({ behind }) => !behind)];
  const layers = all.map((part) => {
    const cell = clipFactory.firstCell(part);
    const [x, y] = part.at ?? [0, 0];
    // Figures that only cut out or paint over others add nothing to its extent, so a disc can frame a larger drawing.
    const draw = part.draw?.filter(({ blend }) => blend !== 'inside' && blend !== 'erase');
    const { left, top, right, bottom } = clipFactory.firstCell({ ...part, draw }).bounds;
    return { part, cell, x, y, place: new Rect(left + x, top + y, right + x, bottom + y) };
  });
  const [left, top] = (['left', 'top'] as const).map((side) => Math.min(...layers.map(({ place }) => place[side])));
  const width = Math.max(...layers.map(({ place }) => place.right)) - left;
  const height = Math.max(...layers.map(({ place }) => place.bottom)) - top;
  const density = pixels / (Math.max(width, height) || 1);
  const blank = (): CanvasRenderingContext2D =>
    host
      .canvas(Math.max(1, Math.round(width * density)), Math.max(1, Math.round(height * density)))
      .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;

  const whole = blank();
  function* paint(): Steps {
    for (const { part, cell, x, y } of layers) {
      // Each is painted alone, since a figure that erases must not cut into the others.
      const layer = blank();
      layer.setTransform(density, 0, 0, density, (x - left) * density, (y - top) * density);
      yield* flushing(layer, cell.paint(layer, density, host));
      whole.globalCompositeOperation = part.blend === 'add' ? 'lighter' : 'source-over';
      whole.drawImage(layer.canvas, 0, 0);
    }
  }
  return { canvas: whole.canvas, steps: paint() };
}
