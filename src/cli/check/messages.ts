/** What passes between the command and its workers. */
import type { Findings, CheckTask } from '../../analysis/checker.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import type { Definition } from '../../sim/hooks.ts';
import type { HookName } from './running-hook.ts';

/** The cells of the memory that all workers share. */
export const enum Signal {
  /** Not 0: stop the present task. */
  Stop,
  NextPlace,
  NextRun,
  Size,
}

export interface Assignment {
  /** The game's data; or, since hooks can't be posted, what to load. */
  readonly game: { readonly data: Definition } | { readonly name: string | undefined; readonly stage?: string };
  /** The file that is blamed where the game names none. */
  readonly file: string;
  readonly options: WorldOptions;
  readonly ticks: number | undefined;
  readonly bots: number;
  readonly record: boolean;
}

export interface Haul extends Findings {
  /** The route as a replay file, once there is one, if it was asked for. */
  readonly replay: Uint8Array | undefined;
}

export interface WorkerData extends Assignment {
  readonly index: number;
  readonly signals: Int32Array;
  /** This worker's own, for `publishRunningHook`. */
  readonly hookCells: Int32Array;
}

export interface Order {
  readonly task: CheckTask;
  /** As `Date.now` counts. */
  readonly until: number;
}

export type Reply =
  | { readonly type: 'ready' }
  | { readonly type: 'hook'; readonly hook: HookName }
  | { readonly type: 'progress'; readonly done: number }
  | { readonly type: 'stopped'; readonly finished: boolean; readonly findings: Haul }
  | { readonly type: 'warning'; readonly reason: string; readonly source: string | undefined }
  | { readonly type: 'fault'; readonly reason: string; readonly source: string | undefined };
