import { decodeText } from '../../formats/text.ts';
import { readFile } from '../files.ts';

/** None if it can't be read. */
export function linesOf(file: string): string[] {
  try {
    return decodeText(readFile(file)).split(/\r\n?|\n/);
  } catch {
    return [];
  }
}

/** Remembers text files, to tell where a save has changed them. */
export class Edits {
  private readonly texts = new Map<string, readonly string[]>();

  remember(file: string): void {
    if (!this.texts.has(file)) this.texts.set(file, linesOf(file));
  }

  /** The number of the first line that differs from when it was last asked, if the file is known and one does. */
  firstChange(file: string): number | undefined {
    const before = this.texts.get(file);
    if (!before) return undefined;
    const now = linesOf(file);
    this.texts.set(file, now);
    return now.findIndex((line, i) => line !== before[i]) + 1 || undefined;
  }
}
