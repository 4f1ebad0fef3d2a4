/** The worker threads of one check. All searching happens in them, so the budget holds even if a hook never returns. */
import { Worker } from 'node:worker_threads';
import type { CheckTask } from '../../analysis/checker.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import { HookWatchdog } from './hook-watchdog.ts';
import {
  Signal,
  type CheckSetup,
  type WorkerFindings,
  type TaskRequest,
  type Reply,
  type WorkerData,
} from './messages.ts';

/** Most small games are checked within this time, before more threads could start. */
const EXTRA_WORKERS_DELAY_MS = 250;
/** Each thread has its own worlds. The pool stops when the process exceeds both the total and the per-thread limit. */
const MAX_BYTES = { all: 560e6, each: 80e6 };
const WATCH_MS = 10;
/** How long a hook call may last before a warning names it: at any time, and once the budget has run out. */
const HOOK_MS = { always: 5000, atTheEnd: 200 };

interface PoolWorker {
  readonly worker: Worker;
  readonly hookWatch: HookWatchdog;
  state: 'loading' | 'idle' | 'busy';
  progress: number;
  findings?: WorkerFindings;
}

interface ActiveTask extends TaskRequest {
  /** One entry for each worker that has stopped: whether it finished the task. */
  readonly finished: boolean[];
  readonly onProgress: (done: number) => void;
  readonly end: () => void;
}

export class WorkerPool {
  /** The pool stopped because its threads used too much memory. A pool of one never does. */
  tooLarge = false;
  /** A worker is stuck in a hook. */
  hung = false;

  private readonly setup: CheckSetup;
  private readonly signals = new Int32Array(new SharedArrayBuffer(Signal.Size * 4));
  private readonly members: PoolWorker[] = [];
  private readonly startTimer: NodeJS.Timeout;
  private readonly watchTimer = setInterval(() => this.watch(), WATCH_MS);
  private active: ActiveTask | undefined;
  private failure: Error | undefined;

  constructor(setup: CheckSetup, size: number) {
    this.setup = setup;
    this.startWorker();
    this.startTimer = setTimeout(() => {
      while (this.members.length < size) this.startWorker();
    }, EXTRA_WORKERS_DELAY_MS);
  }

  get findings(): WorkerFindings[] {
    return this.members.flatMap(({ findings }) => findings ?? []);
  }

  /** Runs a task on all workers and returns whether it is done. Stops waiting for them at the time `giveUp`. */
  async work({ task, until }: TaskRequest, giveUp: number, onProgress: ActiveTask['onProgress']): Promise<boolean> {
    const finished: boolean[] = [];
    Atomics.store(this.signals, Signal.Stop, 0);
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((end) => {
      this.active = { task, until, finished, onProgress, end };
      timer = setTimeout(end, this.failure || this.tooLarge ? 0 : Math.max(0, giveUp - Date.now()));
      for (const member of this.members) this.assign(member);
    });
    clearTimeout(timer);
    this.active = undefined;
    const hangs = ({ hookWatch }: PoolWorker): boolean => hookWatch.warnAfter(HOOK_MS.atTheEnd);
    if (Date.now() >= until && this.members.filter(hangs).length > 0) this.hung = true;
    if (this.failure !== undefined) throw this.failure;
    return !this.tooLarge && isDone(task, finished);
  }

  async terminate(): Promise<void> {
    clearTimeout(this.startTimer);
    clearInterval(this.watchTimer);
    for (const { worker } of this.members) worker.removeAllListeners('exit');
    await Promise.all(this.members.map(({ worker }) => worker.terminate()));
  }

  private watch(): void {
    for (const { hookWatch } of this.members) hookWatch.warnAfter(HOOK_MS.always);
    const { length } = this.members;
    if (length === 1 || process.memoryUsage.rss() <= Math.max(MAX_BYTES.all, length * MAX_BYTES.each)) return;
    this.tooLarge = true;
    this.active?.end();
  }

  private startWorker(): void {
    const { setup, members, signals } = this;
    const hookWatch = new HookWatchdog();
    const workerData: WorkerData = { ...setup, index: members.length, signals, hookCells: hookWatch.cells };
    const worker = new Worker(new URL('worker.js', import.meta.url), { workerData, stdout: true, stderr: true });
    // Discard output: a hook that prints would do so in each of thousands of runs.
    worker.stdout.resume();
    worker.stderr.resume();
    const member: PoolWorker = { worker, hookWatch, state: 'loading', progress: 0 };
    worker.on('message', (reply: Reply) => this.onReply(member, reply));
    worker.on('error', (error) => this.fail(error));
    worker.on('exit', () => this.fail(new HanteiError('the game ended the thread that it ran in')));
    this.members.push(member);
  }

  private assign(member: PoolWorker): void {
    const { active } = this;
    if (active === undefined || member.state !== 'idle' || active.finished.length > 0) return;
    member.state = 'busy';
    member.progress = 0;
    member.worker.postMessage({ task: active.task, until: active.until } satisfies TaskRequest);
  }

  private onReply(member: PoolWorker, reply: Reply): void {
    const { active, members } = this;
    if (reply.type === 'fault') return this.fail(new HanteiError(reply.reason, reply.source));
    if (reply.type === 'warning') return warn(reply.reason, reply.source);
    if (reply.type === 'hook') return void member.hookWatch.hooks.push(reply.hook);
    if (reply.type === 'progress') {
      member.progress = reply.done;
      const shares = members.map(({ progress }) => progress);
      return active?.onProgress(active.task === 'route' ? Math.max(...shares) : shares.reduce((a, b) => a + b));
    }
    member.state = 'idle';
    if (reply.type === 'ready') return this.assign(member);
    member.findings = reply.findings;
    if (active === undefined) return;
    active.finished.push(reply.finished);
    if (active.task === 'route' && reply.finished) Atomics.store(this.signals, Signal.Stop, 1);
    if (members.every(({ state }) => state !== 'busy')) active.end();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.active?.end();
  }
}

/** Any one worker can find the verdict. The other tasks are divided, so all must finish. */
function isDone(task: CheckTask, finished: readonly boolean[]): boolean {
  return finished.includes(true) && (task === 'route' || !finished.includes(false));
}
