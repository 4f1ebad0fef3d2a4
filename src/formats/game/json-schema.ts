import { z } from 'zod';
import { lookSchema } from '../../look/schema.ts';
import { programSchema } from '../program.ts';
import { gameSchema } from './schema.ts';

type Schema = z.core.JSONSchema.BaseSchema;

const convert = (schema: z.ZodType): Schema => z.toJSONSchema(schema, { target: 'draft-7', io: 'input' });

/** The JSON Schema of game files, for editors. */
export function gameJsonSchema(): Schema {
  const game = convert(gameSchema);
  // These parts are only named in the game's schema. In a list, each is sure to become a definition under its id.
  const parts = convert(z.tuple([programSchema, lookSchema]));
  return { ...game, definitions: { ...(game.definitions as object), ...(parts.definitions as object) } };
}
