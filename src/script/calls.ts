/** Patterns and hooks: scripts and functions that the data refers to by name. */
import type { Entity } from '../sim/entity.ts';
import { HanteiError } from '../sim/base/errors.ts';
import { noteHookSource } from '../sim/compile/hook-checks.ts';
import type { World } from '../sim/world.ts';
import { action, HOOK, PATTERN, type Action, type Script } from './action.ts';
import { called, checkArguments } from './builder-call.ts';
import { checkOptions, describe } from './lowering.ts';
import { caller } from './source.ts';
import type { Amount, Variable } from './value.ts';

/** What `pattern` takes. */
export interface PatternSpec<Param extends string = string> {
  /** What stage tables call it. By default its key in the game's `patterns`, or else a numbered name. */
  readonly name?: string;
  /** Each parameter with the value it has when the caller gives none. */
  readonly params?: Readonly<Record<Param, number>>;
  /** Its steps, or a function that makes them from the parameters. */
  readonly run: Script | ((params: Readonly<Record<Param, Variable>>) => Script);
  /** Where it was written, as `file:line`. */
  readonly source?: string;
}

/** A named pattern. Calling it gives the step that runs it. */
export interface PatternCall<Param extends string = string> {
  (args?: Readonly<Partial<Record<Param, Amount>>>): Action;
  readonly [PATTERN]: PatternSpec;
}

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
      const name = lowering.catalogue.patterns.nameOf(whole);
      return { op: 'call', pattern: name, args: given.length > 0 ? Object.fromEntries(given) : undefined };
    });
  }
  return Object.assign(call, { [PATTERN]: whole });
}

/** TypeScript that acts on an object. Keep all state in variables, never in a closure. */
export type HookFunction = (self: Entity, world: World, ...args: number[]) => void;

/** A named function. Calling it gives the step that runs it, and a kind can take it as its `behaviour`. */
export interface HookCall {
  (...args: Amount[]): Action;
  readonly [HOOK]: { readonly name: string; readonly run: HookFunction; readonly source: string | undefined };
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
