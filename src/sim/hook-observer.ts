/** Lets a host see which of a game's hooks is running, so that it can name one that never returns. */

export interface HookObserver {
  /** Hooks can nest: one may ask `hits`, which calls another. */
  enter(name: string, source: string | undefined): void;
  leave(): void;
}

/** For all worlds of this thread. */
export let hookObserver: HookObserver | undefined;

export function observeHooks(observer: HookObserver): void {
  hookObserver = observer;
}
