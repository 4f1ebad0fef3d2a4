/** Small image files for tests. */
import { createCanvas } from '@napi-rs/canvas';

export function png(width: number, height: number, colorAt: (x: number, y: number) => readonly number[]) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  const pixels = context.createImageData(width, height);
  for (let i = 0; i < width * height; i++) {
    const [red, green, blue, alpha = 255] = colorAt(i % width, Math.floor(i / width));
    pixels.data.set([red, green, blue, alpha], i * 4);
  }
  context.putImageData(pixels, 0, 0);
  return canvas.toBuffer('image/png');
}

export const [RED, GREEN, BLUE, CLEAR] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [0, 0, 0, 0],
];

/** Cells of 4 × 4 in a row. */
export const strip = (...colors: number[][]) => png(4 * colors.length, 4, (x) => colors[x >> 2]);

export const cell = (filename: string, index: number, more = {}) => ({
  filename,
  frame: { x: 4 * index, y: 0, w: 4, h: 4 },
  ...more,
});

/** One-pixel stripes in both directions, whose colour tells each pixel's place. */
export const stripeAt = (x: number, y: number) => [255 * (x % 2), 255 * (y % 2), (x + y) % 251];

/** Red on the left and green on the right, in a box of 2 × 2. */
export const halves = (attributes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><path d="M0 0H1V2H0Z" fill="#f00"/><path d="M1 0H2V2H1Z" fill="#0f0"/></svg>`;
