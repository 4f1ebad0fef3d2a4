/** Reads the sheets of an .xlsx workbook as rows of text. */
import { HanteiError } from '../../sim/base/errors.ts';
import type { Row } from '../stage/rows.ts';
import { MAX_FILE_BYTES } from '../text.ts';
import { Archive } from './archive.ts';
import { isText, numberText, readSharedStrings, readStyles, unescaped, type NumberStyle } from './cells.ts';

const MAX_SHEETS = 256;
/** As many as a spreadsheet has. */
const MAX_ROWS = 1_048_576;

export interface Sheet {
  readonly name: string;
  /** Used in place of the file's name in errors: `waves.xlsx[Sheet1]`. */
  readonly label: string;
  readonly hidden: boolean;
  /** The non-empty rows. */
  readonly rows: readonly Row[];
  /** The first row that has a formula whose result was not saved. */
  readonly uncalculated: number | undefined;
}

interface Shared {
  readonly strings: readonly string[];
  readonly styles: readonly NumberStyle[];
}

interface Link {
  readonly id: string | undefined;
  readonly type: string;
  readonly path: string;
}

/** The parts that a part refers to. The empty path is the archive itself. */
function linksOf(archive: Archive, path: string): Link[] {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const links: Link[] = [];
  archive.walk(`${folder}_rels/${path.slice(folder.length)}.rels`, {
    open(name, attribute) {
      const [target, type = ''] = [attribute('Target'), attribute('Type')];
      if (name !== 'Relationship' || target === undefined) return;
      const linked = target.startsWith('/') ? target.slice(1) : folder + target.replace(/^\.\//, '');
      links.push({ id: attribute('Id'), type: type.slice(type.lastIndexOf('/') + 1), path: linked });
    },
  });
  return links;
}

/** From 0, for an address such as `AB12`. */
function columnOf(address: string): number {
  const letters = /^[A-Z]{0,3}/.exec(address.toUpperCase())?.[0] ?? '';
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function readRows(archive: Archive, path: string, shared: Shared, label: string): Pick<Sheet, 'rows' | 'uncalculated'> {
  const rows: Row[] = [];
  let uncalculated: number | undefined;
  let [line, column, size] = [0, -1, 0];
  let cells: string[] = [];
  let cell = { type: 'n', style: 0, stored: '', formula: false };

  const cellText = ({ type, style, stored }: typeof cell): string => {
    if (stored === '') return '';
    if (type === 's') return shared.strings[Number(stored)] ?? archive.damaged(`row ${line} has lost its text`);
    if (type === 'b') return stored === '0' || stored === 'false' ? 'FALSE' : 'TRUE';
    return type === 'n' ? numberText(stored, shared.styles[style]) : unescaped(stored);
  };
  const closeCell = (): void => {
    if (cell.formula && cell.stored === '' && cell.type !== 'str') uncalculated ??= line;
    const written = cellText(cell);
    if (written === '') return;
    size += written.length + Math.max(0, column + 1 - cells.length);
    if (size > MAX_FILE_BYTES || rows.length === MAX_ROWS)
      throw new HanteiError(
        `the sheet is too large: the limit is 16 MB as CSV, in ${MAX_ROWS} rows`,
        `${label}:${line}`,
      );
    while (cells.length < column) cells.push('');
    cells[column] = written
      .replace(/\r\n?/g, '\n')
      .replace(/[\u200b\ufeff]/g, '')
      .trim();
  };
  archive.walk(path, {
    open(name, attribute) {
      if (name === 'row') [line, column, cells] = [Number(attribute('r')) || line + 1, -1, []];
      if (name !== 'c') return;
      const stated = columnOf(attribute('r') ?? '');
      column = stated < 0 ? column + 1 : stated;
      cell = { type: attribute('t') ?? 'n', style: Number(attribute('s') ?? 0), stored: '', formula: false };
    },
    close(name, text, parent) {
      if ((name === 'v' && cell.type !== 'inlineStr') || isText(name, parent)) cell.stored += text;
      else if (name === 'f') cell.formula = true;
      else if (name === 'c') closeCell();
      // A copy drops the array's spare capacity, which saves memory.
      else if (name === 'row' && cells.some(Boolean)) rows.push({ line, cells: cells.slice() });
    },
  });
  return { rows, uncalculated };
}

function open(bytes: Uint8Array, fileName: string): { archive: Archive; main: string } {
  const refuse = (what: string): never => {
    throw new HanteiError(`${what}; save it as .xlsx or CSV`, fileName);
  };
  if (bytes[0] === 0xd0) refuse('this workbook is in the old .xls format or has a password, and cannot be read');
  if (bytes[0] !== 0x50) refuse('this file is empty, damaged or no workbook');
  const archive = new Archive(bytes, fileName);
  if (archive.has('content.xml')) refuse('an OpenDocument spreadsheet (.ods) cannot be read');
  if (archive.has('xl/workbook.bin')) refuse('a binary workbook (.xlsb) cannot be read');
  const links = archive.has('_rels/.rels') ? linksOf(archive, '') : [];
  const main = links.find(({ type }) => type === 'officeDocument')?.path;
  return { archive, main: main ?? refuse('this zip file is damaged or no Excel workbook') };
}

/** The sheets in the order of their tabs. Each is read when it is reached, so the caller need not hold them all. */
export function* readSheets(bytes: Uint8Array, fileName: string): Generator<Sheet> {
  const { archive, main } = open(bytes, fileName);
  const links = linksOf(archive, main);
  const [strings, styles] = ['sharedStrings', 'styles'].map((wanted) => links.find(({ type }) => type === wanted));
  const shared = {
    strings: strings && archive.has(strings.path) ? readSharedStrings(archive, strings.path) : [],
    styles: styles ? readStyles(archive, styles.path) : [],
  };
  const tabs: { name: string; id: string | undefined; hidden: boolean }[] = [];
  archive.walk(main, {
    open(name, attribute) {
      if (name !== 'sheet') return;
      const hidden = (attribute('state') ?? 'visible') !== 'visible';
      if (tabs.push({ name: (attribute('name') ?? '').slice(0, 100), id: attribute('id'), hidden }) > MAX_SHEETS)
        throw new HanteiError(`the workbook has more than ${MAX_SHEETS} sheets`, fileName);
    },
  });
  for (const { name, id, hidden } of tabs) {
    const { type, path } = links.find((link) => link.id === id) ?? archive.damaged('a sheet is missing');
    const label = `${fileName}[${name}]`;
    if (type === 'worksheet') yield { name, label, hidden, ...readRows(archive, path, shared, label) };
  }
}
