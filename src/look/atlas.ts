/** Reads the JSON atlases of Aseprite, TexturePacker and the tools that copy their layout. */
import { HanteiError } from '../sim/base/errors.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly w: number;
  readonly h: number;
}

export interface Area extends Point, Size {}

/** A frame as the tools write it. */
interface RawFrame {
  readonly filename: string;
  /** Where it lies in the image. The size is the upright one, also when it is `rotated`. */
  readonly frame: Area;
  /** Stored a quarter turn clockwise. */
  readonly rotated?: boolean;
  /** Where the trimmed frame lies in the untrimmed one. */
  readonly spriteSourceSize?: Area;
  readonly sourceSize?: Size;
  /** Milliseconds. */
  readonly duration?: number;
  /** In fractions of the untrimmed frame. Some exporters call it `anchor`. */
  readonly pivot?: Point;
  readonly anchor?: Point;
  /** A frame that was packed as a polygon: its corners in the image, and triangles of their numbers. */
  readonly verticesUV?: readonly (readonly [x: number, y: number])[];
  readonly triangles?: readonly (readonly number[])[];
}

/** One of an atlas's image files. */
export interface Texture {
  /** Its file, relative to the atlas. */
  readonly image?: string;
  readonly size?: Size;
  readonly scale?: number | string;
}

export interface SheetFrame extends RawFrame {
  readonly texture?: Texture;
  /** The blend mode of its layer, by Aseprite's name. */
  readonly blendMode?: string;
}

export interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction?: string;
  readonly repeat?: number | string;
}

export interface Slice {
  /** Each key applies from its frame on. The pivot is in pixels from the corner of the bounds. */
  readonly keys?: readonly { readonly frame: number; readonly bounds?: Area; readonly pivot?: Point }[];
}

interface Meta extends Texture {
  readonly frameTags?: readonly Tag[];
  readonly layers?: readonly { readonly name: string; readonly blendMode?: string }[];
  readonly slices?: readonly Slice[];
  readonly related_multi_packs?: readonly string[];
}

/** The contents of one file, not yet validated. */
export interface AtlasFile {
  readonly frames?: readonly RawFrame[] | Readonly<Record<string, RawFrame>>;
  readonly textures?: readonly (Texture & Pick<AtlasFile, 'frames'>)[];
  readonly animations?: Readonly<Record<string, readonly string[]>>;
  readonly meta?: Meta;
}

/** A file and its related packs, as one. */
export interface Atlas {
  readonly file: string;
  readonly frames: readonly SheetFrame[];
  readonly textures: readonly Texture[];
  readonly animations: ReadonlyMap<string, readonly string[]>;
  readonly tags: readonly Tag[];
  readonly layers: NonNullable<Meta['layers']>;
  readonly slices: readonly Slice[];
}

const OTHER_FORMATS = [
  [/^\s*<[^]*<plist/, 'a plist atlas'],
  [/^\s*</, 'an XML atlas'],
  [/^\s*[^\s{[].*\r?\n\s*(size|format|filter):/, 'a libGDX or Spine .atlas file'],
] as const;
const ADVICE = 'export the atlas as JSON, in hash or array form';
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"(?:\s*:)?|[{}[\]]/g;

/** The objects in a list from an unvalidated file. Anything else gives an empty list. */
export function objectsIn<Item>(list: readonly Item[] | undefined): Item[] {
  return Array.isArray(list) ? (list as Item[]).filter((item) => typeof item === 'object' && item !== null) : [];
}

/** Numbers each frame's key. Otherwise `JSON.parse` would move keys such as "10" first, and drop duplicate names. */
function withNumberedKeys(text: string): string {
  let [depth, serial, section] = [0, 0, ''];
  return text.replace(STRING_OR_BRACKET, (token) => {
    if (token[0] !== '"') depth += '{['.includes(token) ? 1 : -1;
    else if (depth === 1) section = token;
    else if (depth === 2 && section.startsWith('"frames"') && token.endsWith(':'))
      return `"${serial++}:${token.slice(1)}`;
    return token;
  });
}

/** Parses a file, keeping its frames in their written order. */
export function parseAtlas(text: string): AtlasFile {
  const other = OTHER_FORMATS.find(([start]) => start.test(text.slice(0, 1000)));
  if (other) throw new Error(`it is ${other[1]}, which is not read; ${ADVICE}`);
  if (!/^\s*[{[]/.test(text)) throw new Error(`it is not JSON; ${ADVICE}`);
  const data = JSON.parse(text) as AtlasFile;
  if (typeof data.frames !== 'object' || !data.frames || Array.isArray(data.frames)) return data;
  const { frames = {} } = JSON.parse(withNumberedKeys(text)) as AtlasFile;
  return { ...data, frames: frameList(frames, (key) => key.replace(/^\d+:/, '')) };
}

function frameList(frames: AtlasFile['frames'], nameOf = (key: string) => key): RawFrame[] {
  return Object.entries<RawFrame | null>((frames ?? {}) as Record<string, RawFrame>).map(
    ([key, frame]) => ({ ...frame, filename: String(frame?.filename ?? nameOf(key)) }) as RawFrame,
  );
}

/** Resolves a name relative to a file. A file inlined as a data URL has no folder. */
export function siblingPath(file: string, name: string): string {
  return file.startsWith('data:') ? name : file.replace(/[^/\\]*$/, () => name);
}

/** The further files of a pack that TexturePacker wrote as several. */
export function relatedPacks(file: string, data: AtlasFile | null): string[] {
  const names = [data?.meta?.related_multi_packs ?? []].flat();
  return names.map((name) => siblingPath(file, String(name))).filter((path) => path !== file);
}

const isArea = (area: Area | undefined): boolean =>
  [area?.x, area?.y, area?.w, area?.h].every((value) => typeof value === 'number' && value >= 0);

/** Joins the file that a sprite names, which comes first, with its related packs. */
export function atlasOf(file: string, packs: readonly (AtlasFile | null)[]): Atlas {
  const textures = packs.flatMap((pack) =>
    pack?.frames ? [{ ...pack.meta, frames: pack.frames }] : objectsIn(pack?.textures),
  );
  const frames = textures.flatMap((texture) => frameList(texture.frames).map((frame) => ({ ...frame, texture })));
  if (!frames.length || !frames.every(({ frame }) => isArea(frame))) {
    throw new HanteiError('not an Aseprite or TexturePacker atlas: each of its "frames" needs a "frame"', file);
  }
  const animations = new Map<string, readonly string[]>();
  for (const [name, names] of packs.flatMap((pack) => Object.entries(pack?.animations ?? {}))) {
    if (!Array.isArray(names)) continue;
    // Each pack lists either the whole animation or only its own frames.
    const known = animations.get(name) ?? [];
    const more = (names as unknown[]).map(String).filter((frame) => !known.includes(frame));
    animations.set(
      name,
      known.length && more.length ? [...known, ...more].sort(compareNaturally) : [...known, ...more],
    );
  }
  const meta = packs[0]?.meta;
  const tags = objectsIn(meta?.frameTags).filter(({ name }) => typeof name === 'string');
  const names = frames.map(({ filename }) => filename);
  if (!tags.length && names.every((name) => /^\d+$/.test(name)) && isAlphabetical(names))
    frames.sort((a, b) => compareNaturally(a.filename, b.filename));
  const layers = objectsIn(meta?.layers).filter(({ name }) => typeof name === 'string');
  return { file, frames, textures, animations, tags, layers, slices: objectsIn(meta?.slices) };
}

/** Orders names so that "walk2" comes before "walk10". */
export const compareNaturally = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** Whether a packer sorted the names letter by letter, which puts "10" before "2". */
export const isAlphabetical = (names: readonly string[]): boolean =>
  names.every((name, index) => index === 0 || names[index - 1] < name);
