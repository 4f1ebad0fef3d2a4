import { World, type Game } from 'hantei';
import { headlessPicture, type HeadlessOptions } from '../../src/cli/headless-picture.ts';

const SIDE = 100;

export const square = (fill: string, side = 10) => ({ draw: [{ box: [side, side], fill }] }) as const;

/** A world on a small black field, and the means to read its picture. */
export async function watch(parts: Partial<Game>, options?: HeadlessOptions) {
  const game: Game = { field: [SIDE, SIDE], kinds: {}, ...parts, look: { stages: [{ scenery: {} }], ...parts.look } };
  const world = new World(game);
  const picture = await headlessPicture(game, options);
  let pixels: Uint8ClampedArray;
  const view = {
    world,
    draw(moment = 1) {
      pixels = picture.draw(world, moment).getContext('2d').getImageData(0, 0, SIDE, SIDE).data;
      return view;
    },
    step(ticks = 1, input = 0) {
      for (let i = 0; i < ticks; i++) {
        world.step(input);
        picture.observe(world);
      }
      return view.draw();
    },
    at: (x: number, y: number) => [...pixels.subarray((Math.floor(y) * SIDE + Math.floor(x)) * 4).subarray(0, 3)],
    /** Left, top, right and bottom of the pixels of a colour, or nothing if there are none. */
    extent(color: number[] | ((red: number, green: number, blue: number) => boolean)) {
      const fits = Array.isArray(color)
        ? (...rgb: number[]) => rgb.every((value, i) => Math.abs(value - color[i]) < 40)
        : color;
      const places = Array.from({ length: SIDE * SIDE }, (_, i) => i).filter((i) =>
        fits(pixels[i * 4], pixels[i * 4 + 1], pixels[i * 4 + 2]),
      );
      const [xs, ys] = [places.map((i) => i % SIDE), places.map((i) => Math.floor(i / SIDE))];
      return places.length ? [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1] : [];
    },
  };
  return view;
}
