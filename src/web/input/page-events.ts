import type { Controls } from './controls.ts';
import { listenToKeys } from './keyboard.ts';

/** Browsers differ in which of these lets sound start. On iOS the end of a drag does not, but the end of a tap does. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend', 'click'];

export interface PageListener {
  /** Focus has left the game, or its tab was hidden. */
  onAway(): void;
  /** A key, click or touch: the only times at which a browser lets sound start. */
  onGesture(): void;
}

/** Connects a game to the keys and the focus of `surface`, its own element or the window, until `signal` aborts. */
export function listenToPage(
  surface: HTMLElement | Window,
  controls: Controls,
  listener: PageListener,
  signal: AbortSignal,
): void {
  const away = (): void => {
    controls.releaseAll();
    listener.onAway();
  };
  // On the way down, since a handler further in may stop the event or take its target off the page.
  for (const type of GESTURES) surface.addEventListener(type, () => listener.onGesture(), { signal, capture: true });
  listenToKeys(surface, controls, signal);
  window.addEventListener('blur', away, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && away(), { signal });
  if (!(surface instanceof HTMLElement)) return;
  surface.addEventListener('focusout', (event) => surface.contains(event.relatedTarget as Node | null) || away(), {
    signal,
  });
  // A press on one of the game's buttons moves no focus by itself.
  surface.addEventListener(
    'pointerdown',
    () => surface.matches(':focus-within') || surface.focus({ preventScroll: true }),
    {
      signal,
    },
  );
}
