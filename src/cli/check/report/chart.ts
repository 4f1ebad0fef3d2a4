/** Line charts over a run's time. */
import type { Scenario } from '../../../analysis/scenario.ts';
import { tickRateOf } from '../../../sim/definition/tick-rate.ts';
import { timeText } from '../outcome.ts';
import { roundToTenth } from './field.ts';

const [WIDTH, LEFT, RIGHT, TOP, FOOT] = [560, 42, 14, 8, 22];
/** Seconds between marks on the time axis. */
const STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

export interface Series {
  readonly colour: string;
  readonly points: readonly (readonly [tick: number, value: number])[];
  readonly style?: 'dashed' | 'area';
}

export interface Chart {
  readonly label: string;
  readonly height: number;
  readonly ticks: number;
  readonly most: number;
  readonly format: (value: number) => string;
  readonly series: readonly Series[];
  /** Stretches of time to shade, which are numbered from 1. */
  readonly bands?: readonly { readonly from: number; readonly to: number }[];
}

export function chartSvg(
  scenario: Scenario,
  { label, height, ticks, most, format, series, bands = [] }: Chart,
): string {
  const floor = height - FOOT;
  const x = (tick: number): number => roundToTenth(LEFT + ((WIDTH - LEFT - RIGHT) * tick) / Math.max(1, ticks));
  const y = (value: number): number => roundToTenth(floor - ((floor - TOP) * value) / most);
  const parts = bands.map(({ from, to }, i) => {
    const width = Math.max(3, x(to) - x(from));
    const band = `<rect x="${x(from)}" y="${TOP}" width="${roundToTenth(width)}" height="${floor - TOP}" fill="#ff6b8126"/>`;
    return `${band}<text x="${roundToTenth(x(from) + width / 2)}" y="${floor - 5}" text-anchor="middle">${i + 1}</text>`;
  });
  for (const value of [0, most / 2, most]) {
    parts.push(`<path class="grid" d="M${LEFT} ${y(value)}H${WIDTH - RIGHT}"/>`);
    parts.push(`<text x="${LEFT - 6}" y="${y(value) + 4}" text-anchor="end">${format(value)}</text>`);
  }
  const rate = tickRateOf(scenario.game);
  const step = rate * (STEPS.find((seconds) => ticks / rate / seconds <= 8) ?? Math.ceil(ticks / rate / 8));
  for (let tick = 0; tick <= ticks; tick += step) {
    parts.push(`<text x="${x(tick)}" y="${height - 5}" text-anchor="middle">${timeText(scenario, tick)}</text>`);
  }
  for (const { colour, points, style } of series.filter(({ points }) => points.length > 0)) {
    const d = `M${points.map(([tick, value]) => `${x(tick)} ${y(value)}`).join(' ')}`;
    if (style === 'area') parts.push(`<path fill="${colour}" opacity=".18" d="${d}V${floor}H${LEFT}z"/>`);
    const dashes = style === 'dashed' ? ' stroke-dasharray="2 5" opacity=".8"' : '';
    parts.push(`<path class="stroke" stroke="${colour}"${dashes} d="${d}"/>`);
  }
  return `<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${label}">${parts.join('')}</svg>`;
}
