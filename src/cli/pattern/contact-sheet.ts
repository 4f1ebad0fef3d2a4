/** A contact sheet: many pictures in a grid, each with a caption. */
import type { Canvas } from '@napi-rs/canvas';

/** A cell without a picture is one whose file failed. */
export interface Cell {
  readonly caption: string;
  readonly picture?: Canvas;
}

const GAP = 6;
const CAPTION = 20;
const EMPTY_SIDE = 128;

/** The scale for each picture that keeps a sheet of this many at a convenient size. */
export function sheetScale(cells: number): number {
  return cells <= 1 ? 1 : Math.min(0.5, 6 / Math.ceil(Math.sqrt(cells)));
}

/** A copy that later drawing leaves alone. */
export async function copyOf(picture: Canvas): Promise<Canvas> {
  const { createCanvas } = await import('@napi-rs/canvas');
  const copy = createCanvas(picture.width, picture.height);
  const pixels = picture.getContext('2d').getImageData(0, 0, picture.width, picture.height);
  copy.getContext('2d').putImageData(pixels, 0, 0);
  return copy;
}

/** The sheet as a PNG file. A single picture gets no frame or caption. */
export async function sheetPng(
  cells: readonly Cell[],
  columns = Math.ceil(Math.sqrt(cells.length)),
): Promise<Uint8Array> {
  if (cells.length === 1 && cells[0].picture) return cells[0].picture.encode('png');
  const { createCanvas } = await import('@napi-rs/canvas');
  const longest = (side: 'width' | 'height'): number =>
    cells.reduce((most, { picture }) => Math.max(most, picture?.[side] ?? 0), 0) || EMPTY_SIDE;
  const [width, height] = [longest('width'), longest('height')];
  const across = Math.min(columns, cells.length);
  const sheet = createCanvas(
    across * (width + GAP) + GAP,
    Math.ceil(cells.length / across) * (height + CAPTION + GAP) + GAP,
  );
  const context = sheet.getContext('2d');
  context.fillStyle = '#1b1d29';
  context.fillRect(0, 0, sheet.width, sheet.height);
  context.font = `${width < 200 ? 10 : 13}px sans-serif`;
  context.textAlign = 'center';
  cells.forEach(({ caption, picture }, i) => {
    const left = GAP + (i % across) * (width + GAP);
    const top = GAP + Math.floor(i / across) * (height + CAPTION + GAP);
    context.fillStyle = picture ? '#d5d9ee' : '#ff7b8b';
    if (picture) context.drawImage(picture, left + Math.floor((width - picture.width) / 2), top);
    else context.fillText('failed', left + width / 2, top + height / 2);
    context.fillText(caption, left + width / 2, top + height + CAPTION - 5, width);
  });
  return sheet.encode('png');
}
