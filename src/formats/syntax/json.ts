import { printParseErrorCode, visit } from 'jsonc-parser';
import { quote } from '../../sim/base/errors.ts';
import type { Document } from '../document.ts';
import { DocumentBuilder, type Container } from './builder.ts';

/** Reads JSON, in which comments and trailing commas are allowed. */
export function readJson(text: string, fileName: string): Document {
  const builder = new DocumentBuilder(fileName);
  const open: Container[] = [];
  let root = { value: undefined as unknown, line: 1 };
  let key = { name: '', line: 1 };
  const put = (value: unknown, line: number): void => {
    const parent = open.at(-1);
    if (parent === undefined) root = { value, line };
    else builder.add(parent, key.name, value, Array.isArray(parent) ? line : key.line);
  };
  const begin = (container: Container, line: number): void => {
    builder.checkDepth(open.length, line);
    put(container, line);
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
