/** Names the cells and rows of a table that are passed over, and look as if they were meant to count. */
import { quote } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import { isRemarkName } from '../../sim/compile/warnings/params.ts';
import type { Columns } from './columns.ts';
import { isNumber } from './numbers.ts';
import { COMMENT, DELIMITERS, type Row } from './rows.ts';

const SEPARATORS = [...DELIMITERS.filter((delimiter) => delimiter !== ' '), '；', '、', /\s+/];

/** Whether one cell holds a whole command, with other marks between its parts. */
function holdsCommand(cell: string, { roles, numeric }: Columns): boolean {
  return SEPARATORS.some((separator) => {
    const parts = cell.slice(0, 1000).split(separator);
    const hasNumber = (index = -1): boolean => isNumber(parts[index]?.replaceAll('"', ''));
    const named = typeof separator === 'string' && /^\W*[a-z]/i.test(parts[roles.command ?? -1] ?? '');
    return (
      hasNumber(roles.tick) && (named || (numeric ? [roles.code, roles.arg] : [roles.x, roles.y]).every(hasNumber))
    );
  });
}

/** Gathers doubts as a table is read, so that one that holds for many rows is told once. */
export class Doubts {
  private readonly found = new Map<string, { reason: string; line: number; rows: number }>();
  private readonly delimiter: string | undefined;
  /** Some command starts with something other than `#`. */
  private plainStart = false;

  constructor(delimiter: string | undefined) {
    this.delimiter = delimiter;
  }

  /** A row that is taken for a caption. Its only cell is at `index`. */
  caption({ line, cells }: Row, index: number, columns: Columns): void {
    const cell = cells[index];
    const [name] = columns.params.find((param) => param[1] === index) ?? [];
    if (holdsCommand(cell, columns)) {
      const cure = this.delimiter
        ? `part its cells with ${quote(this.delimiter)}, as in the header`
        : 'give each part a cell';
      this.add('joined', line, `the row ${quote(cell)} is one cell, so it is left out; ${cure}`);
    } else if (name === undefined ? /^(wait-clear|cue)$/i.test(cell) : isNumber(cell) && !isRemarkName(name)) {
      this.add('lone', line, `the row holds only ${quote(cell)} and no tick, so it is left out`);
    }
  }

  /** A row that is a command. */
  command({ line, cells }: Row, columns: Columns): void {
    const { named, last } = columns;
    const start = cells[named.indexOf(true)] ?? '';
    if (!start.startsWith('#')) this.plainStart ||= start !== '';
    else if (!/^#[\da-f]{6}$/i.test(start))
      this.add(
        '#',
        line,
        `the row starts with ${quote(start)}, but is read; to leave it out, put a blank after the "#"`,
      );

    const cure =
      this.delimiter === ',' ? 'name its column, or if a comma has split a number, write a point' : 'name its column';
    // An unnamed column in front holds the numbers of the rows.
    for (let index = named.indexOf(true) + 1; index < cells.length; index++) {
      if (named[index] || cells[index] === '') continue;
      if (COMMENT.test(cells[index])) break;
      if (isNumber(cells[index]) || /^(true|false)$/i.test(cells[index]))
        return this.add(
          `cell ${index}`,
          line,
          `${quote(cells[index])} is under no heading, so it is left out; ${cure}`,
        );
    }
    // The half of a split number can also land in a last column of text, and push that out.
    if (this.delimiter !== ',' || cells.length <= named.length || last === undefined) return;
    if (/^\d+$/.test(cells[last[1]]) && isNumber(cells[last[1] - 1])) {
      const reason = `the row has more cells than the header, and ${quote(last[0])} is ${cells[last[1]]}`;
      this.add('long', line, `${reason}; if a comma has split a number, write a point`);
    }
  }

  tell(fileName: string): void {
    // A column in which every cell starts with "#" holds labels.
    if (!this.plainStart) this.found.delete('#');
    for (const { reason, line, rows } of this.found.values())
      warn(rows === 1 ? reason : `${reason} (the first of ${rows} such rows)`, `${fileName}:${line}`);
  }

  private add(sort: string, line: number, reason: string): void {
    const known = this.found.get(sort);
    if (known === undefined) this.found.set(sort, { reason, line, rows: 1 });
    else known.rows++;
  }
}
