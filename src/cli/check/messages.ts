/** What passes between the command and its workers. */
import type { Findings, CheckTask } from '../../analysis/checker.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import type { Definition } from '../../sim/hooks.ts';
import type { HookName } from '../hook-watch.ts';

/** The cells of the memory that all workers share. */
export const enum Signal {
  /** Nonzero tells the workers to stop the current task. */
  Stop,
  NextPlace,
  NextRun,
  Size,
}

export interface CheckSetup {
  /** The game's data, or what to load if it has hooks, since functions can't be posted to a worker. */
  readonly game: { readonly data: Definition } | { readonly name: string | undefined; readonly stage?: string };
  /** The file to name in errors, if the game has no `source`. */
  readonly file: string;
  readonly options: WorldOptions;
  readonly ticks: number | undefined;
  readonly bots: number;
  readonly record: boolean;
}

export interface WorkerFindings extends Findings {
  /** The route as a replay file, once there is one, if it was asked for. */
  readonly replay: Uint8Array | undefined;
}

export interface WorkerData extends CheckSetup {
  readonly index: number;
  readonly signals: Int32Array;
  /** Shared memory through which this worker reports the hook that it is in. */
  readonly hookCells: Int32Array;
}

export interface TaskRequest {
  readonly task: CheckTask;
  /** A `Date.now()` value. */
  readonly until: number;
}

export type Reply =
  | { readonly type: 'ready' }
  | { readonly type: 'hook'; readonly hook: HookName }
  | { readonly type: 'progress'; readonly done: number }
  | { readonly type: 'stopped'; readonly finished: boolean; readonly findings: WorkerFindings }
  | { readonly type: 'warning'; readonly reason: string; readonly source: string | undefined }
  | { readonly type: 'fault'; readonly reason: string; readonly source: string | undefined };
