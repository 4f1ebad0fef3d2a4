/** A fault in a game or in a file, worded for its author: where, what, and what to do. */
export class HanteiError extends Error {
  /** Always `HanteiError`. */
  override readonly name = 'HanteiError';
  /** The place, as `file:line`, where it is known. The message starts with it. */
  readonly source: string | undefined;
  /** The message without the place. */
  readonly reason: string;

  constructor(reason: string, source?: string, options?: { readonly cause?: unknown }) {
    super(source === undefined ? reason : `${source}: ${reason}`, options);
    this.source = source;
    this.reason = reason;
  }
}

/** Counts insertions, deletions, replacements and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  let before: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        row[j] = Math.min(row[j], before[j - 2] + 1);
    }
    [before, above] = [above, row];
  }
  return above[b.length];
}

/** The known name that is nearly `name`, if there is one. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.min(3, Math.floor(name.length / 3)) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - name.length) >= least || candidate.length > 100) continue;
    const distance = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}

/** A user's value as an error shows it: quoted, on one line and of bounded length. */
export function quote(value: unknown): string {
  const text = typeof value === 'number' || value === undefined ? String(value) : JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

/** Words such as `unknown kind "fary"; did you mean "fairy"?` */
export function unknownName(what: string, name: unknown, known: Iterable<string>): string {
  const names = [...known];
  const near = nearestName(String(name), names);
  const start = `unknown ${what} ${quote(name)}`;
  if (near !== undefined) return `${start}; did you mean ${quote(near)}?`;
  if (names.length === 0) return `${start}; none is defined`;
  return `${start}; known: ${names.slice(0, 12).map(quote).join(', ')}${names.length > 12 ? ', ...' : ''}`;
}
