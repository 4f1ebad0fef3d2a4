/** Writes small .xlsx files, part by part as a spreadsheet does. */
import { strToU8, zipSync } from 'fflate';

/** Text goes to the shared strings. `xml` is a cell's further attributes and its contents. */
export type Cell = string | number | null | { readonly xml: string };

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const links = (targets: readonly (readonly [type: string, path: string])[]): string =>
  `<Relationships>${targets.map(([type, path], i) => `<Relationship Id="r${i}" Type="${TYPES}/${type}" Target="${path}"/>`).join('')}</Relationships>`;

/** Styles 1 to 4 are a percentage, a date, minutes and seconds, and a number with a unit. */
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="mm:ss"/><numFmt numFmtId="165" formatCode="[Red]0&quot; ticks&quot;"/></numFmts>
<cellXfs>${[0, 9, 14, 164, 165].map((id) => `<xf numFmtId="${id}"><alignment/></xf>`).join('')}</cellXfs></styleSheet>`;

/** The parts of a workbook. A sheet whose name starts with `Hidden` is hidden. */
export function workbookParts(sheets: Readonly<Record<string, readonly (readonly Cell[])[]>>): Record<string, string> {
  const strings: string[] = [];
  const cellXml = (cell: Cell, address: string): string => {
    if (cell === null) return '';
    if (typeof cell === 'object') return `<c r="${address}" ${cell.xml}</c>`;
    if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
    return `<c r="${address}" t="s"><v>${strings.push(`<si><t>${cell}</t></si>`) - 1}</v></c>`;
  };
  const rowXml = (cells: readonly Cell[], row: number): string =>
    cells.length === 0
      ? ''
      : `<row r="${row + 1}">${cells.map((cell, i) => cellXml(cell, String.fromCharCode(65 + i) + (row + 1))).join('')}</row>`;
  const names = Object.keys(sheets);
  const tabs = names.map(
    (name, i) => `<sheet name="${name}" r:id="r${i}"${name.startsWith('Hidden') ? ' state="hidden"' : ''}/>`,
  );
  const parts = Object.values(sheets).map((rows, i) => [
    `xl/worksheets/sheet${i + 1}.xml`,
    `<?xml version="1.0"?>\n<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
  ]);
  return {
    '_rels/.rels': links([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns:r="${TYPES}"><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links([
      ...names.map((_, i) => ['worksheet', `worksheets/sheet${i + 1}.xml`] as const),
      ['sharedStrings', '/xl/sharedStrings.xml'],
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': STYLES,
    'xl/sharedStrings.xml': `<sst>${strings.join('')}</sst>`,
    ...(Object.fromEntries(parts) as Record<string, string>),
  };
}

export const zipped = (parts: Readonly<Record<string, string>>, level: 0 | 1 = 1): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])), {
    level,
    mtime: '2020-01-01',
  });

export const workbook = (sheets: Parameters<typeof workbookParts>[0]): Uint8Array => zipped(workbookParts(sheets));
