/** Numbers as spreadsheets of any country write them. */

/** The decimal marks that a table's numbers may have: one if it is known, otherwise both. */
export type DecimalMarks = '.' | ',' | '.,';

/** Numbers that mean the same in every locale. Most cells match, and take a fast path. */
const PLAIN = /^-?\d+(\.\d{1,2})?$/;
const DECIMAL = /^(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const GROUPED = { '.': /^[1-9]\d{0,2}([, '’_]\d{3})+(\.\d*)?$/, ',': /^[1-9]\d{0,2}([. '’_]\d{3})+(,\d*)?$/ };

/** A cell's value if `mark` is the decimal mark, or NaN. */
function valueWith(cell: string, mark: '.' | ','): number {
  const text = cell
    .normalize('NFKC')
    .replace(/\s(#|\/\/).*/, '')
    .replace(/^="(.*)"$|^'/, '$1')
    .replace(/^\((.*)\)$/, '-$1')
    .trim();
  const sign = /^[-−–‐]/.test(text) ? -1 : 1;
  const digits = text.replace(/^[-−–‐+]/, '');
  const other = mark === '.' ? ',' : '.';
  if (/^0x[\da-f]+$/i.test(digits)) return sign * Number(digits);
  if (DECIMAL.test(digits) && !digits.includes(other)) return sign * Number(digits.replace(mark, '.'));
  if (GROUPED[mark].test(digits))
    return (
      sign *
      Number(
        digits
          .replaceAll(other, '')
          .replace(mark, '.')
          .replace(/[ '’_]/g, ''),
      )
    );
  return NaN;
}

/** The finite numbers that a cell may mean: none, one, or two for `1,000` and the like if the mark is unknown. */
export function possibleValues(cell: string, marks: DecimalMarks): number[] {
  if (cell.length > 200 || !/[\d０-９]/.test(cell)) return [];
  if (PLAIN.test(cell)) return [Number(cell) + 0];
  const [dot, comma] = [valueWith(cell, '.'), valueWith(cell, ',')];
  const values = [...new Set([dot, comma])].filter(Number.isFinite);
  return values.length < 2 || marks === '.,' ? values : [marks === '.' ? dot : comma];
}

export const isNumber = (cell = ''): boolean => possibleValues(cell, '.,').length > 0;

/** The decimal mark that the cells prove, as `0,5` and `1.25` do. Both marks if they prove neither, or both. */
export function decimalMarks(cells: Iterable<string>): DecimalMarks {
  const seen = new Set<DecimalMarks>();
  for (const cell of cells) {
    if (seen.has('.') && PLAIN.test(cell)) continue;
    if (!/[.,]/.test(cell) || possibleValues(cell, '.,').length !== 1) continue;
    if (Number.isNaN(valueWith(cell, ','))) seen.add('.');
    else if (Number.isNaN(valueWith(cell, '.'))) seen.add(',');
  }
  return seen.size === 1 ? [...seen][0] : '.,';
}
