import { stageCommands } from '../../sim/commands.ts';
import type { Definition, NumericCommand, Params, StageCommand } from '../../sim/definition.ts';
import { HanteiError } from '../../sim/errors.ts';

/** A command as a file gives it. Only a game knows what a numeric one means. */
export type Entry =
  StageCommand | { readonly numeric: NumericCommand; readonly source: string; readonly params?: Params };

/** Spells out a numeric entry, which keeps its place and parameters. */
export function toCommand(entry: Entry, codes: Definition['codes']): StageCommand {
  if (!('numeric' in entry)) return entry;
  const { numeric, source, params } = entry;
  try {
    const [command] = stageCommands([numeric], codes);
    return { ...command, params: { ...params, ...command.params }, source };
  } catch (error) {
    // The simulation can only number a command that has no label.
    throw error instanceof HanteiError ? new HanteiError(error.reason.replace('stage command 1: ', ''), source) : error;
  }
}
