import { labelOfKind } from '../../sim/compile/labels.ts';
import { el, onChange } from '../../web/screen/dom.ts';
import type { PhaseSpan } from '../run/log.ts';
import { loopOfPhase } from '../run/loop-region.ts';
import type { Mark } from '../run/marks.ts';
import type { Studio } from '../studio.ts';
import { changeDetector, contextOf } from './canvas.ts';
import { COLOURS } from './palette.ts';
import { laneOf, LANES, paintTimeline, tickOf, TIMELINE_HEIGHT, xOf, type Scale } from './timeline-paint.ts';
import { clockText, type Widget } from './widgets.ts';

/** A log that grows with every tick is drawn again only this often, in milliseconds. */
const REPAINT_MS = 200;
/** After a save the old picture stays up to this long, since the log lacks its times and touches at first. */
const CATCH_UP_MS = 2000;
/** Pixels within which the pointer is on a mark. */
const NEAR = 4;
const FEWEST_TICKS = 30;
const MOST_TIPS = 6;
const ZOOM_PER_PIXEL = 0.002;

/** The lanes under the game: the stage's commands, phases, hits and the graph. It scrubs, zooms and marks a loop. */
export class TimelineView implements Widget {
  readonly element: HTMLElement;
  private readonly canvas = el('canvas', '');
  private readonly head = el('div', 'st-head');
  private readonly tip = Object.assign(el('div', 'st-tip'), { hidden: true });
  private readonly strip = el('div', 'st-track', this.canvas, this.head, this.tip);
  private readonly readings = [el('span', ''), el('span', '')];
  /** The ticks in view, unless that is the whole run. */
  private zoom: readonly [from: number, to: number] | undefined;
  private scale: Scale = { from: 0, to: 1, width: 1 };
  private width = 1;
  private dragging = false;
  private paintedAt = -Infinity;
  private readonly viewChanged = changeDetector();
  private readonly logChanged = changeDetector();
  private readonly moved = changeDetector();
  private readonly showHead = onChange((x: number) => {
    this.head.style.transform = `translateX(${x}px)`;
    this.head.hidden = x < 0 || x > this.width;
  });

  constructor(private readonly studio: Studio) {
    const { strip, readings } = this;
    // Its thousands of thin bars are painted sooner in main memory, where they don't hold up the game's picture.
    this.canvas.getContext('2d', { willReadFrequently: true });
    [readings[0].style.color, readings[1].style.color] = [COLOURS.accent, COLOURS.warm];
    const labels = [[''], ['Commands'], ['Phases'], ['Ship, hits'], readings].map((children, i) => {
      const label = el('div', '', ...children);
      label.style.height = `${Object.values(LANES)[i][1]}px`;
      return label;
    });
    this.element = el('div', 'st-timeline', el('div', 'st-lanes', ...labels), strip);
    Object.assign(strip, { role: 'slider', ariaLabel: 'Timeline', ariaValueMin: '0' });
    new ResizeObserver(() => (this.width = strip.clientWidth || 1)).observe(strip);
    strip.onpointerdown = (event) => event.button === 0 && this.grab(event);
    strip.addEventListener('pointermove', (event) => this.describe(event));
    strip.onpointerleave = () => (this.tip.hidden = true);
    strip.ondblclick = (event) => this.loopOrFit(event);
    strip.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
  }

  update(): void {
    const { playhead } = this.studio;
    const { run, position, range } = playhead;
    const moved = this.moved(position, run.log);
    if (moved) this.showReadings();
    if (!this.dragging) this.scale = this.fit(moved);
    const { from, to, width } = this.scale;
    this.showHead(Math.round(xOf(this.scale, position)));
    const now = performance.now();
    if (playhead.replaying) this.paintedAt = now;
    const due = now > this.paintedAt + (run.isCatchingUp ? CATCH_UP_MS : REPAINT_MS);
    const changed = due && this.logChanged(run.log, run.log.length, run.forecast, run.failure, run.track.idle);
    if (!this.viewChanged(from, to, width, range, devicePixelRatio) && !changed) return;
    this.paintedAt = now;
    this.strip.ariaValueMax = String(this.length);
    paintTimeline(contextOf(this.canvas, width, TIMELINE_HEIGHT), this.scale, playhead);
  }

  /** The ticks of the whole run as far as it is known, rounded up to whole seconds. */
  private get length(): number {
    const { run, position } = this.studio.playhead;
    const known = Math.max(run.log.length, run.forecast?.length ?? 0, 1);
    const stretch = run.tickRate * (position < known && run.logIsComplete ? 1 : 10);
    return Math.ceil(Math.max(known, position + 1) / stretch) * stretch;
  }

  /** With `follow`, a zoomed view jumps to keep the present tick in sight. */
  private fit(follow: boolean): Scale {
    const { position } = this.studio.playhead;
    if (this.zoom && follow && (position < this.zoom[0] || position > this.zoom[1])) {
      const ticks = this.zoom[1] - this.zoom[0];
      this.setZoom(position - ticks / 10, ticks);
    }
    const [from, to] = this.zoom ?? [0, this.length];
    return { from, to, width: this.width };
  }

  private setZoom(from: number, ticks: number): void {
    const start = Math.max(0, Math.min(this.length - ticks, from));
    this.zoom = ticks < this.length ? [start, start + ticks] : undefined;
  }

  private showReadings(): void {
    const { run, position } = this.studio.playhead;
    const recent = run.log.times.slice(Math.max(0, position - run.tickRate / 2), position);
    const mean = recent.reduce((sum, time) => sum + time, 0) / (recent.length || 1);
    this.readings[0].textContent = `${run.world.bullets} bullets`;
    this.readings[1].textContent = `${mean.toFixed(3)} ms`;
    this.strip.ariaValueNow = String(position);
  }

  private locate({ clientX, clientY }: MouseEvent): { x: number; tick: number; marks: Mark[]; span?: PhaseSpan } {
    const { left, top } = this.strip.getBoundingClientRect();
    const [x, y] = [Math.max(0, Math.min(this.width, clientX - left)), clientY - top];
    const tick = Math.round(tickOf(this.scale, x));
    const [lane] = Object.entries(LANES).find(([, [from, height]]) => y >= from && y < from + height) ?? [];
    const { log } = this.studio.playhead.run;
    const gap = ({ tick: from, to = from }: Mark): number =>
      Math.max(0, xOf(this.scale, from) - x, x - xOf(this.scale, to));
    const marks = log.marks
      .filter((mark) => laneOf(mark) === lane && gap(mark) <= NEAR)
      .sort((a, b) => gap(a) - gap(b));
    return { x, tick, marks, span: lane === 'phases' ? log.spanAt(tick) : undefined };
  }

  private grab(down: PointerEvent): void {
    const { studio, strip } = this;
    const { playhead } = studio;
    const { x, tick, marks, span } = this.locate(down);
    const edge = playhead.range?.findIndex((end) => Math.abs(xOf(this.scale, end) - x) <= NEAR) ?? -1;
    /** The end of the loop that stays where it is, if a loop is being drawn. */
    const pivot = down.shiftKey ? tick : playhead.range?.[edge < 0 ? -1 : 1 - edge];
    const { paused } = playhead;
    if (pivot === undefined) {
      playhead.setPaused(true);
      playhead.seek(marks[0]?.tick ?? tick);
      if (marks.length > 0 || span) studio.choose(marks[0] ?? span);
    }
    this.dragging = true;
    strip.setPointerCapture(down.pointerId);
    strip.onpointermove = (event) => {
      const here = this.locate(event).tick;
      if (pivot === undefined) playhead.seekSoon(here);
      else if (here !== pivot) playhead.range = [Math.min(pivot, here), Math.max(pivot, here)];
    };
    strip.onlostpointercapture = () => {
      this.dragging = false;
      strip.onpointermove = null;
      playhead.setPaused(paused);
    };
  }

  private loopOrFit(event: MouseEvent): void {
    const { span } = this.locate(event);
    if (!span) return void (this.zoom = undefined);
    this.studio.playhead.loop = loopOfPhase(this.studio.playhead.run, span);
    this.studio.playhead.seek(span.from);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const { from, to, width } = this.scale;
    const { deltaX, deltaY, shiftKey } = event;
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) {
      this.setZoom(tickOf(this.scale, deltaX || deltaY), to - from);
    } else {
      const { x } = this.locate(event);
      const ticks = Math.max(FEWEST_TICKS, (to - from) * Math.exp(deltaY * ZOOM_PER_PIXEL));
      this.setZoom(tickOf(this.scale, x) - (ticks * x) / width, ticks);
    }
    this.scale = this.fit(false);
  }

  private describe(event: PointerEvent): void {
    const { tip } = this;
    const { log, tickRate } = this.studio.playhead.run;
    const { x, marks, span, tick: under } = this.locate(event);
    const tick = marks[0]?.tick ?? under;
    const time = log.times[tick - 1] as number | undefined;
    const load = time === undefined ? '' : ` · ${log.bullets[tick - 1]} bullets · ${time.toFixed(3)} ms`;
    const things = span
      ? [{ ...span, label: `${labelOfKind(this.studio.playhead.run.game, span.kind)}: ${span.name}` }]
      : marks;
    const lines = [...new Set(things.map(({ label, source }) => (source ? `${label} · ${source}` : label)))];
    if (lines.length > MOST_TIPS) lines.splice(MOST_TIPS, Infinity, `and ${lines.length - MOST_TIPS} more`);
    tip.textContent = [...lines, `tick ${tick} · ${clockText(tick, tickRate, 2)}${load}`].join('\n');
    tip.hidden = false;
    tip.style.left = `${Math.min(this.width - tip.offsetWidth, Math.max(0, x - tip.offsetWidth / 2))}px`;
  }
}
