import type { Pair } from '../../sim/definition/kind.ts';
import type { Layer, Pose } from '../../sim/definition/views.ts';
import { WITH_GROUND } from '../features.ts';
import { QuadBatch, WHITE } from './quad-batch.ts';
import type { PictureSettings } from './types.ts';

/** In pixels. Scenery is drawn this far beyond the field, so that shaking shows no edge. */
export const MAX_SHAKE = 16;

/** For `Layer.pose` to fill in. Its numbers start as fractions, so that V8 never has to change how it stores them. */
export function blankPose(): Required<Pose> {
  return {
    x: 0.5,
    y: 0.5,
    angle: 0.5,
    mirrored: false,
    harmless: false,
    scale: 0.5,
    opacity: 0.5,
    tint: WHITE,
    frame: 0.5,
    length: 0.5,
  };
}

/** The state that all parts of the picture share while one frame is built. */
export class FrameState {
  readonly quads = new QuadBatch();
  readonly settings: Required<PictureSettings> = {
    hitBoxes: false,
    solid: false,
    reducedFlashing: false,
    shapes: false,
    dim: 0,
    language: 'en',
  };
  field: Pair = [1, 1];
  /** Device pixels for each field pixel. */
  density = 0.5;
  /** The same downwards, which differs a little because the canvas has whole pixels. */
  densityDown = 0.5;
  /** What `density` is in play. Behind the title it is greater. */
  playDensity = 0.5;
  /** The part of the field that the canvas shows, if not all. */
  crop: { readonly left: number; readonly top: number; readonly size: Pair } | undefined;
  /** The camera at this moment, as if it had never looped. */
  cameraX = 0.5;
  cameraY = 0.5;
  /** How far the map was moved to put it on whole pixels. What rides it is moved as far. */
  groundX = 0.5;
  groundY = 0.5;
  /** How far the camera has yet to go in the last tick, and that tick's number. */
  aheadX = 0.5;
  aheadY = 0.5;
  lastTick = 0;
  /** The time within the last tick, from 0 to 1. */
  moment = 0.5;
  /**
   * `moment` again, to pass as an argument. V8 keeps a number boxed in a field that has held `undefined`, so passing
   * this copy allocates nothing.
   */
  boxedMoment: number | undefined = undefined;
  /** Ticks by which the scenery has scrolled: since the run began, and on the stage's own clock. */
  time = 0.5;
  stageTime = 0.5;

  /** Fills in where an object is drawn in this frame. */
  pose(layer: Layer, slot: number, pose: Required<Pose>): void {
    layer.pose(slot, this.boxedMoment as number, pose);
    if (!WITH_GROUND || !layer.rides(slot)) return;
    // A new object is not interpolated, but the ground beneath it is.
    const isNew = layer.born[slot] >= this.lastTick;
    pose.x += this.groundX + (isNew ? this.aheadX : 0);
    pose.y += this.groundY + (isNew ? this.aheadY : 0);
  }

  /** Covers the field with a colour's `flat` cell, at the batch's current opacity. */
  fillField(code: number): void {
    const { quads, field } = this;
    quads.x = field[0] / 2;
    quads.y = field[1] + MAX_SHAKE;
    quads.angle = 0;
    quads.scaleX = field[0] + 2 * MAX_SHAKE;
    quads.scaleY = field[1] + 2 * MAX_SHAKE;
    quads.put(code);
  }
}
