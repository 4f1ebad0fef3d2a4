/** Scrolling backgrounds. They depend only on the time and the camera, so they need no catching up after a seek. */
import { Rect } from '../../geometry/rect.ts';
import type { Plane, Scenery } from '../../look/effects.ts';
import { warn } from '../../sim/base/warnings.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import { WITH_GROUND } from '../features.ts';
import { codeAt, type AnimationClip, type ClipFactory } from './animation-clip.ts';
import { MAX_SHAKE, type FrameState } from './frame-state.ts';
import { noise } from './noise.ts';
import { addSwatch } from './primitives.ts';
import type { TexturePage } from './texture-page.ts';

const SKY_STEPS = 128;
const MAX_TILES = 200;

/** A plane with its defaults filled in. */
class PlacedPlane {
  readonly clip: AnimationClip;
  readonly at: Pair;
  readonly velocity: Pair;
  readonly scale: Pair;
  readonly angle: Pair;
  /** How far a scattered copy reaches from its centre. */
  readonly reach: number;
  /** How far the camera has moved it, across and down. */
  private readonly shift = new Float64Array(2);

  constructor(
    readonly plane: Plane,
    readonly seed: number,
    clipFactory: ClipFactory,
    field: Pair,
  ) {
    const { at, velocity, scatter, tile, spin } = plane;
    this.at = at ?? [field[0] / 2, field[1] / 2];
    this.velocity = velocity ?? [0, 0];
    this.scale = scatter?.scale ?? [1, 1];
    this.angle = scatter?.angle ?? [0, 0];
    const shrinks = this.scale[0] < this.scale[1] / 4;
    this.clip = clipFactory.add(plane, { tile, scale: this.scale[1], shrinks, staysSharp: true });
    const { left, top, right, bottom } = this.clip.bounds;
    const across = tile !== 'y' && (right - left) * MAX_TILES < field[0];
    const down = tile !== 'x' && (bottom - top) * MAX_TILES < field[1];
    if (tile && !scatter && (across || down))
      warn(`a tile repeats ${MAX_TILES} times at most, which does not cover the field; make it larger`, plane.image);
    const [x, y] = [Math.max(-left, right), Math.max(-top, bottom)];
    this.reach = MAX_SHAKE + (spin || scatter?.angle ? Math.hypot(x, y) : Math.max(x, y));
  }

  draw(frame: FrameState): void {
    const { quads } = frame;
    const { clip, at, velocity, shift } = this;
    const { parallax } = this.plane;
    if (WITH_GROUND && parallax) {
      shift[0] = -parallax[0] * frame.cameraX;
      shift[1] = -parallax[1] * frame.cameraY;
    }
    quads.angle = 0;
    quads.scaleX = quads.scaleY = 1;
    if (this.plane.scatter) return this.drawScatter(frame);
    if (this.plane.tile) return this.drawTiles(frame);
    quads.x = at[0] + shift[0] + velocity[0] * frame.stageTime;
    quads.y = at[1] + shift[1] + velocity[1] * frame.stageTime;
    quads.angle = clip.spin * frame.time;
    quads.put(codeAt(clip, Math.floor(frame.time)));
  }

  private drawTiles({ quads, field, time }: FrameState): void {
    const { clip, at, velocity, shift, plane } = this;
    const width = clip.bounds.right - clip.bounds.left;
    const height = clip.bounds.bottom - clip.bounds.top;
    let x = at[0] + shift[0] + velocity[0] * time;
    let y = at[1] + shift[1] + velocity[1] * time;
    let columns = 1;
    let rows = 1;
    if (plane.tile !== 'y') {
      x -= Math.ceil((x - width / 2 + MAX_SHAKE) / width) * width;
      columns = Math.min(MAX_TILES, (field[0] + MAX_SHAKE - x) / width + 0.5);
    }
    if (plane.tile !== 'x') {
      y -= Math.ceil((y - height / 2 + MAX_SHAKE) / height) * height;
      rows = Math.min(MAX_TILES, (field[1] + MAX_SHAKE - y) / height + 0.5);
    }
    const code = codeAt(clip, Math.floor(time));
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        quads.x = x + column * width;
        quads.y = y + row * height;
        quads.put(code);
      }
    }
  }

  private drawScatter({ quads, field, time }: FrameState): void {
    const { clip, velocity, scale, angle, reach, seed, shift } = this;
    const { count, band, sway = 0, variants } = this.plane.scatter as NonNullable<Plane['scatter']>;
    const motion = this.plane.velocity ?? this.plane.parallax ?? velocity;
    const along = Math.abs(motion[0]) > Math.abs(motion[1]) ? 0 : 1;
    const length = field[along] + 2 * reach;
    const breadth = field[1 - along] + 2 * reach;
    const first = band ? band[0] : 0;
    const last = band ? band[1] : field[1 - along];
    for (let copy = 0; copy < count; copy++) {
      // Smaller copies are drawn first, so that they are behind.
      const size = scale[0] + ((scale[1] - scale[0]) * (copy + 0.5)) / count;
      const pace = (size * 2) / (scale[0] + scale[1]);
      const onward = (velocity[along] * time + shift[along]) * pace;
      const aside = (velocity[1 - along] * time + shift[1 - along]) * pace;
      const far = ((copy * 0.618034 + noise(seed, copy, -1) / count) % 1) * length + onward;
      const lap = Math.floor(far / length);
      const placement = noise(seed, copy, 2 * lap);
      const variation = noise(seed, copy, 2 * lap + 1);
      const wide = first + (last - first) * placement + reach + aside;
      const u = far - lap * length - reach;
      const v = wide - Math.floor(wide / breadth) * breadth - reach + sway * Math.sin(time / 50 + variation * 99);
      quads.x = along ? v : u;
      quads.y = along ? u : v;
      quads.angle = angle[0] + (angle[1] - angle[0]) * variation + clip.spin * time * (0.5 + placement);
      quads.scaleX = quads.scaleY = size / scale[1];
      const phase = Math.floor(variation * 9973);
      quads.put(variants ? clip.frames[phase % clip.frames.length] : codeAt(clip, Math.floor(time) + phase));
    }
  }
}

/** One scenery. It has its own texture page, so that only visible sceneries need to be painted. */
export class Backdrop {
  readonly page: TexturePage;
  /** From 0 to 1. */
  opacity = 0.5;
  /** Nothing behind it shows through. */
  readonly opaque: boolean;
  private readonly sky: number | undefined;
  private readonly planes: PlacedPlane[];

  constructor(
    readonly scenery: Scenery,
    clipFactory: ClipFactory,
    field: Pair,
  ) {
    const { sky = [], planes = [] } = scenery;
    const stops = typeof sky === 'string' ? [sky] : sky;
    this.page = clipFactory.page;
    this.opaque =
      stops.length > 0 && stops.every((stop) => [4, 7].includes((typeof stop === 'string' ? stop : stop[1]).length));
    const paint = { linear: [0, 0, 0, SKY_STEPS], stops } as const;
    this.sky = stops.length ? addSwatch(this.page, new Rect(0, 0, 1, SKY_STEPS), paint) : undefined;
    this.planes = planes.map(
      (plane, index) => new PlacedPlane(plane, plane.scatter?.seed ?? index, clipFactory, field),
    );
  }

  draw(frame: FrameState): void {
    const { quads, field } = frame;
    quads.angle = 0;
    quads.opacity = this.opacity;
    quads.x = quads.y = -MAX_SHAKE;
    quads.scaleX = field[0] + 2 * MAX_SHAKE;
    quads.scaleY = (field[1] + 2 * MAX_SHAKE) / SKY_STEPS;
    if (this.sky !== undefined) quads.put(this.sky);
    for (let i = 0; i < this.planes.length; i++) this.planes[i].draw(frame);
  }
}
