import type { Pair } from '../../sim/definition/game.ts';
import { Quads } from './quads.ts';
import type { PictureSettings } from './types.ts';

/** No shake is larger, so the scenery reaches this far beyond the field. */
export const MOST_SHAKE = 16;

/** What all parts of the picture share while one frame is put together. */
export class Frame {
  readonly quads = new Quads();
  readonly settings: PictureSettings = { hitBoxes: false, reducedFlashing: false, shapes: false };
  field: Pair = [1, 1];
  /** Within the last tick, from 0 to 1. */
  moment = 0.5;
  /** The same as an argument. A field that has held `undefined` keeps a number boxed, so passing it allocates nothing. */
  boxedMoment: number | undefined = undefined;
  /** Ticks by which the scenery has scrolled: in all, and on the stage's own clock. */
  time = 0.5;
  stageTime = 0.5;

  /** Covers the field with an ink's `flat` cell, at the pen's opacity. */
  wash(code: number): void {
    const { quads, field } = this;
    quads.x = field[0] / 2;
    quads.y = field[1] + MOST_SHAKE;
    quads.angle = 0;
    quads.scaleX = field[0] + 2 * MOST_SHAKE;
    quads.scaleY = field[1] + 2 * MOST_SHAKE;
    quads.put(code);
  }
}
