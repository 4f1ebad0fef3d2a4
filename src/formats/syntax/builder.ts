import { HanteiError, quote } from '../../sim/errors.ts';
import type { Document, Path } from '../document.ts';

const MAX_DEPTH = 256;
/** Bounds the memory that a file of tiny values can take. */
const MAX_VALUES = 4_000_000;

export type Container = unknown[] | Record<string, unknown>;

/** Puts values together, noting the line of each. */
export class Builder {
  private readonly lines = new Map<unknown, Record<PropertyKey, number>>();
  private readonly fileName: string;
  private count = 0;

  constructor(fileName: string) {
    this.fileName = fileName;
  }

  /** Adds to a list, or under `key` to a map. */
  add(container: Container, key: string, value: unknown, line: number): void {
    if (++this.count > MAX_VALUES) this.fail(`the file holds more than ${MAX_VALUES} values`, line);
    let lines = this.lines.get(container);
    if (lines === undefined) this.lines.set(container, (lines = Object.create(null) as Record<PropertyKey, number>));
    if (Array.isArray(container)) {
      lines[container.push(value) - 1] = line;
      return;
    }
    if (key in lines) this.fail(`the key ${quote(key)} is already used on line ${lines[key]}`, line);
    lines[key] = line;
    // Assigning to `__proto__` would change the prototype.
    if (key === '__proto__') Object.defineProperty(container, key, { value, enumerable: true });
    else container[key] = value;
  }

  checkDepth(depth: number, line: number): void {
    if (depth >= MAX_DEPTH) this.fail(`values are nested more than ${MAX_DEPTH} deep`, line);
  }

  fail(reason: string, line: number): never {
    throw new HanteiError(reason, `${this.fileName}:${line}`);
  }

  finish(value: unknown, firstLine: number): Document {
    const where = (path: Path): string => {
      let [inner, line] = [value, firstLine];
      for (const key of path) {
        const found = this.lines.get(inner)?.[key];
        if (typeof found !== 'number') break;
        [inner, line] = [(inner as Record<PropertyKey, unknown>)[key], found];
      }
      return `${this.fileName}:${line}`;
    };
    return { value, where };
  }
}
