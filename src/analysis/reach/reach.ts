import type { Course } from '../course.ts';
import type { Hazard } from '../hazards/lookout.ts';
import { common, depthIn, NONE, Union, without, type Intervals } from './intervals.ts';

/** Far more than the simulation's rounding, and far less than anything that an author means. */
const SLACK = 1e-7;
const MOST_SLICES = 256;
/** With more than this in a tick, corners get less care. */
const FEW_HAZARDS = 12;
/** However large the field or slow the ship, there are no more bands than this times the fineness. */
const BANDS = 192;

/** Sums and differences of such numbers are not rounded. */
const isRound = (value: number): boolean => Number.isInteger(value * 1024) && Math.abs(value) < 1e7;

function transpose({ x0, y0, x1, y1, body, ...rest }: Hazard): Hazard {
  return { x0: y0, y0: x0, x1: y1, y1: x1, body: body.transposed(), ...rest };
}

export interface Grain {
  /** Bands that the ship crosses in a tick. */
  readonly fineness: number;
  /** The bands are columns rather than rows. */
  readonly transposed: boolean;
  /**
   * For plans: the ship flies at this share of its speed, from the middle of its band. That is nearer the truth than
   * giving it every benefit of the doubt, and proves nothing.
   */
  readonly pace?: number;
}

/**
 * A set that holds every place where an unhit ship can be, and some more. The field is cut into thin bands, each with
 * exact intervals along it. Time is cut into slices, in which the set grows by a disc and loses what hazards cover.
 */
export class Reach {
  /** Replaced, never changed, by `forward` and `backward`. */
  bands: readonly Intervals[];
  readonly transposed: boolean;
  private readonly nominal: boolean;
  private readonly fineness: number;
  private readonly whole: Intervals;
  private readonly top: number;
  private readonly bottom: number;
  private readonly height: number;
  private readonly speed: number;
  /** Touching counts, and the ship's own measures are round. */
  private readonly sharp: boolean;
  private readonly union = new Union();

  /** It starts as the whole field. */
  constructor({ area, speed, game, player }: Course, { fineness, transposed, pace }: Grain) {
    speed *= pace ?? 1;
    this.nominal = pace !== undefined;
    this.fineness = fineness;
    this.transposed = transposed;
    this.whole = transposed ? [area.top, area.bottom] : [area.left, area.right];
    [this.top, this.bottom] = transposed ? [area.left, area.right] : [area.top, area.bottom];
    this.speed = speed + SLACK / 100;
    const extent = this.bottom - this.top;
    this.height = Math.max(speed + SLACK, extent / BANDS) / fineness;
    const { simple, shapeX, shapeY, halfWidth, halfHeight } = player.kind.outline;
    this.sharp = game.edges !== 'overlap' && simple && [shapeX, shapeY, halfWidth, halfHeight].every(isRound);
    this.bands = new Array<Intervals>(Math.floor(extent / this.height) + 1).fill(this.whole);
  }

  get empty(): boolean {
    return this.bands.every((band) => band === NONE);
  }

  /** Makes it one place. */
  narrowTo(x: number, y: number): void {
    const along = this.transposed ? y : x;
    const own = this.bandAt(this.transposed ? x : y);
    this.bands = this.bands.map((_, i) => (i === own ? [along, along] : NONE));
  }

  /** The intervals of the band through a place, in this or an earlier value of `bands`. */
  through(bands: readonly Intervals[], x: number, y: number): Intervals {
    return bands[this.bandAt(this.transposed ? x : y)];
  }

  /** About how far a place is inside the set, up to `most`; less than 0 if it is outside. */
  depth(bands: readonly Intervals[], x: number, y: number, most: number): number {
    const [along, across] = this.transposed ? [y, x] : [x, y];
    const at = (offset: number): number => depthIn(bands[this.bandAt(across + offset)], along, this.whole);
    let depth = Math.min(most, at(0));
    for (let offset = this.height; offset < depth; offset *= 1.6) {
      depth = Math.min(depth, Math.max(offset, Math.min(at(offset), at(-offset))));
    }
    return depth;
  }

  /** From the places at a tick's start to those at its end. */
  forward(hazards: readonly Hazard[]): void {
    this.pass(hazards, false);
  }

  /** From the places that are wanted at a tick's end to those at its start that lead there. */
  backward(hazards: readonly Hazard[]): void {
    this.pass(hazards, true);
  }

  private pass(all: readonly Hazard[], backward: boolean): void {
    const hazards = this.transposed ? all.map(transpose) : all;
    const slices = this.slicesFor(hazards);
    const before = backward ? this.cut([...this.bands], hazards, 1) : this.bands;
    let bands = this.grown(before, this.speed, this.nominal);
    if (slices > 1) {
      const near = this.bandsNear(hazards, this.speed);
      const sources = this.bandsNear(hazards, 2 * this.speed + this.height);
      let sliced: readonly Intervals[] = before.map((band, i) => (sources[i] ? band : NONE));
      for (let slice = 1; slice <= slices; slice++) {
        const grown = this.grown(sliced, this.speed / slices, false);
        sliced = slice === slices ? grown : this.cut(grown, hazards, (backward ? slices - slice : slice) / slices);
      }
      // Each slice gives the ship one band too many, which one step for the whole tick does only once.
      bands = bands.map((band, i) => (near[i] ? common(band, sliced[i]) : band));
    }
    this.bands = backward ? bands : this.cut(bands, hazards, 1);
  }

  private bandAt(y: number): number {
    return Math.max(0, Math.min(this.bands.length - 1, Math.floor((y - this.top) / this.height)));
  }

  private bandsNear(hazards: readonly Hazard[], distance: number): Uint8Array {
    const near = new Uint8Array(this.bands.length);
    for (const { y0, y1, body } of hazards) {
      const reach = body.halfHeight + distance;
      near.fill(1, this.bandAt(Math.min(y0, y1) - reach), this.bandAt(Math.max(y0, y1) + reach) + 1);
    }
    return near;
  }

  /** Enough that the ship can't jump a hazard from one slice to the next, and more so that it cuts corners less. */
  private slicesFor(hazards: readonly Hazard[]): number {
    const affordable = (this.fineness * FEW_HAZARDS) / hazards.length;
    let needed = 0;
    for (const { x0, y0, x1, y1, body, exact } of hazards) {
      if (exact !== 'throughout' || body.thickness < this.height) continue;
      const closing = this.speed + Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
      const corners = Math.min(this.fineness, affordable, closing / (2 * this.height));
      needed = Math.max(needed, corners, closing / (1.6 * body.thickness - this.height));
    }
    let slices = 1;
    while (slices < needed && slices < MOST_SLICES) slices *= 2;
    return slices;
  }

  private grown(bands: readonly Intervals[], distance: number, nominal: boolean): Intervals[] {
    const { whole, height, union } = this;
    const span = Math.ceil(distance / height);
    // Places that are two bands apart differ by at least the height of one.
    const widenings = Array.from({ length: span + 1 }, (_, apart) => {
      const rise = (nominal ? apart : Math.max(0, apart - 1)) * height;
      return Math.sqrt(Math.max(0, distance * distance - rise * rise));
    });
    const grown = bands.slice();
    // The band from which on the nearest that is not empty lies.
    let next = 0;
    for (let i = 0; i < bands.length; i++) {
      if (bands[i] === whole) continue;
      while (next < i - span || (next < bands.length && bands[next] === NONE)) next++;
      const last = Math.min(bands.length - 1, i + span);
      if (next > last) continue;
      union.add(bands[i], distance);
      for (let j = next; j <= last; j++) if (j !== i) union.add(bands[j], widenings[Math.abs(i - j)]);
      grown[i] = union.take(whole);
    }
    return grown;
  }

  /** Takes out of `bands` what hazards cover over a band's whole height, at a moment of the tick. */
  private cut(bands: Intervals[], hazards: readonly Hazard[], moment: number): Intervals[] {
    const { top, bottom, height } = this;
    for (const { x0, y0, x1, y1, body, exact } of hazards) {
      if (moment < 1 && exact !== 'throughout') continue;
      const x = x1 - (x1 - x0) * (1 - moment);
      const y = y1 - (y1 - y0) * (1 - moment);
      // Between boxes at round places the simulation finds a mere touch without fail, so no doubt is left to the ship.
      const sharp = this.sharp && body.upright && body.radius === 0;
      const slackX = sharp && x0 === x1 && isRound(x) && isRound(body.halfWidth) ? 0 : SLACK;
      const slackY = sharp && moment === 1 && isRound(y) && isRound(body.halfHeight) ? 0 : SLACK;
      const last = this.bandAt(y + body.halfHeight);
      for (let i = this.bandAt(y - body.halfHeight); i <= last; i++) {
        const band = bands[i];
        if (band === NONE || band[0] > x + body.halfWidth || band[band.length - 1] < x - body.halfWidth) continue;
        const upper = top + i * height - y - slackY;
        const lower = Math.min(bottom, top + (i + 1) * height) - y + slackY;
        const from = x - Math.min(body.right(-upper), body.right(-lower)) + slackX;
        const to = x + Math.min(body.right(upper), body.right(lower)) - slackX;
        if (from <= to) bands[i] = without(band, from, to);
      }
    }
    return bands;
  }
}
