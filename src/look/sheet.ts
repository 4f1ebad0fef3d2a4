/** Finds a sprite's frames in its image: the whole of it, a grid, or an Aseprite or TexturePacker atlas. */
import { HanteiError, unknownName } from '../sim/errors.ts';
import type { Sprite } from './art.ts';

interface Area {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

/** A frame as both tools write it. */
export interface SheetFrame {
  readonly filename: string;
  /** Where it lies in the image. The size is the upright one, also when it is `rotated`. */
  readonly frame: Area;
  /** Stored a quarter turn clockwise. */
  readonly rotated?: boolean;
  /** Where the trimmed frame lies in the untrimmed one. */
  readonly spriteSourceSize?: Area;
  readonly sourceSize?: Pick<Area, 'w' | 'h'>;
  /** Milliseconds. */
  readonly duration?: number;
}

interface Atlas {
  readonly frames?: readonly SheetFrame[] | Readonly<Record<string, SheetFrame>>;
  readonly textures?: readonly Atlas[];
  readonly animations?: Readonly<Record<string, readonly string[]>>;
  readonly meta?: { readonly frameTags?: readonly { name: string; from: number; to: number; direction?: string }[] };
}

export const thereAndBack = <T>(list: readonly T[]): T[] => [...list, ...list.slice(1, -1).reverse()];

function pickFrames(frames: readonly SheetFrame[], keys: readonly (number | string)[], file?: string): SheetFrame[] {
  const names = frames.map(({ filename }) => filename);
  return keys.map((key) => {
    const frame = frames[typeof key === 'number' ? key : names.indexOf(key)];
    if (frame) return frame;
    const numbered = `no frame ${key}; the last is ${frames.length - 1}`;
    throw new HanteiError(typeof key === 'number' ? numbered : unknownName('frame', key, names), file);
  });
}

function atlasFrames({ atlas: file, tag }: Sprite, atlas: Atlas | null): SheetFrame[] {
  const listed = Object.entries(atlas?.frames ?? atlas?.textures?.[0]?.frames ?? {}) as [string, SheetFrame | null][];
  const frames = listed.map(([key, frame]) => ({ filename: key, ...frame }) as SheetFrame);
  if (!frames.length || !frames.every(({ frame }) => frame?.w > 0 && frame.h > 0 && frame.x >= 0 && frame.y >= 0)) {
    throw new HanteiError('not an Aseprite or TexturePacker atlas: each of its "frames" needs a "frame"', file);
  }
  if (tag === undefined) return frames;

  const animations = atlas?.animations ?? {};
  if (Array.isArray(animations[tag])) return pickFrames(frames, animations[tag], file);
  const tags = [atlas?.meta?.frameTags ?? []].flat().filter((range) => typeof range?.name === 'string');
  const range = tags.find(({ name }) => name === tag);
  if (range) {
    const tagged = frames.slice(range.from, range.to + 1);
    if (range.direction?.endsWith('reverse')) tagged.reverse();
    return range.direction?.startsWith('pingpong') ? thereAndBack(tagged) : tagged;
  }
  const named = frames.filter(({ filename }) => filename.startsWith(tag));
  if (named.length) return named.sort((a, b) => a.filename.localeCompare(b.filename, 'en', { numeric: true }));
  const known = [...tags.map(({ name }) => name), ...Object.keys(animations), ...frames.map((frame) => frame.filename)];
  throw new HanteiError(unknownName('tag', tag, known), file);
}

function gridFrames({ grid }: Sprite, width: number, height: number): SheetFrame[] {
  const [w, h] = grid ?? [width, height];
  const columns = Math.floor(width / w);
  return Array.from({ length: columns * Math.floor(height / h) }, (_, index) => ({
    filename: String(index),
    frame: { x: (index % columns) * w, y: Math.floor(index / columns) * h, w, h },
  }));
}

/** The frames that a sprite shows, in order. `atlas` is the parsed JSON, if it names one. */
export function sheetFrames(sprite: Sprite, image: { width: number; height: number }, atlas: unknown): SheetFrame[] {
  const all = sprite.atlas ? atlasFrames(sprite, atlas as Atlas) : gridFrames(sprite, image.width, image.height);
  const frames = sprite.pick ? pickFrames(all, sprite.pick, sprite.atlas ?? sprite.image) : all;
  if (frames.length) return frames;
  throw new HanteiError(`it holds no such frame; it is ${image.width} × ${image.height} pixels`, sprite.image);
}
