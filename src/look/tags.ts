/**
 * Finds the frames of an Aseprite tag. Its `from` and `to` index the source sprite's frames. Those match the exported
 * frames only if the export holds one sprite, skipped no empty frame, and was not split by tags.
 */
import { HanteiError } from '../sim/base/errors.ts';
import { warn } from '../sim/base/warnings.ts';
import type { Atlas, Tag } from './atlas.ts';
import { groupBy, isAsepriteName, numberOf, seriesOf, wordPattern, type Still } from './frame-names.ts';

/** Aseprite's own limit. */
const MAX_FRAMES = 65_535;

const lastTaggedFrame = (tags: readonly Tag[]): number => tags.reduce((last, { to }) => Math.max(last, to), 0);

/** The stills numbered `from` to `to`, with an empty one for each number that is missing. */
function framesNumbered(stills: readonly Still[], from: number, to: number): Still[] {
  const found = new Map(stills.map((still) => [numberOf(still), still]));
  const empty = { name: '', layers: [], duration: stills[0].duration };
  return Array.from({ length: to - from + 1 }, (_, index) => found.get(from + index) ?? empty);
}

function isOneSeries(stills: readonly Still[]): boolean {
  return stills.every(
    (still, index) =>
      seriesOf(still) === seriesOf(stills[0]) && numberOf(still) > (index ? numberOf(stills[index - 1]) : -1),
  );
}

/** The frames that carry the tag's name, as those of an export that was split by tags do. */
function framesNamedAfter({ name, from, to }: Tag, stills: readonly Still[]): Still[] | undefined {
  const series = groupBy(stills, seriesOf);
  const length = to - from + 1;
  const marked = series.find(([first]) => [seriesOf(first), first.name.replace(/\.\w+$/, '')].some(endsIn(`#${name}`)));
  if (marked) {
    const hasGaps = marked.length < length && isOneSeries(marked);
    const first = numberOf(marked[marked.length - 1]) < length ? 0 : from;
    return hasGaps ? framesNumbered(marked, first, first + length - 1) : marked;
  }
  const pattern = wordPattern(name);
  const fitting = series.filter((frames) => frames.length === length && pattern.test(seriesOf(frames[0])));
  const inPlace = stills.slice(from, to + 1);
  const agrees = inPlace.length === length && fitting.some(([first]) => first === inPlace[0]);
  if (series.length === 1 || agrees) return undefined;
  return fitting.sort(([a], [b]) => seriesOf(a).length - seriesOf(b).length)[0];
}

const endsIn = (end: string) => (text: string) => text.endsWith(end);

/** The frames and tags of the sprite that a tag belongs to. In a sheet of several, each one's tags count from 0. */
function spriteOf(tag: Tag, stills: readonly Still[], { tags, file }: Atlas): [readonly Still[], readonly Tag[]] {
  const sprites = groupBy(stills, seriesOf);
  const longest = sprites.reduce((most, frames) => Math.max(most, numberOf(frames[frames.length - 1]) + 1 || 1), 0);
  if (sprites.length === 1 || !stills.every(isAsepriteName) || lastTaggedFrame(tags) >= longest) return [stills, tags];

  const titled = ({ name }: Tag): Still[] | undefined =>
    sprites
      .filter(([first]) => name.startsWith(seriesOf(first)))
      .sort(([a], [b]) => seriesOf(b).length - seriesOf(a).length)[0];
  const own = titled(tag);
  if (own) return [own, tags.filter((other) => titled(other) === own)];

  // Tags are listed sprite by sprite, and each sprite's from its first frame to its last.
  const runs: Tag[][] = [];
  tags.forEach((each, index) => {
    if (index === 0 || each.from < tags[index - 1].from || each.from + tags[index - 1].from === 0) runs.push([]);
    runs[runs.length - 1].push(each);
  });
  const run = runs.findIndex((list) => list.includes(tag));
  if (runs.length === sprites.length) return [sprites[run], runs[run]];
  warn(
    `it holds several sprites, and does not say whose the tag "${tag.name}" is; export with --tagname-format {title}_{tag}`,
    file,
  );
  return [stills, tags];
}

/** Finds a tag's frames by the numbers in their names, if those show that the export skipped empty frames. */
function framesAllowingGaps(tag: Tag, stills: readonly Still[], last: number, file: string): Still[] | undefined {
  if (!isOneSeries(stills)) return undefined;
  const [lowest, highest] = [numberOf(stills[0]), numberOf(stills[stills.length - 1])];
  const fitsInPlace = last < stills.length;
  if (fitsInPlace && highest - lowest < stills.length) return undefined;
  // Only a custom name format counts from 1.
  const base = lowest > 0 && highest > last && !isAsepriteName(stills[0]) ? 1 : 0;
  const found = framesNumbered(stills, tag.from + base, Math.min(tag.to + base, highest));
  if (!fitsInPlace) return found;
  if (found.some((still, index) => still !== stills[tag.from + index])) {
    warn(
      `frames were left out, so the tag "${tag.name}" may not fit its frames; export it again with its empty frames`,
      file,
    );
  }
  // Some versions of Aseprite renumber the tags, which then end with the last frame.
  return last === stills.length - 1 ? undefined : found;
}

/** The tag's frames from first to last, whatever its direction. */
export function taggedFrames(tag: Tag, all: readonly Still[], atlas: Atlas): Still[] {
  const { name, from, to } = tag;
  const misfit = `its tags don't fit its frames: "${name}" is frames ${from} to ${to}`;
  if (!(Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from <= to && to <= MAX_FRAMES))
    throw new HanteiError(misfit, atlas.file);
  if (atlas.tags.some((other) => other !== tag && other.name === name))
    warn(`several tags are called "${name}", and the first is shown; give each a name of its own`, atlas.file);

  const named = framesNamedAfter(tag, all);
  if (named) return named;
  const [stills, tags] = spriteOf(tag, all, atlas);
  const gapped = framesAllowingGaps(tag, stills, lastTaggedFrame(tags), atlas.file);
  const found = gapped ?? stills.slice(from, to + 1);
  const reason = `${misfit}, and the export has ${stills.length}; export it again with all its frames`;
  if (!found.some(({ layers }) => layers.length)) throw new HanteiError(reason, atlas.file);
  if (found.length <= to - from) warn(reason, atlas.file);
  else if (!gapped && lastTaggedFrame(tags) >= stills.length && !isOneSeries(stills))
    warn(
      `its tags don't fit its frames, so "${name}" may show the wrong ones; export it again with all its frames`,
      atlas.file,
    );
  return found;
}
