/** Pieces of plain data that the builders and the game-file reader both make. */
import { isScope, type Expression, type Program, type Sourced } from '../sim/definition/program.ts';
import { describeStep, programsIn } from '../sim/definition/steps.ts';

/** How deep the steps of one program may nest, in any notation. */
export const MAX_NESTING = 256;

export function drawsRandom(expression: Expression): boolean {
  if (typeof expression !== 'object') return expression === 'random';
  const [head, ...operands] = expression;
  return !isScope(head) && operands.some((operand) => drawsRandom(operand as Expression));
}

/** From `low` at 0 to `high` at 1. `low` is read twice. */
export function between(fraction: Expression, low: Expression, high: Expression): Expression {
  const span: Expression = typeof low === 'number' && typeof high === 'number' ? high - low : ['-', high, low];
  const scaled: Expression = span === 1 ? fraction : ['*', fraction, span];
  return low === 0 ? scaled : ['+', scaled, low];
}

/** The choice at a whole `index`, or the last if there are too few. `index` is read for each choice but the last. */
export function choose(index: Expression, choices: readonly Expression[]): Expression {
  return choices.reduceRight((rest, choice, i) => ['if', ['==', index, i], choice, rest]);
}

/** The direction that is the same as `goal`, and nearest to the object's own. */
export const shortWayTo = (goal: Expression): Expression => ['+', 'direction', ['turn', 'direction', goal]];

/** Pixels a tick between the objects of a stack, unless its author says otherwise. */
export const SPEED_STEP = 0.5;

function mayPause(program: Program): boolean {
  return program.some((step) => describeStep(step.op)?.pauses ?? programsIn(step, 'here').some(mayPause));
}

/** The program, and then a wait for what it has left of `period`. */
export function paced(run: Program, period: Expression, newLocal: () => string, at: Sourced): Program {
  if (!mayPause(run)) return [...run, { op: 'wait', ticks: period, ...at }];
  const name = newLocal();
  const ticks: Expression = ['-', period, ['-', 'tick', ['local', name]]];
  return [{ op: 'let', name, value: 'tick', ...at }, ...run, { op: 'wait', ticks, ...at }];
}
