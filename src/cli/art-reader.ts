/** Decodes a look's images in Node. */
import type * as Skia from '@napi-rs/canvas';
import type { Svg } from '../look/svg.ts';
import type { ArtReader } from '../web/picture/load-art.ts';

/** The most that an SVG file is drawn with: 256 MB. */
const MOST_PIXELS = 64_000_000;

/** Skia turns SVG into pixels as it loads it, so the file is loaded again for each size that it is drawn at. */
async function vector(skia: typeof Skia, { width, height, textAt }: Svg): ReturnType<ArtReader['vector']> {
  const densest = Math.sqrt(MOST_PIXELS / (width * height));
  // A faulty file is refused here, where it can be named.
  let image = await skia.loadImage(Buffer.from(textAt(1, 1)));
  return (context, density) => {
    const size = [width, height].map((side) => Math.max(1, Math.round(side * Math.min(density, densest))));
    if (image.width !== size[0] || image.height !== size[1])
      image = Object.assign(new skia.Image(), { src: Buffer.from(textAt(size[0], size[1])) });
    // The best quality would blur an image that has the right size already.
    context.imageSmoothingQuality = 'low';
    context.drawImage(image as unknown as CanvasImageSource, 0, 0, width, height);
  };
}

/** `skia` is the optional package, and `read` gives a file's contents by the look's name for it. */
export function artReader(skia: typeof Skia, read: (path: string) => Uint8Array | Promise<Uint8Array>): ArtReader {
  return {
    canvas: skia.createCanvas as unknown as ArtReader['canvas'],
    bytes: async (path) => read(path),
    bitmap: async (bytes) => (await skia.loadImage(bytes)) as unknown as HTMLImageElement,
    vector: (svg) => vector(skia, svg),
  };
}
