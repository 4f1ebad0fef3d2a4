/** What painting in steps needs of a 2D context. */
import { Rect } from '../../geometry/rect.ts';
import type { Steps } from '../loop/steps.ts';

/** Has a browser paint each step at once. It would otherwise only note them, and paint them all in the last. */
export function* flushing(context: CanvasRenderingContext2D, steps: Iterable<undefined> = []): Steps {
  for (const step of steps) {
    context.getImageData(0, 0, 1, 1);
    yield step;
  }
}

/** A rectangle around all of a context's canvas and two pixels more, in the coordinates that it draws in. */
export function viewOf(context: CanvasRenderingContext2D): Rect {
  const { a, b, c, d, e, f } = context.getTransform().inverse();
  const [across, down] = [context.canvas.width / 2, context.canvas.height / 2];
  const [x, y] = [a * across + c * down + e, b * across + d * down + f];
  const wide = Math.abs(a) * (across + 2) + Math.abs(c) * (down + 2);
  const high = Math.abs(b) * (across + 2) + Math.abs(d) * (down + 2);
  return new Rect(x - wide, y - high, x + wide, y + high);
}
