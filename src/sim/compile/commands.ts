import { quote } from '../base/errors.ts';
import type { NumericCommand, StageCommand } from '../definition/game.ts';
import type { GameWithHooks } from '../definition/hook-table.ts';
import { COMMAND, PARTS } from '../definition/parts.ts';
import { NUMERIC_ARGUMENT } from '../definition/ranges.ts';
import { Validator } from './validator.ts';

/** Spells out a numeric command. */
export function expand([count, code, arg]: NumericCommand, codes: GameWithHooks['codes'], at: Validator): StageCommand {
  const key = String(at.number('the code', code));
  const own = Object.hasOwn(codes ?? {}, key) ? codes?.[key] : key === '1' ? { kind: 'enemy1' } : undefined;
  const meaning: { command?: string; kind?: string } =
    own ?? at.fail(`unknown code ${quote(code)}; known: ${Object.keys({ 1: true, ...codes }).join(', ')}`);
  const { command = PARTS.code.command.default, kind } = at.object(`the meaning of code ${code}`, meaning);
  const bits = at.number('the argument', arg, NUMERIC_ARGUMENT) >>> 0;
  // A plain literal takes a fraction of the memory of one with spreads, which counts in a large table.
  if (command === 'spawn' && kind !== undefined)
    return { tick: count, command, kind, x: bits >>> 16, y: bits & 0xffff };
  return {
    tick: count,
    command,
    ...(kind !== undefined && { kind }),
    x: bits >>> 16,
    y: bits & 0xffff,
    ...(command !== 'spawn' && { params: { arg: bits } }),
  };
}

/** Checks a stage's commands, spells out the numeric ones, and puts them in running order. */
export function stageCommands(
  commands: readonly (StageCommand | NumericCommand)[],
  codes?: GameWithHooks['codes'],
  stage = new Validator(''),
): StageCommand[] {
  const checked = stage.list('commands', commands).map((written, index) => {
    const path = `stage command ${index + 1}`;
    const command = Array.isArray(written)
      ? expand(written as NumericCommand, codes, new Validator(path, stage.source))
      : (written as StageCommand);
    const at = stage.enter(typeof command?.source === 'string' ? '' : path, command);
    // A table can have millions of rows, so these go without a FieldReader.
    at.number('the tick', command.tick, COMMAND.tick.range);
    at.text('the command', command.command ?? COMMAND.command.default);
    at.number('x', command.x ?? COMMAND.x.default);
    at.number('y', command.y ?? COMMAND.y.default);
    return command;
  });
  return checked.sort((a, b) => a.tick - b.tick);
}
