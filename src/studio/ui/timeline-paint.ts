/** Draws the timeline's lanes. Lengths are CSS pixels. */
import type { Playhead } from '../playhead.ts';
import type { InputTrack } from '../run/input-track.ts';
import type { RunLog } from '../run/log.ts';
import type { Mark } from '../run/marks.ts';
import type { SeekableRun } from '../run/seekable-run.ts';
import { COLOURS, SANS } from './palette.ts';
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

const SHIP_MARKS: readonly Mark['type'][] = ['hit', 'touch', 'countdown', 'restart'];

export const laneOf = ({ type }: Mark): keyof typeof LANES => (SHIP_MARKS.includes(type) ? 'ship' : 'stage');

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

type Context = CanvasRenderingContext2D;

function bar(context: Context, scale: Scale, from: number, to: number, top: number, height: number): void {
  context.fillRect(xOf(scale, from), top, Math.max(1, xOf(scale, to) - xOf(scale, from)), height);
}

function paintRuler(context: Context, scale: Scale, tickRate: number): void {
  const steps = [1, 5, 10, 30, ...RULER_SECONDS.map((seconds) => seconds * tickRate)];
  const step = steps.find((ticks) => xOf(scale, scale.from + ticks) >= RULER_GAP) ?? scale.to;
  for (let tick = Math.floor(scale.from / step) * step; tick <= scale.to; tick += step) {
    const x = Math.round(xOf(scale, tick));
    context.fillStyle = COLOURS.line;
    context.fillRect(x, 3, 1, TIMELINE_HEIGHT);
    context.fillStyle = COLOURS.muted;
    context.fillText(step < tickRate ? String(tick) : clockText(tick, tickRate), x + 4, 9);
  }
}

/** The name of each stage where it begins, if the run has more than one and there is room. */
function paintStageNames(context: Context, scale: Scale, { marks }: RunLog): void {
  const [top, height] = LANES.phases;
  const stages = marks.filter(({ type }) => type === 'stage');
  context.fillStyle = COLOURS.muted;
  for (const [i, { tick, label }] of stages.length > 1 ? stages.entries() : []) {
    const left = xOf(scale, tick) + 4;
    const right = xOf(scale, stages.at(i + 1)?.tick ?? Infinity);
    if (left + context.measureText(label).width < right) context.fillText(label, left, top + height / 2);
  }
}

function paintSpans(context: Context, scale: Scale, { spans }: RunLog): void {
  const [top, height] = LANES.phases;
  for (const { from, to, name, index } of spans) {
    const [left, right] = [Math.max(0, xOf(scale, from)), xOf(scale, to + 1) - 1];
    if (right <= left) continue;
    context.save();
    context.beginPath();
    context.roundRect(left, top + 2, right - left, height - 4, 3);
    context.fillStyle = index % 2 === 0 ? '#54429a' : '#41357a';
    context.fill();
    context.clip();
    context.fillStyle = COLOURS.text;
    context.fillText(name, left + 5, top + height / 2);
    context.restore();
  }
}

/** A mark's colour, its width, and how far it keeps from its lane's edges. */
const MARKS: Record<Mark['type'], readonly [string, number, number]> = {
  spawn: [`${COLOURS.accent}cc`, 1.5, 6],
  command: [COLOURS.warm, 2, 3],
  camera: [COLOURS.pink, 2, 3],
  say: [COLOURS.violet, 2, 3],
  checkpoint: [COLOURS.good, 3, 1],
  countdown: [COLOURS.warm, 2, 3],
  restart: [COLOURS.text, 2, 1],
  stage: [COLOURS.text, 2, 1],
  end: [COLOURS.text, 2, 1],
  hit: [COLOURS.bad, 3, 1],
  touch: [`${COLOURS.bad}99`, 1.5, 6],
};

function paintMarks(context: Context, scale: Scale, { marks }: RunLog): void {
  let painted = '';
  for (const mark of marks) {
    const [colour, width, inset] = MARKS[mark.type];
    const [top, height] = LANES[laneOf(mark)];
    const x = Math.round(xOf(scale, mark.tick));
    context.fillStyle = `${colour}44`;
    if (mark.to !== undefined) bar(context, scale, mark.tick, mark.to, top + inset, height - 2 * inset);
    if (x < 0 || x > scale.width || painted === (painted = mark.type + x)) continue;
    context.fillStyle = colour;
    context.fillRect(x - width / 2, top + inset, width, height - 2 * inset);
  }
}

/** Green where the ship was flown, and a red line where it can be hurt. */
function paintTrack(context: Context, scale: Scale, track: InputTrack): void {
  const [top, height] = LANES.ship;
  for (let x = 0; x < scale.width; x++) {
    const { invincible } = track.at(Math.floor(tickOf(scale, x)));
    context.fillStyle = COLOURS.bad;
    if (!invincible) context.fillRect(x, top + height - 2, 1, 1.5);
  }
  context.fillStyle = `${COLOURS.good}38`;
  const flown = track.inputs.findLastIndex(({ input }) => input !== 0) + 1;
  if (flown > 0) bar(context, scale, 0, flown, top + 2, height - 4);
}

/** The value that this share of the others is below. It sorts them. */
const quantile = (values: Float64Array, share: number): number =>
  values.sort()[Math.round((values.length - 1) * share)] ?? 0;

/** For each pixel that the values reach, a quantile of those that fall in it. */
function columns(scale: Scale, all: readonly number[], share: number): number[] {
  const values = Float64Array.from(all);
  const found = [];
  for (let x = 0; x < scale.width; x++) {
    const from = Math.max(0, Math.floor(tickOf(scale, x)) - 1);
    if (from >= values.length) break;
    found.push(quantile(values.subarray(from, Math.max(from + 1, Math.floor(tickOf(scale, x + 1)) - 1)), share));
  }
  return found;
}

function paintGraph(context: Context, scale: Scale, { log, forecast }: Pick<SeekableRun, 'log' | 'forecast'>): void {
  const [top, height] = LANES.graph;
  const joined = (list: 'bullets' | 'times'): number[] => log[list].concat(forecast?.[list].slice(log.length) ?? []);
  const bullets = columns(scale, joined('bullets'), 1);
  const times = columns(scale, joined('times'), 0.5);
  const most = Math.max(10, ...bullets);
  const longest = Math.max(0.05, 1.5 * quantile(Float64Array.from(times), TIME_QUANTILE));
  const trace = (values: number[], highest: number): void => {
    context.beginPath();
    context.moveTo(0, top + height);
    values.forEach((value, x) => context.lineTo(x + 0.5, top + height - Math.min(1, value / highest) * (height - 3)));
  };
  trace(bullets, most);
  context.lineTo(bullets.length, top + height);
  context.fillStyle = `${COLOURS.accent}66`;
  context.fill();
  trace(times, longest);
  context.strokeStyle = `${COLOURS.warm}cc`;
  context.stroke();
  const legend = `top: ${most} bullets, ${longest.toFixed(2)} ms`;
  context.fillStyle = `${COLOURS.back}cc`;
  context.fillRect(0, top, context.measureText(legend).width + 10, 15);
  context.fillStyle = COLOURS.muted;
  context.fillText(legend, 5, top + 8);
}

export function paintTimeline(context: Context, scale: Scale, { run, range }: Pick<Playhead, 'run' | 'range'>): void {
  const { log, forecast, failure } = run;
  const [lanesTop] = LANES.stage;
  context.font = `10.5px ${SANS}`;
  context.textBaseline = 'middle';
  context.clearRect(0, 0, scale.width, TIMELINE_HEIGHT);
  context.fillStyle = COLOURS.back;
  for (const [top, height] of Object.values(LANES).slice(1)) context.fillRect(0, top, scale.width, height - 1);
  paintRuler(context, scale, run.tickRate);
  if (forecast) {
    context.save();
    context.beginPath();
    context.rect(Math.max(0, xOf(scale, log.length)), 0, scale.width, TIMELINE_HEIGHT);
    context.clip();
    context.globalAlpha = FORECAST_OPACITY;
    paintSpans(context, scale, forecast);
    paintMarks(context, scale, forecast);
    context.restore();
  }
  paintTrack(context, scale, run.track);
  paintStageNames(context, scale, log);
  paintSpans(context, scale, log);
  paintMarks(context, scale, log);
  paintGraph(context, scale, run);
  if (failure) {
    context.fillStyle = `${COLOURS.bad}30`;
    bar(context, scale, failure.tick, scale.to, lanesTop, TIMELINE_HEIGHT);
  }
  if (!range) return;
  context.fillStyle = '#ffffff18';
  bar(context, scale, ...range, 0, TIMELINE_HEIGHT);
  context.fillStyle = COLOURS.accent;
  bar(context, scale, ...range, lanesTop - 3, 3);
  for (const tick of range) bar(context, scale, tick, tick, 0, TIMELINE_HEIGHT);
}
