/** Patterns and hooks: scripts and functions that the data refers to by name. */
import { HanteiError } from '../sim/base/errors.ts';
import { noteHookSource } from '../sim/compile/warnings/hook-checks.ts';
import { action, HOOK, PATTERN, type Action } from './action.ts';
import { called, checkArguments } from './builder-call.ts';
import { checkOptions, describe } from './lowering.ts';
import { caller } from './source.ts';
import type { HookCall, HookFunction, PatternCall, PatternSpec } from './specs.ts';
import type { Amount } from './value.ts';

/**
 * A script that stage tables can name and that can call itself, with parameters that are known only while it runs. For
 * any other reuse, an ordinary function that returns a script is enough.
 */
export function pattern<Param extends string = never>(spec: PatternSpec<Param>): PatternCall<Param> {
  checkArguments(pattern, arguments, 1);
  const source = caller();
  checkOptions(spec, ['run', 'name', 'params', 'source'], source);
  const whole = { source, ...spec } as PatternSpec;
  function call(args: Readonly<Partial<Record<string, Amount>>> = {}): Action {
    const at = called(pattern, arguments, 1);
    checkOptions(args, Object.keys(spec.params ?? {}), at.source);
    return action(at, (lowering) => {
      const given = Object.entries(args).flatMap(([name, value]) =>
        value === undefined ? [] : [[name, lowering.amount(value)] as const],
      );
      const name = lowering.catalogue.patternName(whole);
      return { op: 'call', pattern: name, args: given.length > 0 ? Object.fromEntries(given) : undefined };
    });
  }
  return Object.assign(call, { [PATTERN]: whole });
}

/** Anything that the other builders can't say. Replays find it by its name, so keep that once the game is published. */
export function hook(name: string, run: HookFunction): HookCall {
  checkArguments(hook, arguments, 2);
  const whole = { name, run, source: caller() };
  if (typeof name !== 'string' || typeof run !== 'function') {
    throw new HanteiError(
      `a hook needs a name and a function, not ${describe(name)} and ${describe(run)}`,
      whole.source,
    );
  }
  noteHookSource(run, whole.source);
  function call(...args: Amount[]): Action {
    return action(called(hook, arguments), (lowering) => ({
      op: 'hook',
      name: lowering.catalogue.hookName(whole),
      args: args.length > 0 ? args.map((arg) => lowering.amount(arg)) : undefined,
    }));
  }
  return Object.assign(call, { [HOOK]: whole });
}
