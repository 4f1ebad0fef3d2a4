import type { CheckResult } from '../../analysis/check-game.ts';
import { warn } from '../../sim/base/warnings.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import type { Version } from '../live/server-link.ts';
import type { SearchMessage, SearchRequest } from './worker.ts';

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

/** Runs the search of `hantei check` again after each edit, for as long as its route or its danger map is wanted. */
export class RouteSearch {
  readonly wanted = { route: false, map: false };
  result: CheckResult | undefined;
  failure: string | undefined;
  /** From 0 to 1, while a search runs. */
  progress: number | undefined;
  /** Seconds that a search may take. */
  budget = FIRST_BUDGET_SECONDS;

  private worker: Worker | undefined;
  /** The game, options and budget of the result or of the running search. */
  private searchKey: string | undefined;

  /** Call it once a frame. A search waits while `busy`, so that it takes no time from a replay. */
  update({ game, url }: Version, options: WorldOptions, busy: boolean): void {
    const wanted = this.wanted.route || this.wanted.map;
    if (this.worker && (busy || !wanted)) this.forget();
    if (busy || (this.searchKey === undefined && !wanted)) return;
    const searchKey = JSON.stringify([url, options, this.budget]);
    if (searchKey === this.searchKey) return;
    this.forget();
    if (!wanted) return;

    const { hooks = {}, look, ...data } = game;
    const hasHooks = Object.values(hooks).some((group?: object) => Object.keys(group ?? {}).length > 0);
    const module = hasHooks ? new URL(url, location.href).href : undefined;
    this.searchKey = searchKey;
    this.start({ data, hooks: module, options, budget: this.budget });
  }

  searchLonger(): void {
    this.budget *= LONGER;
  }

  private start(request: SearchRequest): void {
    const worker = (this.worker = startWorker());
    this.progress = 0;
    worker.onmessage = ({ data }: MessageEvent<SearchMessage>) => this.receive(data);
    worker.onerror = ({ message }) => this.receive({ failure: message || 'the worker could not be started' });
    try {
      worker.postMessage(request);
    } catch {
      this.receive({ failure: 'outside its hooks, the game must be plain data' });
    }
  }

  private receive(message: SearchMessage): void {
    if ('progress' in message) return void (this.progress = message.progress);
    if ('warning' in message) return warn(message.warning.reason, message.warning.source);
    this.stop();
    if ('result' in message) this.result = message.result;
    else this.failure = message.failure;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = this.progress = undefined;
  }

  private forget(): void {
    this.stop();
    this.searchKey = this.result = this.failure = undefined;
  }
}
