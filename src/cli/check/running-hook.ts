/** Which hook a worker is in. The command watches its workers itself, so that it names one that hangs once, and in time. */
import { quote } from '../../sim/base/errors.ts';
import { observeHooks } from '../../sim/hook-calls.ts';
import { warn } from '../../sim/base/warnings.ts';
import { Shared } from '../hook-watch.ts';

export interface HookName {
  readonly name: string;
  readonly source: string | undefined;
}

/** In the worker. `introduce` is called once for each hook, in the order of their numbers. */
export function publishRunningHook(cells: Int32Array, introduce: (hook: HookName) => void): void {
  const numbers = new Map<string, number>();
  let depth = 0;
  observeHooks({
    enter(name, source) {
      if (depth++ > 0) return;
      if (!numbers.has(name)) {
        numbers.set(name, numbers.size + 1);
        introduce({ name, source });
      }
      cells[Shared.Hook] = numbers.get(name) ?? 0;
      cells[Shared.Calls]++;
    },
    leave() {
      if (--depth === 0) cells[Shared.Hook] = 0;
    },
  });
}

/** In the command. */
export class RunningHook {
  readonly cells = new Int32Array(new SharedArrayBuffer(Shared.Size * 4));
  readonly hooks: HookName[] = [];
  private call = 0;
  private since = Date.now();

  /** Call it often. It warns, and says so, if one call of a hook has lasted that many milliseconds. */
  warnAfter(patience: number): boolean {
    const call = Atomics.load(this.cells, Shared.Calls);
    if (call !== this.call) [this.call, this.since] = [call, Date.now()];
    const hook = this.hooks[Atomics.load(this.cells, Shared.Hook) - 1] as HookName | undefined;
    if (hook === undefined || Date.now() - this.since < patience) return false;
    warn(`the hook ${quote(hook.name)} has not returned; does a loop in it never end?`, hook.source);
    return true;
  }
}
