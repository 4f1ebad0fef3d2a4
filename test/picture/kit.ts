/** What the picture and sound tests can reach inside the page, as `kit`. */
import type { Picture } from '../../src/web/picture/types.ts';

export { Button, World } from 'hantei';
export { default as classic } from '../../games/classic/index.ts';
export { createPicture } from '../../src/web/picture/picture.ts';

/** What was just drawn, as RGBA. WebGL keeps it only until the script yields. */
export function pixels({ canvas }: Picture) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true })!;
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, canvas.width, canvas.height).data;
}

/** The mean difference of two pictures' channels, from 0 to 255. */
export function difference(a: Uint8ClampedArray, b: Uint8ClampedArray) {
  return a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;
}

/** Counts a picture's painting by its clips, of which each cell takes one. */
export function watchPainting({ canvas }: Picture) {
  const { prototype } = CanvasRenderingContext2D;
  const clip = Reflect.get(prototype, 'clip') as () => void;
  let [clips, beforeDrawn] = [0, 0];
  prototype.clip = function () {
    clips++;
    clip.call(this);
  };
  // A frame begins to be put on the canvas with one of these. What is painted after that is for later frames.
  const context = canvas.getContext('webgl2') ?? canvas.getContext('2d')!;
  const name = 'clear' in context ? 'clear' : 'fillRect';
  const begin = Reflect.get(context, name) as () => void;
  Reflect.set(context, name, (...values: []) => ((beforeDrawn = clips), begin.apply(context, values)));
  return {
    /** The cells that the frame had to wait for. */
    during(draw: () => void) {
      clips = 0;
      draw();
      return beforeDrawn;
    },
    /** Draws frames until a few in a row have not read the clock, as every slice of work does. It stands still. */
    untilIdle(draw: () => void) {
      const now = performance.now.bind(performance);
      let quiet = 0;
      performance.now = () => (quiet = 0);
      while (quiet++ < 3) draw();
      performance.now = now;
    },
  };
}
