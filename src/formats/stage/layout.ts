/** Finds a table's delimiter and header, and tells its commands from its titles and comments. */
import { HanteiError } from '../../sim/errors.ts';
import { isHeader, lackedColumn, missingColumn, readColumns, type Columns } from './columns.ts';
import { readings } from './numbers.ts';
import { COMMENT, DELIMITERS, splitRows, type Row } from './rows.ts';

/** A row that is a command, with the header that it stands under. */
export interface DataRow extends Row {
  readonly columns: Columns;
}

/** How far down the header may be, in rows and in characters. */
const HEAD_ROWS = 1000;
const HEAD_LENGTH = 200_000;
const MAX_ROWS = 1_500_000;

const PIXELS = /^[([]?(px|pixels?)[)\]]?$/i;

const isNumber = (cell = ''): boolean => readings(cell, '.,').length > 0;
const isComment = ({ cells }: Row): boolean => COMMENT.test(cells.find((cell) => cell !== '') ?? '');
const uncommented = ({ cells }: Row): string[] =>
  cells.map((cell, i) => (i === 0 ? cell.replace(COMMENT, '').trim() : cell));

/** Three numbers need no header: they can only be (count, code, arg). */
function isTriple({ cells }: Row): boolean {
  return cells.length >= 3 && cells.every((cell, i) => (i < 3 ? isNumber(cell) : cell === '' || COMMENT.test(cell)));
}

/**
 * The columns that a row names, if it is a header. A comment, or a row with numbers for names (`item1,2,3`), is one
 * only if it names all that a row needs.
 */
function headerOf(row: Row, delimiter: string, fileName: string): Columns | undefined {
  // Most rows are commands, which this tells at little cost.
  if (row.cells.slice(0, 3).some((cell) => isNumber(cell))) return undefined;
  const cells = uncommented(row);
  if (delimiter === ' ' && cells[0] === '') cells.shift();
  if (!isHeader(cells)) return undefined;
  const source = `${fileName}:${row.line}`;
  if (!isComment(row) && !cells.some((cell) => isNumber(cell))) return readColumns(cells, source);
  try {
    const columns = readColumns(cells, source);
    return lackedColumn(columns) === undefined ? columns : undefined;
  } catch {
    return undefined;
  }
}

/** The delimiter under which the top of the table has the fullest header, or else rows of three numbers. */
export function findDelimiter(text: string, fileName: string): string {
  const head = text.slice(0, HEAD_LENGTH);
  const declared = /^"?sep=(.)"?\n/i.exec(head)?.[1];
  if (declared !== undefined && DELIMITERS.includes(declared)) return declared;
  let best = { delimiter: DELIMITERS[0], score: 0 };
  for (const delimiter of DELIMITERS) {
    // Prose has blanks too, so they count only where nothing else does.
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

/** Whether a row is a comment, a row of units, or a lone caption such as `Wave 2`. */
function isRemark(row: Row, { roles, params }: Columns): boolean {
  const { cells } = row;
  const first = cells.findIndex((cell) => cell !== '');
  const inParam = params.some(([, index]) => index === first);
  // A first column of notes or colours may well hold `#1` or `#ff0000`.
  if (isComment(row)) return !(inParam && /^#\w/.test(cells[first]) && isNumber(cells[roles.tick ?? -1]));
  if (PIXELS.test(cells[roles.x ?? -1] ?? '')) return !/\d|^[([]?(m?s|sec)/i.test(cells[roles.tick ?? -1] ?? '');
  if (cells.some((cell, i) => i > first && cell !== '')) return false;
  return inParam || (first === 0 && first !== roles.kind && !/^[-+]?\d/.test(cells[0]));
}

function noHeader(source: string): HanteiError {
  return new HanteiError('missing header: the table needs a row that names its columns, such as tick,kind,x,y', source);
}

/** Refuses a header that lacks a column, and a command above the header, which would otherwise be lost as a title. */
function checkFirstHeader(columns: Columns, titles: readonly Row[], fileName: string): void {
  const lacked = lackedColumn(columns);
  if (lacked !== undefined) throw missingColumn(lacked, columns);
  const { tick = -1, command } = columns.roles;
  const fewest = command === undefined ? 3 : 2;
  const lost = titles.find(({ cells }) => isNumber(cells[tick]) && cells.filter(Boolean).length >= fewest);
  if (lost !== undefined) throw noHeader(`${fileName}:${lost.line}`);
}

/** The rows that are commands. Whatever stands above the first header is a title. */
export function dataRows(text: string, delimiter: string, fileName: string): DataRow[] {
  const rows: DataRow[] = [];
  const titles: Row[] = [];
  let columns: Columns | undefined;
  let commentsMayBeHeaders = true;
  const onOpenQuote = (line: number): void => {
    if (columns !== undefined) throw new HanteiError('a quote is opened and never closed', `${fileName}:${line}`);
  };
  for (const row of splitRows(text, delimiter, onOpenQuote)) {
    const { line, cells } = row;
    const comment = isComment(row);
    const header = comment && !commentsMayBeHeaders ? undefined : headerOf(row, delimiter, fileName);
    // Japanese sheets often gloss their header in a second comment.
    const gloss = comment && columns !== undefined && /[^ -~]/.test(cells[header?.roles.tick ?? -1] ?? '');
    if (header !== undefined && !gloss) {
      columns = header;
      commentsMayBeHeaders &&= comment;
      continue;
    }
    if (columns === undefined && isTriple(row)) columns = readColumns(['count', 'code', 'arg'], `${fileName}:${line}`);
    if (columns === undefined) {
      if (!comment && titles.push(row) > HEAD_ROWS) break;
    } else if (!isRemark(row, columns) && rows.push({ line, cells, columns }) > MAX_ROWS) {
      throw new HanteiError(`the table has more than ${MAX_ROWS} commands`, `${fileName}:${line}`);
    }
  }
  if (columns === undefined) throw noHeader(`${fileName}:${titles[0]?.line ?? 1}`);
  checkFirstHeader(rows[0]?.columns ?? columns, titles, fileName);
  return rows;
}
