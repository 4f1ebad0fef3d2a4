/** Splits a table into rows and cells. A CSV library won't do: in a comment row, quotes and bytes may be anything. */
import { HanteiError } from '../../sim/base/errors.ts';
import { isNumber } from './numbers.ts';
import { decodeAs, guessEncoding, wideEncoding } from '../text.ts';

export interface Row {
  /** Where it starts, from 1. */
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
}

/** In order of preference. The space stands for any run of blanks. */
export const DELIMITERS = [',', ';', '\t', '|', '，', ' '];

/** The marks that start a comment, but not a spreadsheet's `#N/A` or `#REF!`. */
export const COMMENT = /^(?!#(?:N\/A|[A-Z/0]+[!?])$)[/#;／＃]+/;

const isCommentByte = (byte: number): boolean => byte === 0x2f || byte === 0x23;
const isLineEnd = (byte: number): boolean => byte === 10 || byte === 13;

function withoutComments(bytes: Uint8Array): Uint8Array {
  const kept = new Uint8Array(bytes.length);
  let length = 0;
  let skipping = false;
  for (let i = 0; i < bytes.length; i++) {
    if (i === 0 || isLineEnd(bytes[i - 1])) skipping = isCommentByte(bytes[bytes[i] === 0x22 ? i + 1 : i]);
    if (!skipping) kept[length++] = bytes[i];
  }
  return kept.subarray(0, length);
}

/** A table's text, with `\n` between lines. Comments affect the guess at the encoding only if the rest is ASCII. */
export function tableText(bytes: Uint8Array, fileName: string): string {
  const data = wideEncoding(bytes) === undefined ? withoutComments(bytes) : bytes;
  const text = decodeAs(bytes, guessEncoding(data.some((byte) => byte >= 0x80) ? data : bytes));
  const lines = text.replace(/\r{0,2}\n|\r/g, '\n').replace(/[\u200b\ufeff]/g, '');
  if (lines.includes('\0')) {
    throw new HanteiError(
      'this is not a text file; a spreadsheet must be saved as CSV, or as a workbook named .xlsx',
      fileName,
    );
  }
  // DOS editors end a file with Ctrl-Z.
  return lines.endsWith('\x1a') ? lines.slice(0, -1) : lines;
}

/** Told of suspect quotes by `splitRows`, with the line where the quote opens. */
export interface QuoteListener {
  unclosed(line: number): void;
  /** A quoted cell spans lines that look like commands. `read`: they are read as rows, rather than as its text. */
  spansRows(line: number, read: boolean): void;
}

/** Whether any line of a quoted cell, after its first, has at least `numbers` numeric cells. */
function holdsRow(inside: string, delimiter: string, numbers: number): boolean {
  const isRow = (line: string): boolean =>
    !COMMENT.test(line) && line.includes(delimiter) && line.split(delimiter).filter(isNumber).length >= numbers;
  return inside.split('\n').slice(1).some(isRow);
}

/** The index of the quote that closes the one at `start`, or -1. */
function closingQuote(text: string, start: number): number {
  let end = text.indexOf('"', start + 1);
  while (end >= 0 && text[end + 1] === '"') end = text.indexOf('"', end + 2);
  return end;
}

/** The non-empty rows. A quote that is never closed is reported to `quotes`, and then read as plain text. */
export function* splitRows(text: string, delimiter: string, quotes?: QuoteListener): Generator<Row> {
  const spaced = delimiter === ' ';
  const blanks = delimiter === '\t' ? / */y : /[ \t]*/y;
  const plain = new RegExp(`[^\\n${spaced ? ' \\t' : delimiter}]*`, 'y');
  let at = 0;
  let line = 1;
  const take = (pattern: RegExp): string => {
    pattern.lastIndex = at;
    pattern.test(text);
    return text.slice(at, (at = pattern.lastIndex));
  };
  const takeQuoted = (inComment: boolean): string => {
    const end = closingQuote(text, at);
    const inside = end < 0 ? undefined : text.slice(at + 1, end);
    const breaks = (inside ?? '').split('\n').length - 1;
    // Two stray quotes on different lines would swallow the rows between them.
    if (inside === undefined || (breaks > 0 && !`\n ${delimiter}`.includes(text.charAt(end + 1)))) {
      if (!inComment) quotes?.unclosed(line);
      return '';
    }
    // A quote in a comment may still be a stray one, so it is never allowed to hide a command.
    if (breaks > 0 && (inComment || !spaced) && holdsRow(inside, delimiter, inComment ? 1 : 3)) {
      quotes?.spansRows(line, inComment);
      if (inComment) return '';
    }
    at = end + 1;
    line += breaks;
    return inside.replaceAll('""', '"');
  };

  for (; at < text.length; line++) {
    if (text[at] === '\n') {
      at++;
      continue;
    }
    const start = line;
    const cells: string[] = [];
    do {
      take(blanks);
      const quoted = text[at] === '"' ? takeQuoted(COMMENT.test(cells[0] ?? '')) : '';
      cells.push((quoted + take(plain)).trim());
    } while (at < text.length && text[at++] !== '\n');
    if (cells.some((cell) => cell !== '')) yield { line: start, cells };
  }
}
