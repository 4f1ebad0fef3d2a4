/** The workload `drawing`: JavaScript time to draw drifting bullets, Hantei and PixiJS taking turns in one Chromium. */
import { inBrowser } from '../in-browser.ts';
import type { Row } from '../race.ts';
import type { Drawing } from './page.ts';

const BULLETS = 20_000;

/** Each row's `ms` is for a frame, and its `gpu` is what WebGL ran on. Throws unless both drew the same picture. */
export async function benchDrawing(): Promise<(Row & Pick<Drawing, 'gpu'>)[]> {
  const { ms, mismatch, covered, gpu } = await inBrowser<Drawing>(new URL('page.ts', import.meta.url), BULLETS);
  if (mismatch >= covered / 50) throw new Error(`drawing: the pictures differ in ${mismatch} of their pixels`);
  return Object.entries(ms).map(([contestant, ms]) => ({ workload: 'drawing', n: BULLETS, contestant, ms, gpu }));
}
