/** The threads of one check. All of the search is in them, so that the budget holds even if a hook never returns. */
import { Worker } from 'node:worker_threads';
import type { CheckTask } from '../../analysis/checker.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import { Signal, type Assignment, type Haul, type Order, type Reply, type WorkerData } from './messages.ts';
import { RunningHook } from './running-hook.ts';

/** Most small games are done by then, sooner than more threads would start. */
const ALONE_MS = 250;
/** Each thread has worlds of its own. Past this much memory in all, or this much for each, they are too large for that. */
const MOST_BYTES = { all: 560e6, each: 80e6 };
const WATCH_MS = 10;
/** How long one call of a hook may last before it is named: at any time, and when the budget has run out. */
const HOOK_MS = { always: 5000, atTheEnd: 200 };

interface Member {
  readonly worker: Worker;
  readonly running: RunningHook;
  state: 'loading' | 'idle' | 'busy';
  progress: number;
  findings?: Haul;
}

interface Turn extends Order {
  /** Whether each worker that has stopped had finished. */
  readonly finished: boolean[];
  readonly onProgress: (done: number) => void;
  readonly end: () => void;
}

export class Crew {
  /** It has stopped, since its threads together took too much memory. One alone is never stopped. */
  tooLarge = false;
  /** A worker was left behind in a hook. */
  hung = false;

  private readonly assignment: Assignment;
  private readonly signals = new Int32Array(new SharedArrayBuffer(Signal.Size * 4));
  private readonly members: Member[] = [];
  private readonly hiring: NodeJS.Timeout;
  private readonly watching = setInterval(() => this.watch(), WATCH_MS);
  private turn: Turn | undefined;
  private failure: Error | undefined;

  constructor(assignment: Assignment, size: number) {
    this.assignment = assignment;
    this.hire();
    this.hiring = setTimeout(() => {
      while (this.members.length < size) this.hire();
    }, ALONE_MS);
  }

  get findings(): Haul[] {
    return this.members.flatMap(({ findings }) => findings ?? []);
  }

  /** Has all work on a task, and says whether it got done. A worker that has not stopped by `giveUp` is left behind. */
  async work({ task, until }: Order, giveUp: number, onProgress: Turn['onProgress']): Promise<boolean> {
    const finished: boolean[] = [];
    Atomics.store(this.signals, Signal.Stop, 0);
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((end) => {
      this.turn = { task, until, finished, onProgress, end };
      timer = setTimeout(end, this.failure || this.tooLarge ? 0 : Math.max(0, giveUp - Date.now()));
      for (const member of this.members) this.assign(member);
    });
    clearTimeout(timer);
    this.turn = undefined;
    const hangs = ({ running }: Member): boolean => running.warnAfter(HOOK_MS.atTheEnd);
    if (Date.now() >= until && this.members.filter(hangs).length > 0) this.hung = true;
    if (this.failure !== undefined) throw this.failure;
    return !this.tooLarge && isDone(task, finished);
  }

  async dismiss(): Promise<void> {
    clearTimeout(this.hiring);
    clearInterval(this.watching);
    for (const { worker } of this.members) worker.removeAllListeners('exit');
    await Promise.all(this.members.map(({ worker }) => worker.terminate()));
  }

  private watch(): void {
    for (const { running } of this.members) running.warnAfter(HOOK_MS.always);
    const { length } = this.members;
    if (length === 1 || process.memoryUsage.rss() <= Math.max(MOST_BYTES.all, length * MOST_BYTES.each)) return;
    this.tooLarge = true;
    this.turn?.end();
  }

  private hire(): void {
    const { assignment, members, signals } = this;
    const running = new RunningHook();
    const workerData: WorkerData = { ...assignment, index: members.length, signals, hookCells: running.cells };
    const worker = new Worker(new URL('worker.js', import.meta.url), { workerData, stdout: true, stderr: true });
    // A hook that prints would do so for each of thousands of runs.
    worker.stdout.resume();
    worker.stderr.resume();
    const member: Member = { worker, running, state: 'loading', progress: 0 };
    worker.on('message', (reply: Reply) => this.hear(member, reply));
    worker.on('error', (error) => this.fail(error));
    worker.on('exit', () => this.fail(new HanteiError('the game ended the thread that it ran in')));
    this.members.push(member);
  }

  private assign(member: Member): void {
    const { turn } = this;
    if (turn === undefined || member.state !== 'idle' || turn.finished.length > 0) return;
    member.state = 'busy';
    member.progress = 0;
    member.worker.postMessage({ task: turn.task, until: turn.until } satisfies Order);
  }

  private hear(member: Member, reply: Reply): void {
    const { turn, members } = this;
    if (reply.type === 'fault') return this.fail(new HanteiError(reply.reason, reply.source));
    if (reply.type === 'warning') return warn(reply.reason, reply.source);
    if (reply.type === 'hook') return void member.running.hooks.push(reply.hook);
    if (reply.type === 'progress') {
      member.progress = reply.done;
      const shares = members.map(({ progress }) => progress);
      return turn?.onProgress(turn.task === 'route' ? Math.max(...shares) : shares.reduce((a, b) => a + b));
    }
    member.state = 'idle';
    if (reply.type === 'ready') return this.assign(member);
    member.findings = reply.findings;
    if (turn === undefined) return;
    turn.finished.push(reply.finished);
    if (turn.task === 'route' && reply.finished) Atomics.store(this.signals, Signal.Stop, 1);
    if (members.every(({ state }) => state !== 'busy')) turn.end();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.turn?.end();
  }
}

/** One verdict is enough, but each worker holds a part of the other tasks. */
function isDone(task: CheckTask, finished: readonly boolean[]): boolean {
  return finished.includes(true) && (task === 'route' || !finished.includes(false));
}
