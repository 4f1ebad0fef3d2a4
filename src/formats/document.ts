/** JSON and YAML, read into plain values that remember their lines. */
import { printParseErrorCode, visit } from 'jsonc-parser';
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseAllDocuments, type Node, type ParsedNode } from 'yaml';
import { HanteiError, quote } from '../sim/errors.ts';
import { isRecord } from './json.ts';
import { decodeText } from './text.ts';

/** The keys that lead to a value. */
export type Path = readonly PropertyKey[];

export interface Document {
  readonly value: unknown;
  /** The `file:line` of a value, or of the nearest one around it. */
  where(path: Path): string;
}

const MAX_DEPTH = 256;
/** Values that a YAML file's aliases may stand for in all. */
const MAX_ALIASED = 1_000_000;

type Container = unknown[] | Record<string, unknown>;

/** Puts values together, noting the line of each. */
class Builder {
  private readonly lines = new Map<unknown, Record<PropertyKey, number>>();
  private readonly fileName: string;

  constructor(fileName: string) {
    this.fileName = fileName;
  }

  open<Value extends Container>(container: Value, depth: number, line: number): Value {
    this.checkDepth(depth, line);
    this.lines.set(container, Array.isArray(container) ? [] : Object.create(null));
    return container;
  }

  /** Adds to a list, or under `key` to a map. */
  add(container: Container, key: string, value: unknown, line: number): void {
    const lines = this.lines.get(container) ?? {};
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

/** Reads JSON, in which comments and trailing commas are allowed. */
function readJson(text: string, fileName: string): Document {
  const builder = new Builder(fileName);
  const open: Container[] = [];
  let root = { value: undefined as unknown, line: 1 };
  let key = { name: '', line: 1 };
  const put = (value: unknown, line: number): void => {
    const parent = open.at(-1);
    if (parent === undefined) root = { value, line };
    else builder.add(parent, key.name, value, Array.isArray(parent) ? line : key.line);
  };
  const begin = (container: Container, line: number): void => {
    put(builder.open(container, open.length, line), line);
    open.push(container);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line + 1),
      onArrayBegin: (_offset, _length, line) => begin([], line + 1),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (name, _offset, _length, line) => void (key = { name, line: line + 1 }),
      onLiteralValue: (value, _offset, _length, line) => put(value, line + 1),
      onError: (code, offset, length, line) => {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        const place = length === 0 ? 'the end of the file' : quote(text.slice(offset, offset + length));
        builder.fail(`not valid JSON: ${cause} at ${place}`, line + 1);
      },
    },
    { allowTrailingComma: true },
  );
  return builder.finish(root.value, root.line);
}

/** A YAML value, with how many values it holds and how deep they lie once its aliases are spelled out. */
interface Measured {
  readonly value: unknown;
  readonly size: number;
  readonly height: number;
}

/** Reads YAML 1.2 with anchors and `<<` merges. Aliases are counted, never copied, so a bomb of them is cheap to refuse. */
function readYaml(text: string, fileName: string): Document {
  const builder = new Builder(fileName);
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  const lineOf = (node: Node | null): number => lineAt(node?.range?.[0]);
  const options = { lineCounter, prettyErrors: false, uniqueKeys: false, merge: false, schema: 'core' };
  const [first, ...others] = parseAllDocuments(text, options);
  const error = first?.errors[0];
  if (error?.code === 'RESOURCE_EXHAUSTION') builder.checkDepth(Infinity, lineAt(error.pos[0]));
  if (error !== undefined) builder.fail(`not valid YAML: ${error.message.slice(0, 200)}`, lineAt(error.pos[0]));
  const second = others.find(({ contents }) => contents !== null && !(isScalar(contents) && contents.value === null));
  if (second !== undefined)
    builder.fail('a second YAML document starts here; a file holds one', lineAt(second.range[0]));

  const anchors = new Map<string, Measured>();
  let aliased = 0;
  const convert = (node: ParsedNode | null, depth: number): Measured => {
    const line = lineOf(node);
    if (isAlias(node)) {
      const target =
        anchors.get(node.source) ?? builder.fail(`no anchor ${quote(node.source)} ends above this alias`, line);
      if ((aliased += target.size) > MAX_ALIASED)
        builder.fail(`aliases stand for more than ${MAX_ALIASED} values`, line);
      builder.checkDepth(depth + target.height, line);
      return target;
    }
    const result = { value: isScalar(node) ? node.value : (null as unknown), size: 1, height: 0 };
    const child = (inner: ParsedNode | null): unknown => {
      const { value, size, height } = convert(inner, depth + 1);
      result.size += size;
      result.height = Math.max(result.height, height + 1);
      return value;
    };
    if (isSeq(node)) {
      const list = (result.value = builder.open([], depth, line));
      for (const item of node.items) builder.add(list, '', child(item), lineOf(item));
    } else if (isMap(node)) {
      const map = (result.value = builder.open({}, depth, line));
      const bases: unknown[] = [];
      for (const { key, value } of node.items) {
        const name = isScalar(key) ? String(key.value) : builder.fail('a key must be a plain name', lineOf(key));
        if (name === '<<') bases.push(child(value));
        else builder.add(map, name, child(value), lineOf(key));
      }
      for (const base of bases.flat()) {
        for (const [name, value] of Object.entries(isRecord(base) ? base : builder.fail('<< must merge a map', line))) {
          if (!Object.hasOwn(map, name)) builder.add(map, name, value, line);
        }
      }
    }
    if (node?.anchor !== undefined) anchors.set(node.anchor, result);
    return result;
  };
  const contents = first?.contents ?? null;
  return builder.finish(convert(contents, 0).value, lineOf(contents));
}

/** Reads a file that `fileType` found to be JSON or YAML. */
export function readDocument(bytes: Uint8Array, fileName: string, type: 'json' | 'yaml'): Document {
  const text = decodeText(bytes);
  if (text.trim() === '') throw new HanteiError('the file is empty', `${fileName}:1`);
  return type === 'json' ? readJson(text, fileName) : readYaml(text, fileName);
}
