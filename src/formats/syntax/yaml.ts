import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type Node,
  type ParsedNode,
} from 'yaml';
import { quote } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import type { Document } from '../document.ts';
import { isRecord } from '../json.ts';
import { DocumentBuilder, COLOUR_HINT } from './builder.ts';

/** The most values that a YAML file's aliases may expand to, in all. */
const MAX_ALIASED = 1_000_000;
/** The parser keeps some 250 bytes for each word, mark and run of blanks. */
const MAX_TOKENS = 3_000_000;

/** An unquoted colour, which YAML reads as a comment. */
const COLOUR = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\s*([,\]}#]|$)/i;

/** Parses token by token, so as to stop a file that is too deep or too long before it has filled the memory. */
function parse(text: string, lineCounter: LineCounter, builder: DocumentBuilder, fileName: string): ParsedNode | null {
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const parser = new Parser(lineCounter.addNewLine);
  const tokens: CST.Token[] = [];
  let count = 0;
  let previous = '';
  /** The line of the first unquoted colour that commented out a bracket or a comma. */
  let swallowing: number | undefined;
  lineCounter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    const line = lineCounter.lineStarts.length;
    tokens.push(...parser.next(lexeme));
    // Alone after a key, it leaves an empty value, whose error gives the hint.
    if (COLOUR.test(lexeme) && (previous === ':' ? /[,\]}]/.test(lexeme) : /^[,[]$/.test(previous)))
      swallowing ??= line;
    if (!/^[ \t]+$/.test(lexeme)) previous = lexeme;
    // The stack also holds the document, and the value that is being read.
    builder.checkDepth(parser.stack.length - 3, line);
    if (++count > MAX_TOKENS)
      builder.fail(`the file has more than ${MAX_TOKENS} tokens, too many for YAML; use JSON or CSV`, line);
    if (tokens.at(-1)?.type === 'error') break;
  }
  tokens.push(...parser.end());

  let contents: ParsedNode | null = null;
  for (const document of new Composer({ uniqueKeys: false, merge: false, schema: 'core' }).compose(tokens, true)) {
    const [error] = document.errors;
    if (error !== undefined && swallowing !== undefined && swallowing <= lineAt(error.pos[0]))
      builder.fail(`not valid YAML: ${COLOUR_HINT}`, swallowing);
    if (error !== undefined) builder.fail(`not valid YAML: ${error.message.slice(0, 200)}`, lineAt(error.pos[0]));
    if (document.contents === null || (isScalar(document.contents) && document.contents.value === null)) continue;
    if (contents !== null)
      builder.fail('a second YAML document starts here; a file holds one', lineAt(document.range[0]));
    contents = document.contents;
  }
  if (swallowing !== undefined) warn(COLOUR_HINT, `${fileName}:${swallowing}`);
  return contents;
}

/** A YAML value, with its size and depth once its aliases are expanded. */
interface Measured {
  readonly value: unknown;
  readonly size: number;
  readonly height: number;
}

/**
 * Reads YAML 1.2 with anchors and `<<` merges. Aliases are counted, never copied, so an alias bomb is cheap to refuse.
 */
export function readYaml(text: string, fileName: string): Document {
  const builder = new DocumentBuilder(fileName);
  const lineCounter = new LineCounter();
  const lineOf = (node: Node | null): number => lineCounter.linePos(node?.range?.[0] ?? 0).line;
  const contents = parse(text.replace(/\r(?!\n)/g, '\n'), lineCounter, builder, fileName);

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
    if (isSeq(node) || isMap(node)) builder.checkDepth(depth, line);
    const result = { value: isScalar(node) ? node.value : (null as unknown), size: 1, height: 0 };
    const child = (inner: ParsedNode | null): unknown => {
      const { value, size, height } = convert(inner, depth + 1);
      result.size += size;
      result.height = Math.max(result.height, height + 1);
      return value;
    };
    if (isSeq(node)) {
      const list = (result.value = []);
      for (const item of node.items) builder.add(list, '', child(item), lineOf(item));
    } else if (isMap(node)) {
      const map = (result.value = {});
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
  return builder.finish(convert(contents, 0).value, lineOf(contents));
}
