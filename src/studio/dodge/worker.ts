/** Runs in a Web Worker: one search, which the page cancels by ending the worker. */
import { checkGame, type CheckResult } from '../../analysis/check-game.ts';
import { onWarning, type Warning } from '../../sim/base/warnings.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import type { Definition } from '../../sim/hooks.ts';
import { validate } from '../../sim/validate.ts';

export interface SearchRequest {
  /** The game without its hooks, which can't be posted. */
  readonly data: Definition;
  /** The address of the game's module, if it has hooks. */
  readonly hooks: string | undefined;
  readonly options: WorldOptions;
  /** Seconds that the search may take. */
  readonly budget: number;
}

export type SearchMessage =
  | { readonly progress: number }
  | { readonly result: CheckResult }
  | { readonly failure: string }
  | { readonly warning: Warning };

const send = (message: SearchMessage): void => postMessage(message);

/** `load` is the worker's own `import`, for the reason that `ServedGame` gives. */
export async function search(request: SearchRequest, load: (url: string) => Promise<unknown>): Promise<void> {
  const { data, hooks, options, budget } = request;
  // The page has loaded the game too, and shows what that warns of.
  let loaded = false;
  onWarning((warning) => loaded && send({ warning }));
  try {
    const module = hooks === undefined ? undefined : ((await load(hooks)) as { default: Definition });
    const onProgress = (_task: unknown, progress: number): void => send({ progress });
    const game = { ...data, hooks: module?.default.hooks };
    validate(game);
    loaded = true;
    send({ result: checkGame(game, { ...options, budget, trace: true, onProgress }) });
  } catch (error) {
    send({ failure: error instanceof Error ? error.message : String(error) });
  }
}
