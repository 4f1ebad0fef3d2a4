/** Picks out the rows of a table that are commands, skipping its titles, captions and comments. */
import { HanteiError } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import { firstMissingRole, missingColumn, readColumns, type Columns } from './columns.ts';
import { HEAD_ROWS, headerOf, headings, isComment, isTriple, uncommented } from './find-header.ts';
import { isNumber } from './numbers.ts';
import type { QuoteListener, Row } from './rows.ts';
import { TableWarnings } from './table-warnings.ts';
import { checkUnits } from './units.ts';

/** The rows of a text file or of a sheet. */
export interface Table {
  /** The part of an error's location before the line number. */
  readonly name: string;
  /** Undefined for a workbook's sheet. */
  readonly delimiter: string | undefined;
  /** Parses the rows again on each call, so that those of a large file need not all be in memory. */
  rows(quotes?: QuoteListener): Iterable<Row>;
}

/** A row that is a command, with the header that it stands under. */
export interface DataRow extends Row {
  readonly columns: Columns;
}

const MAX_ROWS = 1_500_000;

const PIXELS = /^[([]?(px|pixels?)[)\]]?$/i;

const isUnitRow = ({ cells }: Row, { roles }: Columns): boolean => PIXELS.test(cells[roles.x ?? -1] ?? '');

/** Whether a row is a comment, a row of units or dashes, or a lone caption such as `Wave 2`. */
function isRemark(row: Row, columns: Columns, warnings: TableWarnings): boolean {
  const { cells } = row;
  const { roles, params } = columns;
  const first = cells.findIndex((cell) => cell !== '');
  const inParam = params.some(([, index]) => index === first);
  const alone = !cells.some((cell, i) => i > first && cell !== '');
  if (isComment(row)) {
    // With another delimiter, this is how a row with an empty first cell starts.
    if (alone && cells[first].startsWith(';')) warnings.checkCaption(row, first, columns);
    // A first column of notes or colours may well hold `#1` or `#ff0000`.
    return !(inParam && /^#\w/.test(cells[first]) && isNumber(cells[roles.tick ?? -1]));
  }
  if (cells.every((cell) => /^[-–—=:]*$/.test(cell))) return true;
  if (isUnitRow(row, columns)) return !/\d|^[([]?(m?s|sec)/i.test(cells[roles.tick ?? -1] ?? '');
  if (!alone || !(inParam || (first === 0 && first !== roles.kind && !/^[-+]?\d/.test(cells[0])))) return false;
  warnings.checkCaption(row, first, columns);
  return true;
}

/** Warns of columns and units in a header that will be ignored. */
function checkHeader(cells: readonly string[], columns: Columns): void {
  const { source, roles, numeric } = columns;
  checkUnits(cells, columns, source, true);
  for (const role of numeric ? (['x', 'y', 'command'] as const) : []) {
    if (roles[role] !== undefined) warn(`the column "${role}" has no effect beside "code" and "arg"`, source);
  }
}

function noHeader(source: string): HanteiError {
  return new HanteiError('missing header: the table needs a row that names its columns, such as tick,kind,x,y', source);
}

/** Refuses a header that lacks a column, and a command above the header, which would otherwise be lost as a title. */
function checkFirstHeader(columns: Columns, titles: readonly Row[], fileName: string): void {
  const missing = firstMissingRole(columns);
  if (missing !== undefined) throw missingColumn(missing, columns);
  for (const title of titles.filter((row) => isUnitRow(row, columns)))
    checkUnits(title.cells, columns, `${fileName}:${title.line}`, false);
  const { tick = -1, command } = columns.roles;
  const fewest = command === undefined ? 3 : 2;
  const lost = titles.find(({ cells }) => isNumber(cells[tick]) && cells.filter(Boolean).length >= fewest);
  if (lost !== undefined) throw noHeader(`${fileName}:${lost.line}`);
}

function quoteListener(fileName: string, inBody: () => boolean): QuoteListener {
  return {
    unclosed(line) {
      if (inBody()) throw new HanteiError('a quote is opened and never closed', `${fileName}:${line}`);
    },
    spansRows(line, read) {
      const reason = read
        ? "the comment's quoted cell goes on in the next line, but that is read as a row; keep a comment on one line"
        : 'a quoted cell takes in the next line, which looks like a row; close the quote on this one';
      warn(reason, `${fileName}:${line}`);
    },
  };
}

/** The rows that are commands. Whatever stands above the first header is a title. */
export function* dataRows(table: Table): Generator<DataRow> {
  const { name: fileName, delimiter } = table;
  const titles: Row[] = [];
  const warnings = new TableWarnings(delimiter);
  let columns: Columns | undefined;
  let commentsMayBeHeaders = true;
  let count = 0;
  for (const row of table.rows(quoteListener(fileName, () => columns !== undefined))) {
    const { line, cells } = row;
    const comment = isComment(row);
    const header = comment && !commentsMayBeHeaders ? undefined : headerOf(row, delimiter, fileName);
    if (header !== undefined) {
      checkHeader(headings(row, delimiter), header);
      // Japanese sheets often repeat their header, translated, in a second comment.
      const isTranslation = comment && columns !== undefined && /[^ -~]/.test(cells[header.roles.tick ?? -1] ?? '');
      if (!isTranslation) columns = header;
      commentsMayBeHeaders &&= comment;
      continue;
    }
    if (columns === undefined && isTriple(row)) columns = readColumns(['count', 'code', 'arg'], `${fileName}:${line}`);
    if (columns === undefined) {
      if (!comment && titles.push(row) > HEAD_ROWS) break;
    } else if (isRemark(row, columns, warnings)) {
      if (isUnitRow(row, columns)) checkUnits(uncommented(row), columns, `${fileName}:${line}`, false);
    } else {
      if (count === 0) checkFirstHeader(columns, titles, fileName);
      if (++count > MAX_ROWS)
        throw new HanteiError(`the table has more than ${MAX_ROWS} commands`, `${fileName}:${line}`);
      warnings.checkCommand(row, columns);
      yield { line, cells, columns };
    }
  }
  if (columns === undefined) throw noHeader(`${fileName}:${titles[0]?.line ?? 1}`);
  if (count === 0) checkFirstHeader(columns, titles, fileName);
  warnings.report(fileName);
}
