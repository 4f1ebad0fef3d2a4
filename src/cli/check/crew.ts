/** The threads of one check. All of the search is in them, so that the budget holds even if a hook never returns. */
import { Worker } from 'node:worker_threads';
import type { CheckTask } from '../../analysis/checker.ts';
import { HanteiError } from '../../sim/errors.ts';
import { Signal, type Assignment, type Haul, type Order, type Reply, type WorkerData } from './messages.ts';

/** Most small games are done by then, sooner than more threads would start. */
const ALONE_MS = 250;

interface Member {
  readonly worker: Worker;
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
  private readonly assignment: Assignment;
  private readonly signals = new Int32Array(new SharedArrayBuffer(Signal.Size * 4));
  private readonly members: Member[] = [];
  private readonly hiring: NodeJS.Timeout;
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
      timer = setTimeout(end, this.failure ? 0 : Math.max(0, giveUp - Date.now()));
      for (const member of this.members) this.assign(member);
    });
    clearTimeout(timer);
    this.turn = undefined;
    if (this.failure !== undefined) throw this.failure;
    return isDone(task, finished);
  }

  async dismiss(): Promise<void> {
    clearTimeout(this.hiring);
    for (const { worker } of this.members) worker.removeAllListeners('exit');
    await Promise.all(this.members.map(({ worker }) => worker.terminate()));
  }

  private hire(): void {
    const workerData: WorkerData = { ...this.assignment, index: this.members.length, signals: this.signals };
    const worker = new Worker(new URL('worker.js', import.meta.url), { workerData, stdout: true, stderr: true });
    // A hook that prints would do so for each of thousands of runs.
    worker.stdout.resume();
    worker.stderr.resume();
    const member: Member = { worker, state: 'loading', progress: 0 };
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
