/** Reports hooks that hang. The main thread watches through shared memory, since a hung worker can't send messages. */
import { quote } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import { Shared, type HookName } from '../hook-watch.ts';

/** Runs in the main thread. */
export class HookWatchdog {
  readonly cells = new Int32Array(new SharedArrayBuffer(Shared.Size * 4));
  readonly hooks: HookName[] = [];
  private call = 0;
  private since = Date.now();

  /** Warns and returns true if the current hook call has lasted `limitMs`. Poll it often: it times calls by polling. */
  warnAfter(limitMs: number): boolean {
    const call = Atomics.load(this.cells, Shared.Calls);
    if (call !== this.call) [this.call, this.since] = [call, Date.now()];
    const hook = this.hooks[Atomics.load(this.cells, Shared.Hook) - 1] as HookName | undefined;
    if (hook === undefined || Date.now() - this.since < limitMs) return false;
    warn(`the hook ${quote(hook.name)} has not returned; does a loop in it never end?`, hook.source);
    return true;
  }
}
