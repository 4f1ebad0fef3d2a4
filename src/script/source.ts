/** A stack frame: `at name (PLACE)` or `at PLACE` in V8, and `name@PLACE` in other engines. */
const FRAME = /^\s*(?:at [^(]*? \((?=.*\)$)|at (?:async )?|[^@]*@)(.+):(\d+):(\d+)\)?$/;

function pathOf(place: string): string {
  if (!place.startsWith('file://')) return place;
  return decodeURIComponent(place.slice('file://'.length)).replace(/^\/(?=[a-z]:)/i, '');
}

/** The place of a stack's frame, counting from 0. A URL keeps its column, which a source map needs. */
export function frameSource(stack: string, depth: number): string | undefined {
  const frame = stack.replace(/^Error.*\n/, '').split('\n')[depth] as string | undefined;
  const [, place, line, column] = FRAME.exec(frame ?? '') ?? [];
  if (place === undefined) return undefined;
  return /^https?:/.test(place) ? `${place}:${line}:${column}` : `${pathOf(place)}:${line}`;
}

let readsStacks = true;

/** For a built game: its stack names only places in the bundle, which tell an author nothing, and reading one is slow. */
export function stopNotingSources(): void {
  readsStacks = false;
}

let given: { readonly source: string | undefined } | undefined;

/** Runs `work` as if it were written at `source`. A script's calls of builders are made for it, from the engine's own code. */
export function writtenAt<Result>(source: string | undefined, work: () => Result): Result {
  const outer = given;
  given = { source };
  try {
    return work();
  } finally {
    given = outer;
  }
}

/** Where the function that calls this was itself called, as `file:line`; or the one that is `further` calls out. */
export function caller(further = 0): string | undefined {
  if (given !== undefined) return given.source;
  if (!readsStacks) return undefined;
  // Each frame costs, and a game has thousands of calls.
  const limit: unknown = Reflect.get(Error, 'stackTraceLimit');
  Reflect.set(Error, 'stackTraceLimit', 3 + further);
  const { stack } = new Error();
  Reflect.set(Error, 'stackTraceLimit', limit);
  return frameSource(String(stack), 2 + further);
}
