import { expand } from '../../sim/compile/commands.ts';
import { Validator } from '../../sim/compile/validator.ts';
import type { NumericCommand, Params, StageCommand } from '../../sim/definition/game.ts';
import type { Definition } from '../../sim/hooks.ts';

/** A command as it is read from a file. A numeric one still needs the game's `codes` to decode it. */
export type Entry =
  StageCommand | { readonly numeric: NumericCommand; readonly source: string; readonly params?: Params };

/** Decodes a numeric entry, keeping its source and parameters. */
export function toCommand(entry: Entry, codes: Definition['codes']): StageCommand {
  if (!('numeric' in entry)) return entry;
  const { numeric, source, params } = entry;
  const { tick, command, kind, x, y, params: own } = expand(numeric, codes, new Validator('', source));
  const all = own === undefined ? (params ?? {}) : { ...params, ...own };
  return kind === undefined
    ? { tick, command, x, y, params: all, source }
    : { tick, command, kind, x, y, params: all, source };
}
