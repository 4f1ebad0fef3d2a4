/** Reports a hook that does not return. A second thread watches, since the one that runs the hook is stuck. */
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { HanteiError, quote } from '../sim/base/errors.ts';
import { observeHooks } from '../sim/hook-calls.ts';
import { printable } from './output.ts';

/** The cells that the two threads share. */
export const enum Shared {
  /** The number of the outermost running hook, from 1; or 0. */
  Hook,
  /** Counts calls, so that many short ones are not taken for one long one. */
  Calls,
  Size,
}

/** `runInNewContext` takes no longer time-out than this. */
const LONGEST_MS = 2 ** 32 - 1;

export interface HookName {
  readonly name: string;
  readonly source: string | undefined;
}

/** Keeps `cells` up to date with this thread's running hook. Hooks are numbered from 1 as they are first called, and `onNewHook` reports each. */
export function publishRunningHook(cells: Int32Array, onNewHook: (hook: HookName) => void): void {
  const numbers = new Map<string, number>();
  let depth = 0;
  observeHooks({
    enter(name, source) {
      if (depth++ > 0) return;
      if (!numbers.has(name)) {
        numbers.set(name, numbers.size + 1);
        onNewHook({ name, source });
      }
      cells[Shared.Hook] = numbers.get(name) ?? 0;
      cells[Shared.Calls]++;
    },
    leave() {
      if (--depth === 0) cells[Shared.Hook] = 0;
    },
  });
}

const cells = new Int32Array(new SharedArrayBuffer(Shared.Size * 4));
/** For each hook that has been called, words such as `game.ts:7: the hook "chase"`. */
const labels: string[] = [];

/** From now on, a hook that holds this thread for some seconds is named on standard error. It is not stopped. */
export function watchHooks(): void {
  let watcher: Worker | undefined;
  publishRunningHook(cells, ({ name, source }) => {
    const label = `${source === undefined ? '' : `${source}: `}the hook ${quote(name)}`;
    labels.push(label);
    // A game without hooks never starts it.
    watcher ??= new Worker(new URL('./hook-watch-worker.js', import.meta.url), { workerData: cells, execArgv: [] });
    watcher.unref();
    watcher.postMessage(printable(label));
  });
}

/** Runs `work`, and breaks it off with an error after that long, even inside a hook. */
export function withinSeconds<Result>(seconds: number, limit: string, work: () => Result): Result {
  try {
    return runInNewContext('work()', { work }, { timeout: Math.min(LONGEST_MS, Math.ceil(seconds * 1000)) }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const hook = labels[cells[Shared.Hook] - 1] as string | undefined;
    throw new HanteiError(
      hook === undefined
        ? `it has passed ${limit}`
        : `${hook} had not returned at ${limit}; does a loop in it never end?`,
    );
  }
}
