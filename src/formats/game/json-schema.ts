import { z } from 'zod';
import { lookSchema } from '../../look/schema.ts';
import { descriptionOf } from '../described.ts';
import { programSchema } from '../program.ts';
import { gameSchema } from './schema.ts';

type Schema = z.core.JSONSchema.BaseSchema;

/** The JSON Schema of game files, for editors. `words` says what a field or step means, given its description. */
export function gameJsonSchema(words: ReadonlyMap<object | undefined, string> = new Map()): Schema {
  const convert = (schema: z.ZodType): Schema =>
    z.toJSONSchema(schema, {
      target: 'draft-7',
      io: 'input',
      override({ zodSchema, jsonSchema }) {
        const meaning = words.get(descriptionOf(zodSchema));
        if (meaning !== undefined) jsonSchema.description ??= meaning;
      },
    });
  const game = convert(gameSchema);
  // These parts are only named in the game's schema. In a list, each is sure to become a definition under its id.
  const parts = convert(z.tuple([programSchema, lookSchema]));
  return { ...game, definitions: { ...(game.definitions as object), ...(parts.definitions as object) } };
}
