/** Remembers which description each zod schema was made from, so that the JSON Schema can be given its words. */
import type { z } from 'zod';

const descriptions = /* @__PURE__ */ new WeakMap<z.core.$ZodType, object>();

/** A copy of the schema, since several fields may share one. */
export function described(schema: z.ZodType, description: object): z.ZodType {
  const copy = schema.clone();
  descriptions.set(copy, description);
  return copy;
}

export const descriptionOf = (schema: z.core.$ZodType): object | undefined => descriptions.get(schema);
