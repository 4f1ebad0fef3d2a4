/** What the tests of crowds can reach inside the page, as `kit`. */
import { World, type Game } from 'hantei';
import { createPicture } from '../../src/web/picture/picture.ts';
import type { Scene } from '../../src/web/picture/scene.ts';
import type { Picture } from '../../src/web/picture/types.ts';
import { pixels } from './kit.ts';
import { SIDE } from './zoo.ts';

export { tour, zoo } from './zoo.ts';
export { createPicture, pixels, World };

/** Counts the bytes that a picture sends as textures of integers, which only crowds are. */
export function meter({ canvas }: Picture): () => number {
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  const send = gl.texSubImage2D.bind(gl) as (...values: unknown[]) => void;
  const widths = { [gl.RED_INTEGER]: 4, [gl.RG_INTEGER]: 8, [gl.RGBA_INTEGER]: 16 } as Record<number, number>;
  let bytes = 0;
  gl.texSubImage2D = (...values: unknown[]): void => {
    const [width, height, layout] = values.slice(4) as number[];
    bytes += width * height * (widths[layout] ?? 0);
    send(...values);
  };
  return () => [bytes, (bytes = 0)][0];
}

/** Two pictures of a game, of which the second has the shader work nothing out. */
export async function twoPictures(game: Game): Promise<{ crowded: Picture; apart(world: World, at: number): number }> {
  const pictures = [await createPicture(game), await createPicture(game)];
  Object.assign(Reflect.get(pictures[1], 'output') as object, { drawsCrowds: false });
  for (const picture of pictures) {
    // Painted in slices, an enlarged sprite would turn sharp in one of them a frame sooner.
    (Reflect.get(picture, 'scene') as Scene).paintAheadWith(undefined);
    picture.resize(SIDE, SIDE, 1);
  }
  return {
    crowded: pictures[0],
    /** How many values of their pixels clearly differ. */
    apart(world, moment) {
      const [first, second] = pictures.map((picture) => (picture.draw(world, moment), pixels(picture)));
      let count = 0;
      for (let i = 0; i < first.length; i++) if (Math.abs(first[i] - second[i]) > 40) count++;
      return count;
    },
  };
}
