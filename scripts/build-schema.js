// Writes the JSON Schema of game files, from the built package.
import { writeFileSync } from 'node:fs';

export async function buildSchema() {
  const { gameJsonSchema } = await import('../dist/src/formats/game/json-schema.js');
  const { readWords } = await import('./words.js');
  const { objects, fields } = readWords();
  const ofFields = [...fields].flatMap(([table, words]) => Object.keys(table).map((key) => [table[key], words[key]]));
  const schema = gameJsonSchema(new Map([...objects, ...ofFields]));
  writeFileSync('dist/game.schema.json', `${JSON.stringify(schema, null, 2)}\n`);
}
