/** Draws the timeline's lanes. Lengths are CSS pixels. */
import type { Deck } from '../deck.ts';
import type { Log, Mark } from '../run/log.ts';
import type { Tape } from '../run/tape.ts';
import { INK, SANS } from './palette.ts';
import { clockText } from './widgets.ts';

/** Each lane's top and height. */
export const LANES = {
  ruler: [0, 18],
  stage: [18, 20],
  phases: [38, 20],
  ship: [58, 18],
  graph: [76, 46],
} as const;
export const TIMELINE_HEIGHT = 122;

export const laneOf = ({ type }: Mark): keyof typeof LANES => (type === 'hit' || type === 'touch' ? 'ship' : 'stage');

const RULER_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600];
const RULER_GAP = 64;
const FORECAST_OPACITY = 0.4;
/** A tick that the browser interrupted would otherwise flatten the whole graph. */
const TIME_QUANTILE = 0.98;

/** The ticks that are in view, across a width. */
export interface Scale {
  readonly from: number;
  readonly to: number;
  readonly width: number;
}

export const xOf = ({ from, to, width }: Scale, tick: number): number => ((tick - from) / (to - from)) * width;
export const tickOf = ({ from, to, width }: Scale, x: number): number => from + (x / width) * (to - from);

type Pen = CanvasRenderingContext2D;

function bar(pen: Pen, scale: Scale, from: number, to: number, top: number, height: number): void {
  pen.fillRect(xOf(scale, from), top, Math.max(1, xOf(scale, to) - xOf(scale, from)), height);
}

function paintRuler(pen: Pen, scale: Scale, tickRate: number): void {
  const steps = [1, 5, 10, 30, ...RULER_SECONDS.map((seconds) => seconds * tickRate)];
  const step = steps.find((ticks) => xOf(scale, scale.from + ticks) >= RULER_GAP) ?? scale.to;
  for (let tick = Math.floor(scale.from / step) * step; tick <= scale.to; tick += step) {
    const x = Math.round(xOf(scale, tick));
    pen.fillStyle = INK.line;
    pen.fillRect(x, 3, 1, TIMELINE_HEIGHT);
    pen.fillStyle = INK.muted;
    pen.fillText(step < tickRate ? String(tick) : clockText(tick, tickRate), x + 4, 9);
  }
}

function paintSpans(pen: Pen, scale: Scale, { spans }: Log): void {
  const [top, height] = LANES.phases;
  for (const { from, to, name, index } of spans) {
    const [left, right] = [Math.max(0, xOf(scale, from)), xOf(scale, to + 1) - 1];
    if (right <= left) continue;
    pen.save();
    pen.beginPath();
    pen.roundRect(left, top + 2, right - left, height - 4, 3);
    pen.fillStyle = index % 2 === 0 ? '#54429a' : '#41357a';
    pen.fill();
    pen.clip();
    pen.fillStyle = INK.text;
    pen.fillText(name, left + 5, top + height / 2);
    pen.restore();
  }
}

/** A mark's colour, its width, and how far it keeps from its lane's edges. */
const MARKS: Record<Mark['type'], readonly [string, number, number]> = {
  spawn: [`${INK.accent}cc`, 1.5, 6],
  command: [INK.warm, 2, 3],
  stage: [INK.text, 2, 1],
  end: [INK.text, 2, 1],
  hit: [INK.bad, 3, 1],
  touch: [`${INK.bad}99`, 1.5, 6],
};

function paintMarks(pen: Pen, scale: Scale, { marks }: Log): void {
  let painted = '';
  for (const mark of marks) {
    const [colour, width, inset] = MARKS[mark.type];
    const [top, height] = LANES[laneOf(mark)];
    const x = Math.round(xOf(scale, mark.tick));
    if (x < 0 || x > scale.width || painted === (painted = mark.type + x)) continue;
    pen.fillStyle = colour;
    pen.fillRect(x - width / 2, top + inset, width, height - 2 * inset);
  }
}

/** Green where the ship was flown, and a red line where it can be hurt. */
function paintTape(pen: Pen, scale: Scale, tape: Tape): void {
  const [top, height] = LANES.ship;
  for (let x = 0; x < scale.width; x++) {
    const { invincible } = tape.at(Math.floor(tickOf(scale, x)));
    pen.fillStyle = INK.bad;
    if (!invincible) pen.fillRect(x, top + height - 2, 1, 1.5);
  }
  pen.fillStyle = `${INK.good}38`;
  const flown = tape.beats.findLastIndex(({ input }) => input !== 0) + 1;
  if (flown > 0) bar(pen, scale, 0, flown, top + 2, height - 4);
}

/** The value that this share of the others is below. */
const quantile = (values: readonly number[], share: number): number =>
  Float64Array.from(values).sort()[Math.round((values.length - 1) * share)] ?? 0;

/** For each pixel that the values reach, a quantile of those that fall in it. */
function columns(scale: Scale, values: readonly number[], share: number): number[] {
  const found = [];
  for (let x = 0; x < scale.width; x++) {
    const from = Math.max(0, Math.floor(tickOf(scale, x)) - 1);
    if (from >= values.length) break;
    found.push(quantile(values.slice(from, Math.max(from + 1, Math.floor(tickOf(scale, x + 1)) - 1)), share));
  }
  return found;
}

function paintGraph(pen: Pen, scale: Scale, { log, forecast }: Deck['take']): void {
  const [top, height] = LANES.graph;
  const joined = (list: 'bullets' | 'times'): number[] => log[list].concat(forecast?.[list].slice(log.length) ?? []);
  const bullets = columns(scale, joined('bullets'), 1);
  const times = columns(scale, joined('times'), 0.5);
  const most = Math.max(10, ...bullets);
  const longest = Math.max(0.05, 1.5 * quantile(times, TIME_QUANTILE));
  const trace = (values: number[], highest: number): void => {
    pen.beginPath();
    pen.moveTo(0, top + height);
    values.forEach((value, x) => pen.lineTo(x + 0.5, top + height - Math.min(1, value / highest) * (height - 3)));
  };
  trace(bullets, most);
  pen.lineTo(bullets.length, top + height);
  pen.fillStyle = `${INK.accent}66`;
  pen.fill();
  trace(times, longest);
  pen.strokeStyle = `${INK.warm}cc`;
  pen.stroke();
  const legend = `top: ${most} bullets, ${longest.toFixed(2)} ms`;
  pen.fillStyle = `${INK.back}cc`;
  pen.fillRect(0, top, pen.measureText(legend).width + 10, 15);
  pen.fillStyle = INK.muted;
  pen.fillText(legend, 5, top + 8);
}

export function paintTimeline(pen: Pen, scale: Scale, { take, range }: Deck): void {
  const { log, forecast, failure } = take;
  const [lanesTop] = LANES.stage;
  pen.font = `10.5px ${SANS}`;
  pen.textBaseline = 'middle';
  pen.clearRect(0, 0, scale.width, TIMELINE_HEIGHT);
  pen.fillStyle = INK.back;
  for (const [top, height] of Object.values(LANES).slice(1)) pen.fillRect(0, top, scale.width, height - 1);
  paintRuler(pen, scale, take.tickRate);
  if (forecast) {
    pen.save();
    pen.beginPath();
    pen.rect(Math.max(0, xOf(scale, log.length)), 0, scale.width, TIMELINE_HEIGHT);
    pen.clip();
    pen.globalAlpha = FORECAST_OPACITY;
    paintSpans(pen, scale, forecast);
    paintMarks(pen, scale, forecast);
    pen.restore();
  }
  paintTape(pen, scale, take.tape);
  paintSpans(pen, scale, log);
  paintMarks(pen, scale, log);
  paintGraph(pen, scale, take);
  if (failure) {
    pen.fillStyle = `${INK.bad}30`;
    bar(pen, scale, failure.tick, scale.to, lanesTop, TIMELINE_HEIGHT);
  }
  if (!range) return;
  pen.fillStyle = '#ffffff18';
  bar(pen, scale, ...range, 0, TIMELINE_HEIGHT);
  pen.fillStyle = INK.accent;
  bar(pen, scale, ...range, lanesTop - 3, 3);
  for (const tick of range) bar(pen, scale, tick, tick, 0, TIMELINE_HEIGHT);
}
