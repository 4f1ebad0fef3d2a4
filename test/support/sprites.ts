import { createCanvas, Path2D } from '@napi-rs/canvas';
import { World, type Appearance, type Game, type PlacedShape, type Sprite } from 'hantei';
import { finish } from '../../src/web/loop/steps.ts';
import { paintFigures } from '../../src/web/picture/figures.ts';
import type { CanvasHost } from '../../src/web/picture/texture-page.ts';

export const brightness = (pixels: Uint8ClampedArray, at: number) =>
  (0.2126 * pixels[at] + 0.7152 * pixels[at + 1] + 0.0722 * pixels[at + 2]) / 255;

/** Paints a kind's first frame and its still parts, and gives a way to read the pixel at a place on it. */
export function paint(art: Appearance, reach: number, zoom: number) {
  const side = 2 * reach * zoom;
  const context = createCanvas(side, side).getContext('2d');
  const host = { path: (data: string) => new Path2D(data) } as unknown as CanvasHost;
  const sprites: (Sprite & { at?: readonly [number, number] })[] = [art, ...(art.parts ?? [])];
  for (const { frames, draw = [], at = [0, 0], scale = 1 } of sprites) {
    context.setTransform(zoom * scale, 0, 0, zoom * scale, (reach + at[0]) * zoom, (reach + at[1]) * zoom);
    finish(paintFigures(context as unknown as CanvasRenderingContext2D, [...(frames?.[0] ?? []), ...draw], zoom, host));
  }
  const { data } = context.getImageData(0, 0, side, side);
  const places = Array.from({ length: side * side }, (_, i) => ({
    x: ((i % side) + 0.5) / zoom - reach,
    y: (Math.floor(i / side) + 0.5) / zoom - reach,
    solid: data[4 * i + 3] > 220,
    light: brightness(data, 4 * i),
  }));
  return { side, places };
}

function inside({ x, y, ux, uy, vx, vy, radius, corners }: PlacedShape, place: { x: number; y: number }) {
  let [dx, dy] = [place.x - x, place.y - y];
  if (corners) {
    // A convex polygon has the place on the same side of every edge.
    const points = corners.map(([a, b]) => [a * ux + b * vx - dx, a * uy + b * vy - dy]);
    const sides = points.map(([px, py], i) => px * points.at(i - 1)![1] > py * points.at(i - 1)![0]);
    return new Set(sides).size === 1;
  }
  for (const [ax, ay] of [
    [ux, uy],
    [vx, vy],
  ]) {
    const along = Math.max(-1, Math.min(1, (dx * ax + dy * ay) / (ax * ax + ay * ay || 1)));
    [dx, dy] = [dx - along * ax, dy - along * ay];
  }
  return Math.hypot(dx, dy) <= radius;
}

/** The part of a kind's hit shapes that its sprite covers. */
export function coverage(game: Game, name: string, art: Appearance, reach: number, zoom: number) {
  const shapes = new World(game).spawn(name, 0, 0, { direction: 0 }).hitShapes();
  const hit = paint(art, reach, zoom).places.filter((place) => shapes.some((shape) => inside(shape, place)));
  return hit.filter(({ solid }) => solid).length / hit.length;
}
