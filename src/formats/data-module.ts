/** Data files that a game imports as modules. They are read before the game runs, so no parser ends up in it. */
import { readBulletML } from './bulletml/index.ts';
import { readDocument } from './document.ts';
import { fileType, typeByName } from './file-type.ts';
import { documentGame } from './game/game-file.ts';
import { exactJson } from './json.ts';
import type { Entry } from './stage/entry.ts';
import { documentEntries } from './stage/read-stage.ts';
import { readTable } from './stage/table.ts';

/** Whether an imported path is a stage table, a YAML file or BulletML. JSON is left to the platform. */
export function isDataFile(path: string): boolean {
  return (typeByName(path) ?? 'json') !== 'json';
}

/** A JavaScript module whose default export is `value`, which is plain data, and which also exports its `fields` by name. */
export function moduleText(value: unknown, fields: readonly string[] = []): string {
  // An object literal would take the key `__proto__` for a prototype, and `</script>` would end an inline script.
  const literal = JSON.stringify(exactJson(value)).replaceAll('<', '\\u003c');
  const named = fields.map((field) => `export const ${field} = data.${field} ?? {};\n`);
  return `const data = JSON.parse(${literal});\nexport default data;\n${named.join('')}`;
}

/** Numeric commands stay as they are, for the importing game's `codes` to explain. */
const stageModule = (entries: readonly Entry[]): string =>
  moduleText(entries.map((entry) => ('numeric' in entry ? entry.numeric : entry)));

/** The module for a data file. A stage table exports its commands; a game file or BulletML its game, `kinds` and `patterns`. */
export function dataModuleText(bytes: Uint8Array, fileName: string): string {
  const type = fileType(bytes, fileName);
  if (type === 'table') return stageModule(readTable(bytes, fileName));
  if (type === 'xml') return moduleText(readBulletML(bytes, fileName), ['kinds', 'patterns']);
  const document = readDocument(bytes, fileName, type);
  if (Array.isArray(document.value)) return stageModule(documentEntries(document));
  return moduleText(documentGame(document), ['kinds', 'patterns']);
}
