import { HanteiError, quote } from './errors.ts';
import { labelOfKind } from './rules/labels.ts';
import type { Sim } from './sim.ts';

/** An error that already says when and where in the run it happened. */
class RunError extends HanteiError {}

/** Adds the place, the kind and the tick to an error of the engine's own. Others are faults of ours, and pass. */
export function located(sim: Sim, error: unknown, source?: string, kind?: string): unknown {
  if (!(error instanceof HanteiError) || error instanceof RunError) return error;
  const who = kind === undefined ? '' : `kind ${quote(labelOfKind(sim.rules.definition, kind))}, `;
  return new RunError(`${error.reason} (${who}tick ${sim.run.tick})`, error.source ?? source);
}

/** Words what an author's hook threw. */
export function hookFailed(sim: Sim, error: unknown, hook: string, source?: string, kind?: string): unknown {
  if (error instanceof RunError) return error;
  const who = kind === undefined ? '' : ` for kind ${quote(labelOfKind(sim.rules.definition, kind))}`;
  const cause = error instanceof Error ? error.message : String(error);
  return new RunError(`the hook ${quote(hook)} failed${who} at tick ${sim.run.tick}: ${cause}`, source, {
    cause: error,
  });
}
