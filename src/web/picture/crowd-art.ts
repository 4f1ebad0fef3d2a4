/** What the shader needs to know of each kind to draw its objects by itself. */
import type { Steps } from '../../sim/kernel/packing.ts';
import type { AnimationClip } from './animation-clip.ts';
import type { ArtPart, KindArt } from './kind-art.ts';
import { CELL } from './quad-batch.ts';
import type { TexturePage } from './texture-page.ts';

/** The first word of an object's *look*. Its low bits are the index of its first part's texel in `CrowdArt.table`. */
export const enum LookBit {
  Texel = 0x3ffff,
  /** The number of its parts, in four bits. With none, the shader does not draw it. */
  PartsShift = 18,
  MostParts = 15,
  Turns = 1 << 22,
  Mirrored = 1 << 23,
  /** The index of its pass, in the top eight bits. */
  PassShift = 24,
}

/** The last word of a look is its scale as a float, with these bits given over to one more than its own frame. */
export const FRAME_BITS = 0xfff;

/** Added to the first word of a part. */
export const enum PartBit {
  /** An object's own `frame` picks its code. */
  Body = 1 << 18,
  /** It is not centred on the object's position. */
  Offset = 1 << 19,
}

export interface CrowdArt {
  /** By kind: the first word of its objects' looks. */
  readonly looks: Int32Array;
  /** By kind: the greatest scale at which an object too far away to have a place is surely out of sight. */
  readonly mostScale: Float32Array;
  /** See `Pack.Facings`. */
  readonly facings: Uint8Array;
  /**
   * Texels of four words. A part has two: its timeline's texel, its length, the age at which it stops (or the code, if
   * the length is 1) and its spin in 2^32ths of a turn; then, as floats, its offset and the sprite's centre. A timeline
   * has a texel for each tick, and then one for each frame.
   */
  readonly table: Int32Array;
  /** The page's list when this was made. */
  readonly large: TexturePage['large'];
}

/** In ticks. */
const LONGEST_TIMELINE = 4096;

const bitsOf = (numbers: number[]): Int32Array => new Int32Array(Float32Array.from(numbers).buffer);
const codesOf = ({ timeline, frames }: AnimationClip): number[] => [...timeline, ...frames];

export function buildCrowdArt(
  artByKind: readonly KindArt[],
  passes: readonly number[],
  { large }: TexturePage,
  { margin }: Steps,
): CrowdArt {
  const words: number[] = [];
  const mostScale = new Float32Array(artByKind.length);
  const fits = ({ clip, focused, unfocused }: ArtPart): boolean =>
    focused &&
    unfocused &&
    Math.abs(clip.spin) < 180 &&
    clip.timeline.length < LONGEST_TIMELINE &&
    !clip.frames.some((code) => large[code & CELL]);
  const looks = Int32Array.from(artByKind, ({ kind, parts, body, bank, turns, centreX, centreY }, index) => {
    const pass = passes[index];
    const first = words.length / 4;
    const fitting = body && bank !== 'frames' && parts.length <= LookBit.MostParts && parts.every(fits);
    if (!fitting || first > LookBit.Texel / 2 || pass > 255) return pass << LookBit.PassShift;
    let timeline = first + 2 * parts.length;
    let reach = 0;
    for (const part of parts) {
      const { clip, x, y } = part;
      const { length } = clip.timeline;
      const bits = (part === body ? PartBit.Body : 0) | (x || y || centreX || centreY ? PartBit.Offset : 0);
      words.push(timeline | bits, length, length > 1 ? clip.end : clip.frames[0], (clip.spin / 360) * 2 ** 32);
      words.push(...bitsOf([x, y, centreX, centreY]));
      timeline += codesOf(clip).length;
      reach = Math.max(reach, Math.hypot(x, y) + clip.reach);
    }
    for (const { clip } of parts) for (const code of codesOf(clip)) words.push(code, 0, 0, 0);
    // The other half of the margin is for the way that it made in the tick, and the screen's shaking.
    mostScale[index] = (margin / 2 - Math.hypot(centreX, centreY)) / reach;
    const turning = turns || kind.turns ? LookBit.Turns : 0;
    return first | (parts.length << LookBit.PartsShift) | turning | (pass << LookBit.PassShift);
  });
  const facings = Uint8Array.from(artByKind, ({ kind, turns }) => +kind.turns + 2 * +turns);
  return { looks, facings, mostScale, table: Int32Array.from(words), large };
}
