/** `--report`: one HTML file, with no script and nothing to fetch. */
import { basename } from 'node:path';
import type { Game } from '../../../script/game.ts';
import type { Pair } from '../../../sim/definition.ts';
import { PACKAGE_VERSION } from '../../package.ts';
import { escapeHtml } from '../../serve/page.ts';
import {
  clock,
  count,
  momentText,
  percent,
  RATING_HEADINGS,
  ratingRows,
  safeSpotsText,
  shortfallText,
  verdictText,
  type Outcome,
} from '../outcome.ts';
import { chartSvg, type Series } from './chart.ts';
import { fieldSvg, HEAT, heatSvg, peakOf, ringSvg, routeSvg, spotsSvg } from './field.ts';
import { STYLES } from './styles.ts';
import { tour, type Still, type Tour } from './tour.ts';

/** A picture shows the route for this many ticks before its own. */
const TAIL = 90;

export interface ReportOptions {
  /** Where the look's files are. */
  readonly folder: string;
  /** The last moment in characters, for when no picture can be drawn. */
  readonly sketch: string | undefined;
  readonly isLate: () => boolean;
}

const section = (title: string, body: string, style = ''): string =>
  `<section class="${style}"><h2>${title}</h2>${body}</section>`;
const note = (text: string | undefined): string => (text ? `<p class="note">${escapeHtml(text)}</p>` : '');
const swatch = (colour: string, text: string): string => `<i style="background:var(--${colour})"></i>${text}`;
const toggle = (id: string, label: string): string =>
  `<label><input type="checkbox" id="${id}" checked> ${label}</label>`;

function settings({ course: { options, game } }: Outcome): string {
  const { stage, phase, difficulty, rank, seed = 1 } = options;
  const parts = [
    stage !== undefined && `stage ${stage + 1}`,
    phase !== undefined && `phase ${phase}`,
    difficulty,
    rank !== undefined && `rank ${rank}`,
    `seed ${seed}`,
    `field ${game.field.join(' × ')}`,
    `hantei ${PACKAGE_VERSION}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function mapSection({ course: { game }, judgement, safeSpots }: Outcome, { dangerMap, path, whole }: Tour): string {
  const ticks = judgement.inputs.length;
  const end = ringSvg(judgement.place, Math.max(...game.field) / 60, `var(--${judgement.verdict})`);
  const route = `<g class="route">${routeSvg(path, 0, ticks, ticks > 3000 ? 1 : 2)}${end}</g>`;
  const spots = `<g class="spots">${spotsSvg(safeSpots?.spots ?? [])}</g>`;
  const scale = `<i class="scale" style="background:linear-gradient(90deg,${HEAT.join()})"></i>`;
  const key = [
    `<span>0${scale}${(peakOf(dangerMap) * 100).toFixed(1)}%</span>`,
    toggle('route', swatch('route', judgement.verdict === 'dodgeable' ? 'route' : 'longest run')),
    safeSpots?.spots.length ? toggle('spots', swatch('dodgeable', 'safe spots')) : '',
  ];
  return section(
    'Danger map',
    fieldSvg(game.field, 'The danger map, with the route', heatSvg(dangerMap) + spots + route) +
      `<div class="key">${key.join('')}</div>` +
      note('The share of the time in which each place was deadly during this run, which ends at the ring.') +
      note(whole ? undefined : 'The budget ran out before all of the run was drawn.'),
  );
}

function ratingSection(outcome: Outcome): string {
  const { course, rating } = outcome;
  if (rating === undefined) return '';
  const { ticks, skills, hardest } = rating;
  const series = skills.flatMap(({ skill, alive, unhit }): Series[] => [
    { colour: `var(--${skill})`, points: ticks.map((tick, i) => [tick, unhit[i]]), style: 'dashed' },
    { colour: `var(--${skill})`, points: ticks.map((tick, i) => [tick, alive[i]]) },
  ]);
  const label = "The bots' survival over time";
  const chart = { label, height: 200, ticks: ticks.at(-1) ?? 0, most: 1, format: percent, series, bands: hardest };
  const row = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
  const moments = hardest.map((moment) => `<li>${escapeHtml(momentText(course, moment))}</li>`).join('');
  return section(
    'Difficulty curve',
    chartSvg(course, chart) +
      `<div class="key">${skills.map(({ skill }) => `<span>${swatch(skill, skill)}</span>`).join('')}` +
      '<span>solid: still alive · dotted: not yet hit</span></div>' +
      `<table>${row(RATING_HEADINGS, 'th')}${ratingRows(rating)
        .map((cells) => row(cells, 'td'))
        .join('')}</table>` +
      (moments === '' ? '' : `<h3>Hardest moments</h3><ol>${moments}</ol>`) +
      note(shortfallText(outcome)) +
      note("This is a model: bots with a person's reaction time and imprecision, who never bomb and never learn."),
  );
}

function shotsSection({ course, judgement }: Outcome, { shots }: Tour): string {
  const peak = Math.max(...shots.map(([, value]) => value));
  if (peak === 0) return '';
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(peak / 4)));
  const series: Series[] = [{ colour: 'var(--route)', points: shots, style: 'area' }];
  const label = "Enemies' shots on the field";
  const most = Math.ceil(peak / unit) * unit;
  return section(
    label,
    chartSvg(course, { label, height: 120, ticks: judgement.inputs.length, most, format: count, series }),
  );
}

function figure({ course, judgement }: Outcome, { path }: Tour, { tick, phase, url }: Still): string {
  const { field } = course.game;
  const last = judgement.verdict !== 'dodgeable' && tick === judgement.inputs.length;
  const ship: Pair = [path[tick * 2 - 2], path[tick * 2 - 1]];
  const drawing =
    `<image href="${url}" width="${field[0]}" height="${field[1]}"/>` +
    routeSvg(path, tick - TAIL, tick, 1.5) +
    ringSvg(ship, Math.max(...field) / 36, last ? `var(--${judgement.verdict})` : 'var(--route)');
  const words = [clock(course, tick), `tick ${count(tick)}`, phase, last && 'the longest run is hit now'];
  const caption = escapeHtml(words.filter(Boolean).join(' · '));
  return `<figure>${fieldSvg(field, caption, drawing)}<figcaption>${caption}</figcaption></figure>`;
}

export async function reportHtml(outcome: Outcome, { folder, sketch, isLate }: ReportOptions): Promise<string> {
  const { course, judgement, safeSpots } = outcome;
  const [seen, fault] = await tour(outcome, folder, isLate);
  const game: Game = course.game;
  const title = escapeHtml(game.title ?? game.id ?? basename(game.source ?? '').replace(/:\d+$/, ''));
  const figures = seen.stills.map((still) => figure(outcome, seen, still));
  if (figures.length === 0 && sketch !== undefined) figures.push(`<pre>${sketch}</pre>`);
  const moments = `<div class="moments">${figures.join('')}</div>${note(fault && `No pictures: ${fault.message}`)}`;
  const spots =
    safeSpots && `<p>${safeSpotsText(safeSpots)}</p>${note('Places where a ship that stands still is never hit.')}`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: ${judgement.verdict}</title>
<style>${STYLES}</style>
<main>
<header>
<h1>${title}</h1>${note(settings(outcome))}
<p class="verdict"><b style="background:var(--${judgement.verdict})">${judgement.verdict}</b>${verdictText(outcome)}</p>
</header>
<div class="stack">${mapSection(outcome, seen)}</div>
<div class="stack">${spots ? section('Safe spots', spots) : ''}${ratingSection(outcome)}${shotsSection(outcome, seen)}</div>
${figures.length === 0 && fault === undefined ? '' : section('Along the way', moments, 'wide')}
</main>
</html>
`;
}
