import type { CheckResult } from '../../analysis/check-game.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import { warn } from '../../sim/base/warnings.ts';
import type { Version } from '../live/link.ts';
import type { Answer, Question } from './worker.ts';

const FIRST_BUDGET_SECONDS = 15;
const LONGER = 4;

function startWorker(): Worker {
  const code = `import { search } from ${JSON.stringify(new URL('worker.js', import.meta.url))};
onmessage = ({ data }) => search(data, (url) => import(url));`;
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const worker = new Worker(url, { type: 'module' });
  URL.revokeObjectURL(url);
  return worker;
}

/** Keeps a route and a danger map up to date with the game and its options, for as long as either is wanted. */
export class Dodge {
  readonly wanted = { route: false, map: false };
  result: CheckResult | undefined;
  failure: string | undefined;
  /** From 0 to 1, while a search runs. */
  progress: number | undefined;
  /** Seconds that a search may take. */
  budget = FIRST_BUDGET_SECONDS;

  private worker: Worker | undefined;
  /** What the result, or the search that is running, is about. */
  private subject: string | undefined;

  /** Call it once a frame. A search waits while `busy`, so that it takes no time from a replay. */
  update({ game, url }: Version, options: WorldOptions, busy: boolean): void {
    const wanted = this.wanted.route || this.wanted.map;
    if (this.worker && (busy || !wanted)) this.forget();
    if (busy || (this.subject === undefined && !wanted)) return;
    const subject = JSON.stringify([url, options, this.budget]);
    if (subject === this.subject) return;
    this.forget();
    if (!wanted) return;

    const { hooks = {}, look, ...data } = game;
    const hasHooks = Object.values(hooks).some((group?: object) => Object.keys(group ?? {}).length > 0);
    const module = hasHooks ? new URL(url, location.href).href : undefined;
    this.subject = subject;
    this.ask({ data, hooks: module, options, budget: this.budget });
  }

  searchLonger(): void {
    this.budget *= LONGER;
  }

  private ask(question: Question): void {
    const worker = (this.worker = startWorker());
    this.progress = 0;
    worker.onmessage = ({ data }: MessageEvent<Answer>) => this.hear(data);
    worker.onerror = ({ message }) => this.hear({ failure: message || 'the worker could not be started' });
    try {
      worker.postMessage(question);
    } catch {
      this.hear({ failure: 'outside its hooks, the game must be plain data' });
    }
  }

  private hear(answer: Answer): void {
    if ('progress' in answer) return void (this.progress = answer.progress);
    if ('warning' in answer) return warn(answer.warning.reason, answer.warning.source);
    this.stop();
    if ('result' in answer) this.result = answer.result;
    else this.failure = answer.failure;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = this.progress = undefined;
  }

  private forget(): void {
    this.stop();
    this.subject = this.result = this.failure = undefined;
  }
}
