/** Loads a look's files. */
import { HanteiError } from '../../sim/base/errors.ts';
import type { AssetOptions } from './types.ts';

/** An image file, which has either a `bitmap` or, if it is SVG, `paintVector`. */
export interface Image {
  readonly width: number;
  readonly height: number;
  /** Differs when the file does. Only where a game can be edited. */
  readonly version?: string;
  readonly bitmap?: CanvasImageSource;
  /** Draws it whole, from (0, 0) to its width and height. `density` is the device pixels to one of its own. */
  readonly paintVector?: (context: CanvasRenderingContext2D, density: number) => void;
}

/** Images and parsed atlases, by the names that the look gives them. */
export type Assets = ReadonlyMap<string, unknown>;

/** Loads files in parallel and reports progress. An error names the file that failed. */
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
