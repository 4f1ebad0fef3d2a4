/** Reads a stage from a workbook. */
import { HanteiError, quote } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import { readSheets, type Sheet } from '../workbook/workbook.ts';
import type { Entry } from './entry.ts';
import { tableScore } from './find-header.ts';
import { readRows } from './table.ts';

/** Sheet names that mark a sheet as not being a stage. */
const IGNORED_SHEET = /^[_#]|^(notes?|read ?me|memo|メモ)$/i;

/** The commands of the sheet that looks most like a stage table. Hidden and ignored sheets rank lower. */
export function readWorkbook(bytes: Uint8Array, fileName: string): Entry[] {
  const names: string[] = [];
  let best: { sheet: Sheet; rank: number } | undefined;
  for (const sheet of readSheets(bytes, fileName)) {
    if (sheet.rows.length === 0 && sheet.uncalculated === undefined) continue;
    names.push(sheet.name);
    const score = tableScore(sheet.rows, sheet.label);
    const rank = score > 0 && (sheet.hidden || IGNORED_SHEET.test(sheet.name)) ? score / 2 : score;
    if (best === undefined || rank > best.rank) best = { sheet, rank };
  }
  if (best === undefined) throw new HanteiError('the workbook is empty', fileName);
  const { name, label, rows, uncalculated } = best.sheet;
  for (const other of names.filter((other) => other !== name && !IGNORED_SHEET.test(other))) {
    const hint = `give it a file of its own, or name it ${quote(`_${other}`)} if it is no stage`;
    warn(`the sheet ${quote(other)} is not read, only ${quote(name)}; ${hint}`, fileName);
  }
  if (uncalculated !== undefined) {
    const hint = 'open the workbook in a spreadsheet and save it';
    warn(`a formula has no saved result, so its cell is read as empty; ${hint}`, `${label}:${uncalculated}`);
  }
  return readRows({ name: label, delimiter: undefined, rows: () => rows });
}
