/** Loads the images and atlases of a look, in a browser or in Node. */
import type { Sprite } from '../../look/art.ts';
import { atlasOf, parseAtlas, relatedPacks, type Atlas, type AtlasFile } from '../../look/atlas.ts';
import { imagesOf } from '../../look/sheet.ts';
import { readSvg, type Svg } from '../../look/svg.ts';
import type { HanteiError } from '../../sim/base/errors.ts';
import { Hasher } from '../../sim/base/hasher.ts';
import { warn } from '../../sim/base/warnings.ts';
import { WITH_EDITS } from '../features.ts';
import { loadAll, type Assets, type Image } from './assets.ts';
import { checkSprite } from './check-art.ts';
import type { CanvasHost } from './texture-page.ts';
import type { AssetOptions } from './types.ts';

/** What differs between a browser and Node. */
export interface ArtReader extends Pick<CanvasHost, 'canvas'> {
  bytes(path: string): Promise<Uint8Array>;
  bitmap(bytes: Uint8Array): Promise<CanvasImageSource & Pick<Image, 'width' | 'height'>>;
  vector(svg: Svg): Promise<NonNullable<Image['paintVector']>>;
}

/** Matches the start of an animated PNG or WebP. */
const ANIMATED = /^.PNG[^]{29,200}?acTL|^RIFF[^]{4}WEBPVP8X[^]{14}ANIM/;

/** Each frame of a GIF starts with a control block, which its image follows. */
function gifFrames(bytes: Uint8Array): number {
  const startsFrame = (at: number): boolean => bytes[at + 1] === 0xf9 && bytes[at + 2] === 4 && bytes[at + 8] === 0x2c;
  return bytes.filter((byte, at) => byte === 0x21 && startsFrame(at)).length;
}

async function readImage(path: string, reader: ArtReader): Promise<Image> {
  const bytes = await reader.bytes(path);
  const start = String.fromCharCode(...bytes.subarray(0, 1000));
  const svg = /^(\xef\xbb\xbf)?\s*</.test(start) ? readSvg(new TextDecoder().decode(bytes), path) : undefined;
  const version = WITH_EDITS ? bytes.reduce((hasher, byte) => hasher.word(byte), new Hasher()).digest() : undefined;
  if (svg) return { width: svg.width, height: svg.height, version, paintVector: await reader.vector(svg) };
  if (start.slice(4, 6) === '\xe0\xa5') throw new Error("it is Aseprite's own file; export a sprite sheet from it");
  if (ANIMATED.test(start) || (start.startsWith('GIF8') && gifFrames(bytes) > 1))
    warn(
      'it is an animation, of which only the first frame is shown; export it as a sheet, for "grid" or "atlas"',
      path,
    );
  const bitmap = await reader.bitmap(bytes);
  return { width: bitmap.width, height: bitmap.height, version, bitmap };
}

/** Loads what the sprites need, and checks that it holds every frame that they ask for. */
export async function loadArt(
  sprites: readonly Sprite[],
  reader: ArtReader,
  onProgress?: AssetOptions['onProgress'],
): Promise<Assets> {
  const atlases = sprites.map(({ atlas }) => atlas);
  const readPack = async (path: string): Promise<AtlasFile> =>
    parseAtlas(new TextDecoder().decode(await reader.bytes(path)));
  const assets = await loadAll<unknown>(
    [...sprites.map(({ image }) => image), ...atlases],
    (path) => (atlases.includes(path) ? readPack(path) : readImage(path, reader)),
    onProgress,
  );

  for (const file of new Set(atlases)) {
    if (file === undefined) continue;
    const own = assets.get(file) as AtlasFile;
    const packs = [own];
    for (const path of relatedPacks(file, own)) {
      // Only warn if it fails to load: the sprites may need nothing from it.
      await loadAll([path], readPack).then(
        (loaded) => packs.push(...loaded.values()),
        (error: HanteiError) => warn(`one of its "related_multi_packs" is left out: ${error.message}`, file),
      );
    }
    assets.set(file, atlasOf(file, packs));
  }

  const needed = sprites.flatMap((sprite) => (sprite.atlas ? imagesOf(sprite, assets.get(sprite.atlas) as Atlas) : []));
  const further = needed.filter((path) => !assets.has(path));
  for (const [path, image] of await loadAll(further, (path) => readImage(path, reader))) assets.set(path, image);
  for (const sprite of sprites) if (sprite.image) checkSprite(sprite, assets, reader);
  return assets;
}
