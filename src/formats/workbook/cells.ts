/** The text of a workbook's cells, as a spreadsheet would write it to CSV. */
import type { Archive } from './archive.ts';

/** The formats under which a number is not shown as itself. */
export type NumberStyle = 'percent' | 'date' | undefined;

/** Days from a spreadsheet's day 0 to 1970. */
const EPOCH = 25_569;

/** Characters that XML can't hold are written as `_x000D_`. */
export const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Whether a `<t>` is part of a cell's text, and not the reading aid that Japanese Excel adds to it. */
export const isText = (name: string, parent: string | undefined): boolean => name === 't' && parent !== 'rPh';

export function readSharedStrings(archive: Archive, path: string): string[] {
  const strings: string[] = [];
  let whole = '';
  archive.walk(path, {
    close(name, text, parent) {
      if (isText(name, parent)) whole += text;
      if (name !== 'si') return;
      strings.push(unescaped(whole));
      whole = '';
    },
  });
  return strings;
}

function builtInStyle(id: number): NumberStyle {
  if (id === 9 || id === 10) return 'percent';
  const isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
  return isDate ? 'date' : undefined;
}

function customStyle(code: string): NumberStyle {
  const marks = code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard/gi, '');
  return marks.includes('%') ? 'percent' : /[ymdhs]/i.test(marks) ? 'date' : undefined;
}

/** By the index that a cell gives as `s`. */
export function readStyles(archive: Archive, path: string): NumberStyle[] {
  const custom = new Map<number, NumberStyle>();
  const styles: NumberStyle[] = [];
  archive.walk(path, {
    open(_, attribute, parent) {
      if (parent !== 'numFmts' && parent !== 'cellXfs') return;
      const id = Number(attribute('numFmtId'));
      if (parent === 'numFmts') custom.set(id, customStyle(attribute('formatCode') ?? ''));
      else styles.push(custom.has(id) ? custom.get(id) : builtInStyle(id));
    },
  });
  return styles;
}

/** A percentage or a date is written as one, so that it is refused where pixels or ticks are expected. */
export function numberText(stored: string, style: NumberStyle): string {
  const value = Number(stored);
  if (stored === '' || !Number.isFinite(value)) return stored;
  // A spreadsheet keeps 15 digits, and shows a formula's 30.000000000000004 as 30.
  const shown = (number: number): string => String(Number(number.toPrecision(15)));
  if (style === 'percent') return `${shown(value * 100)}%`;
  if (style === 'date' && value >= 0 && value < 100 * EPOCH) {
    const moment = new Date(Math.round((value - EPOCH) * 86_400) * 1000).toISOString();
    return moment.slice(value < 1 ? 11 : 0, Number.isInteger(value) && value >= 1 ? 10 : 19);
  }
  // A fourth decimal keeps 1.234 from being read as 1234.
  return shown(value).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');
}
