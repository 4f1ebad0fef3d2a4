import { checkFileSize, decodeText } from './text.ts';

/** The kinds of text file that hold a game or a stage. */
export type FileType = 'json' | 'yaml' | 'xml' | 'table';

const EXTENSIONS = new Map<string, FileType>([
  ['json', 'json'],
  ['jsonc', 'json'],
  ['yaml', 'yaml'],
  ['yml', 'yaml'],
  ['xml', 'xml'],
  ['bulletml', 'xml'],
  ['csv', 'table'],
  ['tsv', 'table'],
]);

/** What a file's name says that it is. */
export function typeByName(fileName: string): FileType | undefined {
  return EXTENSIONS.get(fileName.slice(fileName.lastIndexOf('.') + 1).toLowerCase());
}

/** What a file is by its name, or else by how it starts. One that is too large is refused. */
export function fileType(bytes: Uint8Array, fileName: string): FileType {
  checkFileSize(bytes.length, fileName);
  const named = typeByName(fileName);
  if (named !== undefined) return named;
  const start = decodeText(bytes.subarray(0, 4096)).trimStart();
  if (start.startsWith('<')) return 'xml';
  if (/^(\{|\[\s*[[{\]])/.test(start)) return 'json';
  return /^(- [{[]|(- )?(field|kinds|tick):)/m.test(start) ? 'yaml' : 'table';
}
