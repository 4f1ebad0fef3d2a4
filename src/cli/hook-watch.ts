/** Reports a hook that does not return. A second thread watches, since the one that runs the hook is stuck. */
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { HanteiError, quote } from '../sim/base/errors.ts';
import { observeHooks, type HookObserver } from '../sim/hook-calls.ts';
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

class HookWatch implements HookObserver {
  private readonly cells = new Int32Array(new SharedArrayBuffer(Shared.Size * 4));
  private readonly numbers = new Map<string, number>();
  private readonly labels: string[] = [];
  private watcher: Worker | undefined;
  private depth = 0;

  /** Words such as `game.ts:7: the hook "chase"`, while one runs. */
  get running(): string | undefined {
    return this.labels[this.cells[Shared.Hook] - 1];
  }

  enter(name: string, source: string | undefined): void {
    if (this.depth++ > 0) return;
    this.cells[Shared.Hook] = this.numbers.get(name) ?? this.register(name, source);
    this.cells[Shared.Calls]++;
  }

  leave(): void {
    if (--this.depth === 0) this.cells[Shared.Hook] = 0;
  }

  private register(name: string, source: string | undefined): number {
    const label = `${source === undefined ? '' : `${source}: `}the hook ${quote(name)}`;
    this.numbers.set(name, this.labels.push(label));
    // A game without hooks never starts it.
    this.watcher ??= new Worker(new URL('./hook-watch-worker.js', import.meta.url), {
      workerData: this.cells,
      execArgv: [],
    });
    this.watcher.unref();
    this.watcher.postMessage(printable(label));
    return this.labels.length;
  }
}

let watch: HookWatch | undefined;

/** From now on, a hook that holds this thread for some seconds is named on standard error. It is not stopped. */
export function watchHooks(): void {
  observeHooks((watch ??= new HookWatch()));
}

/** Runs `work`, and breaks it off with an error after that long, even inside a hook. */
export function withinSeconds<Result>(seconds: number, limit: string, work: () => Result): Result {
  try {
    return runInNewContext('work()', { work }, { timeout: Math.min(LONGEST_MS, Math.ceil(seconds * 1000)) }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const hook = watch?.running;
    throw new HanteiError(
      hook === undefined
        ? `it has passed ${limit}`
        : `${hook} had not returned at ${limit}; does a loop in it never end?`,
    );
  }
}
