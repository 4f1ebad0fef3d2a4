/** Sizes a canvas to the display's pixels, and gives a context in which it is `units` wide. */
export function contextOf(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  units = width,
): CanvasRenderingContext2D {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(across / units, 0, 0, across / units, 0, 0);
  return context;
}

/** Tells whether any of some values is another than at the last call. */
export function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...values) => {
    const changed = last?.some((value, i) => !Object.is(value, values[i])) ?? true;
    last = values;
    return changed;
  };
}
