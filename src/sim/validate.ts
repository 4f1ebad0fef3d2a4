import { rulesOf } from './compile/rules.ts';
import type { Definition } from './hooks.ts';

/** Throws a `HanteiError` that names the first fault in a definition. Making a world does the same. */
export function validate(definition: Definition): void {
  rulesOf(definition);
}
