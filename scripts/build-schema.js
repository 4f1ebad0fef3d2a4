// Writes the JSON Schema of game files, from the built package.
import { writeFileSync } from 'node:fs';

export async function buildSchema() {
  const { gameJsonSchema } = await import('../dist/src/formats/game/json-schema.js');
  writeFileSync('dist/game.schema.json', `${JSON.stringify(gameJsonSchema(), null, 2)}\n`);
}
