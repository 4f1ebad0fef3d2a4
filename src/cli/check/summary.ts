/** What `hantei check` prints. */
import type { Course } from '../../analysis/course.ts';
import { mapMoment } from '../../analysis/danger-map.ts';
import type { Hazard } from '../../analysis/hazards/lookout.ts';
import type { Pair } from '../../sim/definition.ts';
import { table } from '../output.ts';
import {
  momentText,
  RATING_HEADINGS,
  ratingRows,
  safeSpotsText,
  shortfallText,
  verdictText,
  type Outcome,
} from './outcome.ts';

/** The most cells across and down. A character is one cell wide and two high. */
const SKETCH = [64, 48];

/** The hazards of one tick and the ship, in characters. */
export function sketch(course: Course, hazards: readonly Hazard[], ship: Pair): string {
  const cell = Math.max(...course.game.field.map((side, axis) => side / SKETCH[axis]));
  const { columns, rows, values } = mapMoment(course, hazards, cell);
  const shipColumn = Math.min(columns - 1, Math.floor(ship[0] / cell));
  const shipLine = Math.min(rows - 1, Math.floor(ship[1] / cell)) >> 1;
  const lines = Array.from({ length: Math.ceil(rows / 2) }, (_, line) => {
    const cells = Array.from({ length: columns }, (_, column) => {
      if (line === shipLine && column === shipColumn) return 'A';
      return ' ▀▄█'[values[line * 2 * columns + column] + 2 * (values[(line * 2 + 1) * columns + column] ?? 0)];
    });
    return `│${cells.join('')}│`;
  });
  return [`┌${'─'.repeat(columns)}┐`, ...lines, `└${'─'.repeat(columns)}┘`].join('\n');
}

function ratingLines(outcome: Outcome): string[] {
  const { course, rating } = outcome;
  if (rating === undefined) return [];
  const moments = rating.hardest.map((moment) => `  ${momentText(course, moment)}`);
  return [
    '',
    'Difficulty, as modelled by bots with human limits:',
    table([RATING_HEADINGS, ...ratingRows(rating)]).replace(/^/gm, '  '),
    ...[shortfallText(outcome) ?? []].flat(),
    ...(moments.length === 0 ? [] : ['Hardest moments:', ...moments]),
  ];
}

/** `picture` is a sketch of where the longest run ended, and `files` names what was written. */
export function summary(outcome: Outcome, picture: string | undefined, files: readonly string[][]): string {
  const { judgement, safeSpots } = outcome;
  const rows = [[judgement.verdict, verdictText(outcome)]];
  if (safeSpots !== undefined) rows.push(['safe spots', safeSpotsText(safeSpots)]);
  const moment = picture === undefined ? [] : ['', `The longest run's last moment; A is the ship:`, picture];
  return [table([...rows, ...files]), ...moment, ...ratingLines(outcome)].join('\n');
}

export function summaryJson({ judgement, safeSpots, rating }: Outcome, picture: string | undefined): object {
  const { verdict, tick, place, cleared } = judgement;
  return {
    verdict,
    safeSpots: safeSpots?.spots ?? [],
    safeSpotsComplete: safeSpots !== undefined && safeSpots.tried === safeSpots.places,
    tick,
    place,
    cleared,
    picture: picture?.split('\n'),
    rating,
  };
}
