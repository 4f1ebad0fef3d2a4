/** An animated GIF, encoded frame by frame. */
import type { Canvas } from '@napi-rs/canvas';
import { createRequire } from 'node:module';

type Palette = number[][];

/** The parts of gifenc that are used here. It ships no types. */
interface Gifenc {
  GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
  };
  quantize(pixels: Uint8ClampedArray, colors: number): Palette;
  applyPalette(pixels: Uint8ClampedArray, palette: Palette): Uint8Array;
}

/** Browsers slow down a GIF whose frames are shorter than 20 ms, so 60 frames a second is not possible. */
const FRAMES_PER_SECOND = 20;
const MIN_TICKS_PER_FRAME = 3;
const COLORS = 63;
/** The palette's last index is transparent, and lets the previous frame show through. */
const UNCHANGED = COLORS;

export class GifWriter {
  private readonly gifenc = createRequire(import.meta.url)('gifenc') as Gifenc;
  private readonly encoder = this.gifenc.GIFEncoder();
  readonly ticksPerFrame: number;
  private frames = 0;
  private previous: Uint32Array | undefined;

  constructor(private readonly tickRate: number) {
    this.ticksPerFrame = Math.max(MIN_TICKS_PER_FRAME, Math.round(tickRate / FRAMES_PER_SECOND));
  }

  add(canvas: Canvas): void {
    const { width, height } = canvas;
    const pixels = new Uint8ClampedArray(canvas.getContext('2d').getImageData(0, 0, width, height).data);
    const colors = this.gifenc.quantize(pixels, COLORS);
    const indexes = this.gifenc.applyPalette(pixels, colors);
    const { previous } = this;
    const current = (this.previous = new Uint32Array(pixels.buffer));
    if (previous) for (let i = 0; i < indexes.length; i++) if (current[i] === previous[i]) indexes[i] = UNCHANGED;
    const palette = Array.from({ length: COLORS + 1 }, (_, i) => colors[i] ?? [0, 0, 0]);
    const keep = { transparent: true, transparentIndex: UNCHANGED, dispose: 1 };
    const delay = this.startOf(this.frames + 1) - this.startOf(this.frames++);
    this.encoder.writeFrame(indexes, width, height, { palette, colorDepth: 6, delay, ...keep });
  }

  finish(): Uint8Array {
    this.encoder.finish();
    return this.encoder.bytes();
  }

  /** Milliseconds. A GIF counts in hundredths of a second, and rounding each delay would add up to a wrong speed. */
  private startOf(frame: number): number {
    return 10 * Math.round((100 * frame * this.ticksPerFrame) / this.tickRate);
  }
}
