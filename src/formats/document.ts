/** JSON and YAML, read into plain values that remember their lines. */
import { HanteiError } from '../sim/base/errors.ts';
import { readJson } from './syntax/json.ts';
import { readYaml } from './syntax/yaml.ts';
import { decodeText } from './text.ts';

/** The keys that lead to a value. */
export type Path = readonly PropertyKey[];

export interface Document {
  readonly value: unknown;
  /** The `file:line` of a value, or of the nearest one around it. */
  where(path: Path): string;
}

/** Reads a file that `fileType` found to be JSON or YAML. */
export function readDocument(bytes: Uint8Array, fileName: string, type: 'json' | 'yaml'): Document {
  const text = decodeText(bytes);
  if (text.trim() === '') throw new HanteiError('the file is empty', `${fileName}:1`);
  return type === 'json' ? readJson(text, fileName) : readYaml(text, fileName);
}
