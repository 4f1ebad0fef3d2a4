/** Recognises a table's header, and uses that to choose a file's delimiter or a workbook's sheet. */
import { firstMissingRole, isHeader, readColumns, type Columns } from './columns.ts';
import { isNumber } from './numbers.ts';
import { COMMENT, DELIMITERS, splitRows, type Row } from './rows.ts';

/** How far down the header may be, in rows and in characters. */
export const HEAD_ROWS = 1000;
const HEAD_LENGTH = 200_000;

export const isComment = ({ cells }: Row): boolean => COMMENT.test(cells.find((cell) => cell !== '') ?? '');
export const uncommented = ({ cells }: Row): string[] =>
  cells.map((cell, i) => (i === 0 ? cell.replace(COMMENT, '').trim() : cell));

/** A row's column names. In a space-delimited table, drops the comment marker and rejoins names with their units. */
export function headings(row: Row, delimiter: string | undefined): string[] {
  const cells = uncommented(row);
  if (delimiter !== ' ') return cells;
  const names: string[] = [];
  for (const cell of cells[0] === '' ? cells.slice(1) : cells)
    names.push(names.length > 0 && /^[([].*[)\]]$/.test(cell) ? `${names.pop()} ${cell}` : cell);
  return names;
}

/** Three numbers need no header: they can only be (count, code, arg). */
export function isTriple({ cells }: Row): boolean {
  return cells.length >= 3 && cells.every((cell, i) => (i < 3 ? isNumber(cell) : cell === '' || COMMENT.test(cell)));
}

/**
 * The columns that a row names, if it is a header. A comment, or a row with numbers for names (`item1,2,3`), is one
 * only if it names all that a row needs.
 */
export function headerOf(row: Row, delimiter: string | undefined, fileName: string): Columns | undefined {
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
