/** In the page: times contestants that draw, in alternating frames. */
import type { World } from 'hantei';
import { createPicture, type Picture } from 'hantei/web';
import { median } from '../race.ts';

/** Between ticks, as most frames are. */
export const MOMENT = 0.5;

export interface Painter {
  readonly name: string;
  readonly world: World;
  readonly gl: WebGL2RenderingContext;
  draw(): void;
}

export interface Setting {
  readonly n: number;
  /** WebGL runs on a real GPU. */
  readonly gpu: boolean;
}

/** A contestant's medians for a frame: milliseconds, and bytes. */
export interface FrameTimes {
  readonly name: string;
  readonly tick: number;
  readonly javaScript: number;
  /** From the start of the tick until a pixel of its picture has been read back. */
  readonly finished: number;
  readonly sent: number;
}

export async function hantei(name: string, world: World, pixelRatio = 1): Promise<Painter & { picture: Picture }> {
  const picture = await createPicture(world.definition);
  picture.resize(...world.definition.field, pixelRatio);
  const gl = picture.canvas.getContext('webgl2') as WebGL2RenderingContext;
  return { name, world, picture, gl, draw: () => picture.draw(world, MOMENT) };
}

/** Reading pixels waits for the drawing to end. */
function read({ gl }: Painter, side: number): Uint8Array {
  const pixels = new Uint8Array(side * side * 4);
  gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

/** Throws unless two contestants draw the same picture, and one that is not flat. */
export function checkPictures(...painters: [Painter, Painter]): void {
  const [first, second] = painters.map((painter) => (painter.draw(), read(painter, painter.gl.drawingBufferWidth)));
  const share = (other: (i: number) => number): number =>
    first.reduce((count, value, i) => count + +(Math.abs(value - other(i)) > 24), 0) / first.length;
  // A picture that is four pixels out of place is the yardstick.
  const [apart, shifted] = [share((i) => second[i]), share((i) => first[(i + 16) % first.length])];
  if (apart < shifted / 50) return;
  throw new Error(`the pictures of ${painters[0].name} and ${painters[1].name} differ in ${apart} of their values`);
}

/** The bytes that the next frame hands to WebGL. */
function bytesSent(painter: Painter): number {
  const { gl } = painter;
  const texels: Record<number, number> = { [gl.RED_INTEGER]: 4, [gl.RG_INTEGER]: 8 };
  const sizes = {
    texSubImage2D: ([, , , , width, height, layout]: number[]) => width * height * (texels[layout] ?? 16),
    bufferSubData: ([, , data, , length]: [0, 0, Float32Array, 0, number?]) => 4 * (length ?? data.length),
  };
  let bytes = 0;
  for (const [name, sizeOf] of Object.entries(sizes)) {
    const send = (Reflect.get(gl, name) as (...values: unknown[]) => void).bind(gl);
    Reflect.set(gl, name, (...values: unknown[]) => ((bytes += sizeOf(values as never)), send(...values)));
  }
  painter.world.step();
  painter.draw();
  for (const name of Object.keys(sizes)) Reflect.deleteProperty(gl, name);
  return bytes;
}

/** Runs something while all is sent to WebGL, but nothing is drawn. Software GL would take minutes otherwise. */
export async function withoutDrawing<Result>(painters: Painter[], run: () => Promise<Result>): Promise<Result> {
  for (const { gl } of painters) gl.drawElements = () => undefined;
  const result = await run();
  for (const { gl } of painters) Reflect.deleteProperty(gl, 'drawElements');
  return result;
}

/** Lets the engine optimise all of them, as a few seconds of play would. */
export function warmUp(painters: Painter[], frames: number): Promise<void> {
  return withoutDrawing(painters, async () => {
    for (let frame = 0; frame < frames; frame++) {
      for (const world of new Set(painters.map(({ world }) => world))) world.step();
      for (const painter of painters) painter.draw();
      if (frame % 20 === 0) await new Promise(requestAnimationFrame);
    }
    for (const painter of painters) read(painter, 1);
  });
}

/** Each frame has a new tick, and is finished before the next contestant's begins. */
export async function timeFrames(painters: Painter[], frames: number): Promise<FrameTimes[]> {
  const times = painters.map((): number[][] => []);
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    for (let turn = 0; turn < painters.length; turn++) {
      const index = (frame + turn) % painters.length;
      const painter = painters[index];
      const began = performance.now();
      painter.world.step();
      const stepped = performance.now();
      painter.draw();
      const drawn = performance.now();
      read(painter, 1);
      times[index].push([stepped - began, drawn - stepped, performance.now() - began]);
    }
  }
  return painters.map((painter, index) => {
    const [tick, javaScript, finished] = [0, 1, 2].map((part) => median(times[index].map((each) => each[part])));
    // Another contestant may have stepped its world, so the first frame is not a usual one.
    const [, sent] = [bytesSent(painter), bytesSent(painter)];
    return { name: painter.name, tick, javaScript, finished, sent };
  });
}
