/** The expressions of game files, such as `aim + random(-5, 5)`. */
import { between, choose, drawsRandom } from '../script/formulas.ts';
import { quote, unknownName } from '../sim/base/errors.ts';
import type { Expression, Operator, Reading, Scope } from '../sim/definition/program.ts';
import { OPERATORS, READING_NAMES } from '../sim/definition/readings.ts';
import { folded, type Dialect, type Fail } from './expression.ts';

const OPERATOR_FUNCTIONS = Object.keys(OPERATORS).filter((name) => /^(?!and$|or$|not$|neg$)\w+$/.test(name));
const FUNCTIONS = [...OPERATOR_FUNCTIONS, 'random', 'byRank', 'byDifficulty'];

/** What a local or a parameter may be called. */
export const LOCAL_NAME = /^(?!and$|or$|not$)[\p{L}_][\p{L}\p{N}_]*$/u;

/** The locals in scope, innermost first. */
export interface Locals {
  readonly names: ReadonlySet<string>;
  readonly outer?: Locals;
}

const inScope = (locals: Locals | undefined): string[] => (locals ? [...locals.names, ...inScope(locals.outer)] : []);
const declares = (locals: Locals | undefined, name: string): boolean =>
  locals !== undefined && (locals.names.has(name) || declares(locals.outer, name));

/** The variable of a name such as `angle` or `self.heat`, if it is one. A local hides a reading of the same name. */
export function variableNamed(name: string, locals: Locals): readonly [Scope, string] | undefined {
  if (declares(locals, name)) return ['local', name];
  const [, scope, own] = /^(thread|self|game)\.([^.]+)$/.exec(name) ?? [];
  return own === undefined ? undefined : [scope as Scope, own];
}

function call(name: string, args: readonly Expression[], fail: Fail): Expression {
  const expect = (count: number): void => {
    if (args.length !== count)
      fail(`${quote(name)} takes ${count} argument${count === 1 ? '' : 's'}, not ${args.length}`);
  };
  if (name === 'byDifficulty')
    return args.length > 0 ? choose('difficulty', args) : fail('"byDifficulty" needs arguments');
  if (name === 'random' && args.length === 0) return 'random';
  if (name === 'random' || name === 'byRank') {
    expect(2);
    if (drawsRandom(args[0]))
      fail(`the first argument of ${quote(name)} cannot be random; keep the draw with "let" first`);
    return between(name === 'random' ? 'random' : 'rank', args[0], args[1]);
  }
  if (!OPERATOR_FUNCTIONS.includes(name)) {
    fail(
      READING_NAMES.includes(name)
        ? `${quote(name)} is a value, so write it without brackets`
        : unknownName('function', name, FUNCTIONS),
    );
  }
  expect(OPERATORS[name as Operator]);
  return folded(name as Operator, ...args);
}

/** The dialect of game files, with these locals in scope. */
export function gameDialect(locals: Locals): Dialect {
  return {
    number: /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy,
    levels: [['or'], ['and'], ['<', '<=', '>', '>=', '==', '!='], ['+', '-'], ['*', '/', '%']],
    prefixes: true,
    negatesOnce: false,
    name: (name, fail) =>
      variableNamed(name, locals) ??
      (READING_NAMES.includes(name)
        ? (name as Reading)
        : fail(unknownName('variable', name, [...inScope(locals), ...READING_NAMES]))),
    call,
  };
}
