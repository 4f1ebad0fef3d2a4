/** Loads a look's files. */
import { spritesOf } from '../../look/assets.ts';
import type { Look } from '../../look/look.ts';
import { sheetFrames } from '../../look/sheet.ts';
import { HanteiError } from '../../sim/errors.ts';
import type { AssetOptions } from './types.ts';

export type Image = CanvasImageSource & { readonly width: number; readonly height: number };

/** Images and parsed atlases, by the names that the look gives them. */
export type Assets = ReadonlyMap<string, unknown>;

/** Loads files side by side, reporting progress, and names the one that fails. */
export async function loadAll<T>(
  paths: readonly (string | undefined)[],
  load: (path: string) => Promise<T>,
  onProgress?: AssetOptions['onProgress'],
): Promise<Map<string, T>> {
  const wanted = [...new Set(paths)].filter((path) => path !== undefined);
  const loaded = new Map<string, T>();
  onProgress?.(0, wanted.length);
  await Promise.all(
    wanted.map(async (path) => {
      try {
        loaded.set(path, await load(path));
      } catch (cause) {
        throw new HanteiError(`cannot load this file: ${(cause as Error).message}`, path, { cause });
      }
      onProgress?.(loaded.size, wanted.length);
    }),
  );
  return loaded;
}

export async function download(path: string, { assetUrl }: AssetOptions): Promise<Response> {
  const response = await fetch(assetUrl?.(path) ?? path);
  // Development servers answer a missing file with their front page.
  if (response.status === 404 || response.headers.get('content-type')?.includes('html'))
    throw new Error('it is missing');
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** Loads all images and atlases, and checks that they hold every frame that the look asks for. */
export async function loadArt(
  look: Look,
  read: { image(path: string): Promise<unknown>; json(path: string): Promise<unknown> },
  onProgress?: AssetOptions['onProgress'],
): Promise<Assets> {
  const sprites = spritesOf(look);
  const atlases = sprites.map(({ atlas }) => atlas);
  const paths = [...sprites.map(({ image }) => image), ...atlases];
  const assets = await loadAll(paths, (path) => (atlases.includes(path) ? read.json : read.image)(path), onProgress);
  for (const sprite of sprites) {
    if (sprite.image) sheetFrames(sprite, assets.get(sprite.image) as Image, assets.get(sprite.atlas ?? ''));
  }
  return assets;
}
