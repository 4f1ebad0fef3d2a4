import type { Pair } from '../../sim/definition.ts';

/** Where the field and the HUD go, in CSS pixels. */
export interface Fit {
  /** The HUD is a panel at the field's side, or a bar above it. */
  readonly layout: 'side' | 'stack';
  readonly width: number;
  readonly height: number;
  /** The size of the HUD's text, which its other lengths follow. */
  readonly unit: number;
}

/** In units; the styles have the same lengths. */
const PANEL_WIDTH = 15;
const BAR_HEIGHT = 4;
const MARGIN = 0.8;

/** A panel reads better than a bar, so it may cost the field a little. */
const PANEL_PREFERENCE = 1.08;

/** The largest field that fits beside its HUD, a whole number of device pixels each way so that it stays sharp. */
export function fit(field: Pair, [width, height]: Pair, pixelRatio: number): Fit {
  const unit = Math.max(11, Math.min(26, height / 42, width / 30));
  const scaleIn = (w: number, h: number): number => Math.max(0, Math.min(w / field[0], h / field[1]));
  const side = scaleIn(width - (PANEL_WIDTH + MARGIN) * unit, height - MARGIN * unit);
  const stack = scaleIn(width, height - BAR_HEIGHT * unit);
  const layout = side * PANEL_PREFERENCE >= stack ? 'side' : 'stack';
  const snap = (length: number): number =>
    Math.max(1, Math.floor(length * (layout === 'side' ? side : stack) * pixelRatio + 1e-6)) / pixelRatio;
  return { layout, width: snap(field[0]), height: snap(field[1]), unit };
}
