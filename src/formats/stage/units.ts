/**
 * Warns of units in a table that are not the engine's. They are not converted, since a table may be used with any tick
 * rate or field size.
 */
import { HanteiError, quote } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import type { Columns } from './columns.ts';

/** Matches one of the words where no other letter adjoins it. */
const anyOf = (words: string): string => `(?<![a-z])(?:${words})(?![a-z])`;

const TIME = `${anyOf('[mμ]?(?:s|secs?|sek|seg)|(?:milli-?)?(?:sec[ou]nd[eo]?s?|sekunden|segundos)|millis|mins?|minutes?')}|ミリ秒|秒|分`;
const BEATS = `${anyOf('beats?|bars?|measures?|delta|relative')}|拍|小節`;
const LENGTH = `${anyOf('percent|pct|tiles?|cells?|blocks?|grid|col(?:umn)?s?|rows?|[cmk]?m|met(?:er|re)s?|inch(?:es)?|screens?|fraction|ratio|normali[sz]ed|subpixels?')}|%|^0 ?(?:-|–|\\.+|to) ?1$|マス|タイル`;
const ANGLE = `${anyOf('rads?|radians?|pi|turns?|revs?|gon|gradians?|brads?|ccw|(?:counter|anti)-?clockwise')}|π|ラジアン|%|25[56]`;

const TICKS = /tick|frame|フレーム|\d/;
const ONLY_TIME = new RegExp(`^(?:in )?(?:${TIME})\\.?$`);

interface Quantity {
  readonly unit: string;
  readonly isOtherUnit: (note: string) => boolean;
}

function matching(pattern: string): (note: string) => boolean {
  const expression = new RegExp(pattern);
  return (note) => expression.test(note);
}

const [isTime, isBeats, isLength] = [TIME, BEATS, LENGTH].map(matching);
const isRate = matching(anyOf('pps|pxps|mph|kph|km/h'));

const TIME_QUANTITY: Quantity = {
  unit: 'ticks',
  isOtherUnit: (note) => (isTime(note) && !TICKS.test(note)) || isBeats(note),
};
const PLACE: Quantity = { unit: 'pixels', isOtherUnit: isLength };
const SPEED: Quantity = {
  unit: 'pixels a tick',
  isOtherUnit: (note) => (isTime(note) && !/1\/\d/.test(note)) || isRate(note) || isLength(note),
};
const QUANTITIES = new Map<string, Quantity>([
  ['tick', TIME_QUANTITY],
  ['x', PLACE],
  ['y', PLACE],
  ['vx', SPEED],
  ['vy', SPEED],
  ['speed', SPEED],
  ['direction', { unit: 'degrees clockwise from up', isOtherUnit: matching(ANGLE) }],
  // `life (s)` is how long it lives, in other engines.
  ['life', { unit: 'hit points', isOtherUnit: matching(`${TIME}|%|${anyOf('percent|ticks|frames')}`) }],
]);

/** Checks what a header has in brackets, or else the whole cells of a row of units. */
export function checkUnits(cells: readonly string[], columns: Columns, source: string, isHeader: boolean): void {
  for (const [name, index = -1] of [...Object.entries(columns.roles), ...columns.params]) {
    const [quantity, cell = ''] = [QUANTITIES.get(name), cells[index]];
    const text = cell.slice(0, 100).normalize('NFKC').toLowerCase();
    const note = (isHeader ? (/[([].*/s.exec(text)?.[0] ?? '') : text).replace(/[()[\]#]/g, ' ').trim();
    if (quantity === undefined || !quantity.isOtherUnit(note)) continue;
    if (isHeader && quantity === TIME_QUANTITY && ONLY_TIME.test(note))
      throw new HanteiError(`the column ${quote(cell)} must count ticks, not seconds`, source);
    const what = isHeader ? `the column ${quote(cell)}` : `the column ${quote(name)}, marked ${quote(cell)},`;
    warn(`${what} is read as ${quantity.unit}; convert its numbers, and change the unit`, source);
  }
}
