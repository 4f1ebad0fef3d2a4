/** Reads a stage from a workbook. */
import { HanteiError, quote } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import { readSheets, type Sheet } from '../workbook/workbook.ts';
import type { Entry } from './entry.ts';
import { tableScore } from './layout.ts';
import { readRows } from './table.ts';

/** The names by which an author says that a sheet is no stage. */
const SET_ASIDE = /^[_#]|^(notes?|read ?me|memo|メモ)$/i;

/** The commands of the first sheet that holds a table. A hidden sheet, or one that is set aside, comes last. */
export function readWorkbook(bytes: Uint8Array, fileName: string): Entry[] {
  const names: string[] = [];
  let best: { sheet: Sheet; rank: number } | undefined;
  for (const sheet of readSheets(bytes, fileName)) {
    if (sheet.rows.length === 0 && sheet.uncalculated === undefined) continue;
    names.push(sheet.name);
    const score = tableScore(sheet.rows, sheet.label);
    const rank = score > 0 && (sheet.hidden || SET_ASIDE.test(sheet.name)) ? score / 2 : score;
    if (best === undefined || rank > best.rank) best = { sheet, rank };
  }
  if (best === undefined) throw new HanteiError('the workbook is empty', fileName);
  const { name, label, rows, uncalculated } = best.sheet;
  for (const other of names.filter((other) => other !== name && !SET_ASIDE.test(other))) {
    const cure = `give it a file of its own, or name it ${quote(`_${other}`)} if it is no stage`;
    warn(`the sheet ${quote(other)} is not read, only ${quote(name)}; ${cure}`, fileName);
  }
  if (uncalculated !== undefined) {
    const cure = 'open the workbook in a spreadsheet and save it';
    warn(`a formula has no saved result, so its cell is read as empty; ${cure}`, `${label}:${uncalculated}`);
  }
  return readRows({ name: label, delimiter: undefined, rows: () => rows });
}
