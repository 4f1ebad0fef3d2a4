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
