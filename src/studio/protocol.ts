/** What the studio's page and its server say to each other. */

/** A stream of server-sent events, each a `Save`. The first comes at once, and names no file. */
export const SAVES_PATH = '/@hantei/saves';

/** Stands for a function in a look that is sent to be checked. */
export const FUNCTION_MARK = '\0function';

/** Files that have changed. */
export interface Save {
  /** When the server noticed, in milliseconds since 1970. It rises with each save, and is the modules' `?t=`. */
  readonly time: number;
  readonly files: readonly string[];
  /** The first line that is not as it was, as `file:line`. */
  readonly edit?: string;
  /** The addresses of the game's modules that the page must load again. */
  readonly modules: readonly string[];
  /** One of them is an image, atlas or sound. */
  readonly assets: boolean;
}

/** A line of an author's file, with its neighbours. */
export interface Excerpt {
  /** The number of the first of `lines`, counting from 1. */
  readonly first: number;
  readonly lines: readonly string[];
}

/** Why a save can't be played; or a warning, which stops nothing. */
export interface Fault {
  readonly reason: string;
  /** `file:line`, or the file alone. */
  readonly source?: string;
}

/** What loading the game in Node found. Its faults have exact lines, where a page knows only a definition's first. */
export interface LoadReport {
  readonly fault?: Fault;
  readonly warnings: readonly Fault[];
}

/** Splits `file:line`. The line is NaN if there is none. */
export function splitSource(source: string): { file: string; line: number } {
  const [, file = source, line] = /^(.*?):(\d+)(?::\d+)?$/.exec(source) ?? [];
  return { file, line: Number(line) };
}
