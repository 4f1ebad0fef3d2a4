/** The keyboard, and the dialog that lists it. Keys go by position, as the ship's do. */
import { el } from '../../web/screen/dom.ts';
import type { Sound } from '../../web/sound/types.ts';
import type { Studio } from '../studio.ts';
import type { Switch } from './widgets.ts';

interface Shortcut {
  readonly what: string;
  /** Each key's `code`, with `Shift+` before it if that is needed, the name on its cap, and what it does. */
  readonly keys: readonly (readonly [code: string, cap: string, run: () => void])[];
  /** It is one of the ship's keys, and so the studio's only while nobody flies. */
  readonly grounded?: boolean;
  readonly repeats?: boolean;
}

const POINTER = [
  ['Fly, fire, focus, bomb', '← ↑ ↓ →', 'Z', 'Shift', 'X'],
  ['Inspect an object or a mark', 'Click'],
  ['Loop a range of the timeline', 'Shift', 'Drag'],
  ['Loop a phase', 'Double-click'],
  ['Zoom the timeline; with Shift, pan it', 'Wheel'],
];

function shortcutsOf(studio: Studio, switches: readonly Switch[]): Shortcut[] {
  const { deck } = studio;
  const one = (what: string, code: string, cap: string, run: () => void): Shortcut => ({
    what,
    keys: [[code, cap, run]],
  });
  const pair = (what: string, codes: string[], caps: string[], run: (way: -1 | 1) => void): Shortcut => ({
    what,
    keys: ([-1, 1] as const).map((way, i) => [codes[i], caps[i], () => run(way)]),
    repeats: true,
  });
  const step = (way: number): void => deck.step(way);
  const leap = (way: number): void => deck.seek(deck.position + way * deck.take.tickRate);
  const hand = (): void => (deck.flying ? deck.setFlying(false) : studio.choose(undefined));
  return [
    one('Play or pause', 'KeyP', 'P', () => deck.togglePlay()),
    { ...one('The same, unless flying', 'Space', 'Space', () => deck.togglePlay()), grounded: true },
    one('Take over the controls', 'Enter', 'Enter', () => deck.setFlying(true)),
    one('Hand them back; deselect', 'Escape', 'Esc', hand),
    pair('One tick back or on', ['Comma', 'Period'], [',', '.'], step),
    { ...pair('The same, unless flying', ['ArrowLeft', 'ArrowRight'], ['←', '→'], step), grounded: true },
    { ...pair('One second', ['Shift+ArrowLeft', 'Shift+ArrowRight'], ['⇧←', '⇧→'], leap), grounded: true },
    pair('Previous or next mark', ['PageUp', 'PageDown'], ['PgUp', 'PgDn'], (way) => studio.goToMark(way)),
    pair('Start or end', ['Home', 'End'], ['Home', 'End'], (way) => deck.seek(way < 0 ? 0 : deck.take.log.length)),
    one('Again, from the start or the loop', 'KeyR', 'R', () => deck.home()),
    pair('Slower or faster', ['Minus', 'Equal'], ['-', '='], (way) => deck.shiftSpeed(way)),
    pair('Loop from or to here', ['BracketLeft', 'BracketRight'], ['[', ']'], (way) => studio.setLoopEnd(way)),
    one('Loop on or off', 'KeyL', 'L', () => studio.toggleLoop()),
    one('Skip this phase or wave', 'KeyN', 'N', () => deck.skip()),
    ...switches.flatMap(({ label, key, get, set }) => (key ? one(label, `Key${key}`, key, () => set(!get())) : [])),
  ];
}

function helpDialog(shortcuts: readonly Shortcut[]): HTMLDialogElement {
  const lines = [...shortcuts.map(({ what, keys }) => [what, ...keys.map(([, cap]) => cap)]), ...POINTER].map(
    ([what, ...caps]) => el('p', '', what, el('span', '', ...caps.map((cap) => el('kbd', '', cap)))),
  );
  const dialog = el('dialog', 'st-help', el('h2', '', 'Keys'), el('div', '', ...lines));
  dialog.onclick = () => dialog.close();
  return dialog;
}

/** A control that has the focus keeps the keys that work it. */
function isForAControl({ target, code }: KeyboardEvent): boolean {
  const element = target as Partial<Element>;
  if (element.matches?.('select, input:not([type=checkbox])')) return true;
  return element.matches?.('button, input') === true && (code === 'Space' || code === 'Enter');
}

/** Listens to the window's keys, before the ship's controls do. Gives the dialog, for the caller to place. */
export function listenToShortcuts(
  studio: Studio,
  switches: readonly Switch[],
  sound: Pick<Sound, 'unlock'>,
): HTMLDialogElement {
  const { deck } = studio;
  const shortcuts = shortcutsOf(studio, switches);
  const help = helpDialog(shortcuts);
  const byCode = new Map(
    shortcuts.flatMap((shortcut) => shortcut.keys.map(([code, , run]) => [code, { ...shortcut, run }])),
  );
  /** A key that was held for the ship when the game paused goes on repeating, and must not begin to step. */
  let pressed: string | undefined;

  const onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isForAControl(event)) return void (event.target instanceof HTMLButtonElement && event.stopPropagation());
    if (event.key === '?' || help.open) {
      event.stopPropagation();
      if (event.key !== '?') return;
      deck.interrupt();
      return help.open ? help.close() : help.showModal();
    }
    const shortcut = (event.shiftKey ? byCode.get(`Shift+${event.code}`) : undefined) ?? byCode.get(event.code);
    if (!shortcut || (shortcut.grounded && deck.flying && !deck.paused)) return;
    event.preventDefault();
    event.stopPropagation();
    sound.unlock();
    if (event.repeat && !(shortcut.repeats && pressed === event.code)) return;
    pressed = event.code;
    shortcut.run();
  };
  window.addEventListener('keydown', onKey, { capture: true });
  window.addEventListener('keyup', ({ code }) => void (code === pressed && (pressed = undefined)));
  return help;
}
