import { HanteiError, quote } from '../../sim/base/errors.ts';
import type { Document, Path } from '../document.ts';

const MAX_DEPTH = 256;
/** Bounds the memory that a file of tiny values can take. */
const MAX_VALUES = 4_000_000;

export const COLOUR_HINT = 'in YAML a # starts a comment, so put a colour in quotes: "#ff0000"';

export type Container = unknown[] | Record<string, unknown>;

type Lines = Record<PropertyKey, number>;

/** Builds a document's values, recording the line of each. */
export class DocumentBuilder {
  /** One number if all of a container's values are on that line, which saves most of a large file's memory. */
  private readonly lines = new Map<unknown, number | Lines>();
  private readonly fileName: string;
  private count = 0;

  constructor(fileName: string) {
    this.fileName = fileName;
  }

  /** Adds to a list, or under `key` to a map. */
  add(container: Container, key: string, value: unknown, line: number): void {
    if (++this.count > MAX_VALUES) this.fail(`the file holds more than ${MAX_VALUES} values`, line);
    if (Array.isArray(container)) {
      this.recordLine(container, container.length, line);
      container.push(value);
      return;
    }
    if (Object.hasOwn(container, key))
      this.fail(`the key ${quote(key)} is already used on line ${this.lineOf(container, key)}`, line);
    this.recordLine(container, key, line);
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
        const found = this.lineOf(inner, key);
        if (found === undefined) break;
        [inner, line] = [(inner as Record<PropertyKey, unknown>)[key], found];
      }
      return `${this.fileName}:${line}`;
    };
    return { value, where };
  }

  private recordLine(container: Container, key: string | number, line: number): void {
    const known = this.lines.get(container) ?? line;
    if (known === line) return void this.lines.set(container, line);
    const lines = typeof known === 'number' ? (Object.create(null) as Lines) : known;
    if (typeof known === 'number') for (const earlier of Object.keys(container)) lines[earlier] = known;
    lines[key] = line;
    this.lines.set(container, lines);
  }

  private lineOf(container: unknown, key: PropertyKey): number | undefined {
    const lines = this.lines.get(container);
    if (typeof lines !== 'number') return lines?.[key];
    return Object.hasOwn(container as Container, key) ? lines : undefined;
  }
}
