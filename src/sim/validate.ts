import type { Definition } from './definition.ts';
import { rulesOf } from './rules/rules.ts';

/** Throws a `HanteiError` that names the first fault in a definition. Making a world does the same. */
export function validate(definition: Definition): void {
  rulesOf(definition);
}
