/** Draws what the search found on the field. */
import type { Trace } from '../../analysis/danger-map.ts';

/** Ticks of the route that are drawn, before and after the present. */
const ROUTE_REACH = [60, 180];

type Context = CanvasRenderingContext2D;

/** From clear through red to yellow, by rank and not by value: beside a boss's body, all else would look alike. */
export function paintDanger(context: Context, { dangerMap }: Trace): void {
  const { cell, columns, rows, values } = dangerMap;
  const ranks = new Map(Array.from(values.toSorted(), (value, i) => [value, i / values.length]));
  const image = new ImageData(columns, rows);
  values.forEach((value, i) => {
    const heat = (ranks.get(value) ?? 0) ** 2;
    image.data.set([150 + 200 * heat, 220 * heat ** 3, 170 * (1 - heat), value === 0 ? 0 : 15 + 135 * heat], i * 4);
  });
  const cells = new OffscreenCanvas(columns, rows);
  cells.getContext('2d')?.putImageData(image, 0, 0);
  context.drawImage(cells, 0, 0, columns * cell, rows * cell);
}

/** `pixel` is a CSS pixel's length on the field. */
export function paintRoute(context: Context, { path }: Trace, now: number, pixel: number): void {
  const ticks = path.length / 2;
  const at = (tick: number): [number, number] => [path[2 * tick - 2], path[2 * tick - 1]];
  const stroke = (from: number, to: number, strokeStyle: string, width: number): void => {
    context.beginPath();
    for (let tick = Math.max(1, from); tick <= Math.min(ticks, to); tick++) context.lineTo(...at(tick));
    Object.assign(context, { strokeStyle, lineWidth: width * pixel, lineJoin: 'round' });
    context.stroke();
  };
  stroke(now - ROUTE_REACH[0], now, '#ffffff80', 1.5);
  stroke(now, now + ROUTE_REACH[1], '#000a', 4.5);
  stroke(now, now + ROUTE_REACH[1], '#7dffe6', 2);
  if (now > ticks || ticks === 0) return;
  context.beginPath();
  context.arc(...at(Math.max(1, now)), 7 * pixel, 0, 2 * Math.PI);
  context.stroke();
}
