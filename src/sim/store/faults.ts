import { HanteiError, quote } from '../base/errors.ts';
import { labelOfKind } from '../compile/labels.ts';
import type { Store } from './store.ts';

/** An error that already says when and where in the run it happened. */
class RunError extends HanteiError {}

/** Adds the place, the kind and the tick to an error of the engine's own. Others are faults of ours, and pass. */
export function located(store: Store, error: unknown, source?: string, kind?: string): unknown {
  if (!(error instanceof HanteiError) || error instanceof RunError) return error;
  const who = kind === undefined ? '' : `kind ${quote(labelOfKind(store.rules.definition, kind))}, `;
  return new RunError(`${error.reason} (${who}tick ${store.run.tick})`, error.source ?? source);
}

/** Words what an author's hook threw. */
export function hookFailed(store: Store, error: unknown, hook: string, source?: string, kind?: string): unknown {
  if (error instanceof RunError) return error;
  const who = kind === undefined ? '' : ` for kind ${quote(labelOfKind(store.rules.definition, kind))}`;
  const cause = error instanceof Error ? error.message : String(error);
  return new RunError(`the hook ${quote(hook)} failed${who} at tick ${store.run.tick}: ${cause}`, source, {
    cause: error,
  });
}
