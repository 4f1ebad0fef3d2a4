/** Reads meaning from frame names: the frame's number, its series ("walk" in "walk3"), and its Aseprite layer. */
import { warn } from '../sim/base/warnings.ts';
import { compareNaturally, type Atlas, type SheetFrame } from './atlas.ts';

/** One picture of an animation. */
export interface Still {
  readonly name: string;
  /** From back to front. A frame that the export left out as empty has none. */
  readonly layers: readonly SheetFrame[];
  /** Milliseconds. */
  readonly duration?: number;
}

const EXTENSION = /\.[a-z]\w*$/i;

export const stillOf = (frame: SheetFrame): Still => ({
  name: frame.filename,
  layers: [frame],
  duration: frame.duration,
});

/** The number that a name ends in, or NaN. */
export const numberOf = ({ name }: Still): number => Number(/\d+$/.exec(name.replace(EXTENSION, ''))?.[0]);

/** A name without its number, which all frames of one series share. */
export const seriesOf = ({ name }: Still): string => name.replace(EXTENSION, '').replace(/[\s_./:-]*\d+$/, '');

/** Whether Aseprite named it after its own file, as it does by default. */
export const isAsepriteName = ({ name }: Still): boolean => /\.ase(prite)?$/.test(name);

/** Finds `word` where no letter or digit touches it. */
export function wordPattern(word: string): RegExp {
  return new RegExp(`(^|[^\\p{L}\\d])${word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')}(?![\\p{L}\\d])`, 'u');
}

/** Groups keep the order in which they first appear. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The layer that a frame was split from, and the frame's name without it. */
function layerFinder({ layers, tags }: Atlas): (frame: SheetFrame) => { layer: string; name: string } | undefined {
  const longestFirst = layers.map(({ name }) => name).sort((a, b) => b.length - a.length);
  // With a custom name format, a layer named like a tag or a number would be ambiguous, so it is not matched.
  const words = longestFirst
    .filter((layer) => /\p{L}/u.test(layer) && !tags.some(({ name }) => name === layer))
    .map((layer) => ({ layer, pattern: wordPattern(layer) }));
  return ({ filename }) => {
    const bracketed =
      longestFirst.find((layer) => filename.includes(` (${layer})`)) ??
      (layers.length ? undefined : /^.* \((.+)\)( #.*)?( \d+)?\.ase(prite)?$/.exec(filename)?.[1]);
    if (bracketed !== undefined) return { layer: bracketed, name: filename.replace(` (${bracketed})`, '') };
    const word = words.find(({ pattern }) => pattern.test(filename));
    return word && { layer: word.layer, name: filename.replace(word.pattern, '$1') };
  };
}

/** Turns frames into stills, merging layers that Aseprite exported separately. */
export function mergeLayers(frames: readonly SheetFrame[], atlas: Atlas): Still[] {
  const find = layerFinder(atlas);
  const split = frames.flatMap((frame) => {
    const found = find(frame);
    return found ? [{ ...found, frame }] : [];
  });
  if (split.length < frames.length || new Set(split.map(({ layer }) => layer)).size < 2) return frames.map(stillOf);
  const stills = groupBy(split, ({ name }) => name).map((parts) => ({
    name: parts[0].name,
    duration: parts[0].frame.duration,
    layers: parts.map(({ frame, layer }) => ({
      ...frame,
      blendMode: atlas.layers.find(({ name }) => name === layer)?.blendMode,
    })),
  }));
  // Sort again: a frame whose lowest layer is empty first appears among a later layer's frames.
  return groupBy(stills, seriesOf).flatMap((series) => series.sort((a, b) => compareNaturally(a.name, b.name)));
}

/** The frames whose names start with `tag`. "enemy1" leaves out "enemy10", and "fire" leaves out "fireball". */
export function startingWith(tag: string, atlas: Atlas): Still[] {
  const all = atlas.frames.filter(({ filename }) => filename.startsWith(tag));
  const runsOn = /\d$/.test(tag) ? /^\d/ : /\p{L}$/u.test(tag) ? /^\p{Ll}/u : undefined;
  const whole = all.filter(({ filename }) => !runsOn?.test(filename.slice(tag.length)));
  return mergeLayers(whole.length ? whole : all, atlas).sort((a, b) => compareNaturally(a.name, b.name));
}

/** Warns when a tag such as "walk" is both a series and the start of another, "walk_left". */
export function warnOfOtherSeries(tag: string, stills: readonly Still[], { file }: Atlas): void {
  const series = groupBy(stills, seriesOf).filter(({ length }) => length > 1);
  const other = series.find(([first]) => /\p{L}/u.test(seriesOf(first).slice(tag.length)));
  if (other && series.some(([first]) => seriesOf(first) === tag))
    warn(`the tag "${tag}" also takes the frames of "${seriesOf(other[0])}"; choose the frames with "pick"`, file);
}
