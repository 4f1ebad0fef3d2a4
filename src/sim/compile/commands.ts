import { quote } from '../base/errors.ts';
import type { NumericCommand, StageCommand } from '../definition/game.ts';
import type { GameWithHooks } from '../definition/hook-table.ts';
import { between, COUNT } from '../definition/ranges.ts';
import { Validator } from './validator.ts';

/** Spells out a numeric command. */
export function expand([count, code, arg]: NumericCommand, codes: GameWithHooks['codes'], at: Validator): StageCommand {
  const key = String(at.number('the code', code));
  const own = Object.hasOwn(codes ?? {}, key) ? codes?.[key] : key === '1' ? { kind: 'enemy1' } : undefined;
  const meaning: { command?: string; kind?: string } =
    own ?? at.fail(`unknown code ${quote(code)}; known: ${Object.keys({ 1: true, ...codes }).join(', ')}`);
  const { command = 'spawn', kind } = at.object(`the meaning of code ${code}`, meaning);
  // Tools that keep the argument in a signed word write its upper half as negative.
  const bits = at.number('the argument', arg, between(-0x80000000, 0xffffffff)) >>> 0;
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
    at.number('the tick', command.tick, COUNT);
    at.text('the command', command.command ?? 'spawn');
    at.number('x', command.x ?? 0);
    at.number('y', command.y ?? 0);
    return command;
  });
  return checked.sort((a, b) => a.tick - b.tick);
}
