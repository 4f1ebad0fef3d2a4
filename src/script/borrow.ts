import type { Pattern, Program, Step } from '../sim/definition/program.ts';
import { unknownName } from '../sim/base/errors.ts';
import { action, defined, type Action } from './action.ts';
import { called } from './builder-call.ts';
import type { Game } from './game.ts';
import { checkOptions, type Lowering } from './lowering.ts';
import type { KindRef, KindSpec, PatternSpec } from './specs.ts';

/** What `borrow` changes. */
export interface BorrowOptions {
  /** Given the name of each kind in the borrowed game, it gives a kind of yours to fire instead, or nothing. */
  readonly kind?: (name: string) => KindRef | undefined;
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  map: (value: From, key: string) => To,
): Map<string, To> {
  return new Map(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** Another game's kinds and patterns as nameless specs, which take new names in the game that borrows them. */
class Loan {
  private readonly kinds: Map<string, KindRef>;
  private readonly patterns: Map<string, PatternSpec>;
  private readonly game: Game;

  constructor(game: Game, options: BorrowOptions) {
    this.game = game;
    this.patterns = mapValues(game.patterns ?? {}, (pattern: Pattern) => ({
      ...pattern,
      run: this.script(pattern.run),
    }));
    this.kinds = mapValues(game.kinds, (kind, name): KindSpec | string => {
      const { run, onHit, onDestroy, phases } = kind;
      return (
        options.kind?.(name) ?? {
          ...kind,
          look: game.look?.kinds?.[name],
          run: run && this.script(run),
          onHit: onHit && this.script(onHit),
          onDestroy: onDestroy && this.script(onDestroy),
          phases: phases?.map((phase) => ({
            ...phase,
            run: this.script(phase.run),
            onEnd: phase.onEnd && this.script(phase.onEnd),
          })),
        }
      );
    });
  }

  script(program: Program): Action {
    return action(undefined, (lowering) => {
      const { state = {}, hooks } = this.game;
      for (const [name, first] of Object.entries(state)) lowering.catalogue.gameVariables.set(name, first);
      for (const [name, run] of Object.entries(hooks?.actions ?? {}))
        lowering.catalogue.hookName({ name, run, source: this.game.source });
      return this.renamed(program, lowering);
    });
  }

  private renamed(program: Program, lowering: Lowering): Program {
    const inner = (steps: Program): Program => this.renamed(steps, lowering);
    const kind = (name: string): string => lowering.kind(this.kinds.get(name) ?? name);
    return program.map((step): Step => {
      switch (step.op) {
        case 'fire':
          return defined({ ...step, kind: kind(step.kind), run: step.run && inner(step.run) });
        case 'become':
          return { ...step, kind: kind(step.kind) };
        case 'tell':
          return { ...step, group: kind(step.group), run: inner(step.run) };
        case 'repeat':
        case 'start':
          return { ...step, run: inner(step.run) };
        case 'if':
          return defined({ ...step, then: inner(step.then), else: step.else && inner(step.else) });
        case 'parallel':
          return { ...step, branches: step.branches.map(inner) };
        case 'call': {
          const pattern =
            this.patterns.get(step.pattern) ??
            lowering.fail(unknownName('pattern', step.pattern, this.patterns.keys()));
          return { ...step, pattern: lowering.catalogue.patternName(pattern) };
        }
        default:
          return step;
      }
    });
  }
}

/**
 * Does what the emitter of an `arena`, or of an imported BulletML file, does. Its kinds, their looks and its patterns
 * come along under new names, so any number of files can share one game.
 */
export function borrow(game: Game, options: BorrowOptions = {}): Action {
  const call = called(borrow, arguments, 2);
  checkOptions(options, ['kind'], call.source);
  const emitter = game?.stages?.[0]?.placed?.[0];
  const callsTop = emitter?.kind === 'emitter' && game.patterns?.top !== undefined;
  const run: Program | undefined =
    emitter?.run ?? (callsTop ? [{ op: 'call', pattern: 'top', source: emitter.source }] : undefined);
  const script = run && new Loan(game, options).script(run);
  return action(call, (lowering) =>
    lowering.program(
      script ?? lowering.fail('only a game from arena(), or an imported BulletML file, can be borrowed'),
    ),
  );
}
