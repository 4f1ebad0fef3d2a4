/** Finds a table's delimiter and header, and tells its commands from its titles and comments. */
import { HanteiError } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import { isHeader, firstMissingRole, missingColumn, readColumns, type Columns } from './columns.ts';
import { TableWarnings } from './table-warnings.ts';
import { isNumber } from './numbers.ts';
import { COMMENT, DELIMITERS, splitRows, type QuoteListener, type Row } from './rows.ts';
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

/** How far down the header may be, in rows and in characters. */
const HEAD_ROWS = 1000;
const HEAD_LENGTH = 200_000;
const MAX_ROWS = 1_500_000;

const PIXELS = /^[([]?(px|pixels?)[)\]]?$/i;

const isComment = ({ cells }: Row): boolean => COMMENT.test(cells.find((cell) => cell !== '') ?? '');
const uncommented = ({ cells }: Row): string[] =>
  cells.map((cell, i) => (i === 0 ? cell.replace(COMMENT, '').trim() : cell));

/** A row's column names. In a space-delimited table, drops the comment marker and rejoins names with their units. */
function headings(row: Row, delimiter: string | undefined): string[] {
  const cells = uncommented(row);
  if (delimiter !== ' ') return cells;
  const names: string[] = [];
  for (const cell of cells[0] === '' ? cells.slice(1) : cells)
    names.push(names.length > 0 && /^[([].*[)\]]$/.test(cell) ? `${names.pop()} ${cell}` : cell);
  return names;
}

/** Three numbers need no header: they can only be (count, code, arg). */
function isTriple({ cells }: Row): boolean {
  return cells.length >= 3 && cells.every((cell, i) => (i < 3 ? isNumber(cell) : cell === '' || COMMENT.test(cell)));
}

/**
 * The columns that a row names, if it is a header. A comment, or a row with numbers for names (`item1,2,3`), is one
 * only if it names all that a row needs.
 */
function headerOf(row: Row, delimiter: string | undefined, fileName: string): Columns | undefined {
  // A cheap test first, since most rows are commands.
  if (row.cells.slice(0, 3).some((cell) => isNumber(cell))) return undefined;
  const cells = headings(row, delimiter);
  if (!isHeader(cells)) return undefined;
  const source = `${fileName}:${row.line}`;
  if (!isComment(row) && !cells.some((cell) => isNumber(cell))) return readColumns(cells, source);
  try {
    const columns = readColumns(cells, source);
    return firstMissingRole(columns) === undefined ? columns : undefined;
  } catch {
    return undefined;
  }
}

/** The delimiter that gives the header with most known columns, or else rows of three numbers. */
export function findDelimiter(text: string, fileName: string): string {
  const head = text.slice(0, HEAD_LENGTH);
  const declared = /^"?sep=(.)"?\n/i.exec(head)?.[1];
  if (declared !== undefined && DELIMITERS.includes(declared)) return declared;
  let best = { delimiter: DELIMITERS[0], score: 0 };
  for (const delimiter of DELIMITERS) {
    // Prose has spaces too, so they are tried only if no other delimiter fits.
    if (delimiter === ' ' && best.score > 0) break;
    let rows = 0;
    for (const row of splitRows(head, delimiter)) {
      const roles = Object.values(headerOf(row, delimiter, fileName)?.roles ?? {}).filter(
        (index) => index !== undefined,
      );
      const score = (isTriple(row) ? 1 : roles.length) * (isComment(row) ? 0.5 : 1);
      if (score > best.score) best = { delimiter, score };
      if (++rows === HEAD_ROWS) break;
    }
  }
  return best.delimiter;
}

/** How much the top of a sheet looks like a stage table, from 0. A header that lacks a column may be a list of enemies. */
export function tableScore(rows: readonly Row[], name: string): number {
  const scoreOf = (row: Row): number => {
    if (!isHeader(uncommented(row))) return isTriple(row) ? 2 : 0;
    try {
      const columns = headerOf(row, undefined, name);
      return columns !== undefined && firstMissingRole(columns) === undefined ? 8 : 1;
    } catch {
      // The error is reported later, if this sheet is chosen.
      return 3;
    }
  };
  return Math.max(0, ...rows.slice(0, HEAD_ROWS).map(scoreOf));
}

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

function quoteFaults(fileName: string, inBody: () => boolean): QuoteListener {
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
  for (const row of table.rows(quoteFaults(fileName, () => columns !== undefined))) {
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
