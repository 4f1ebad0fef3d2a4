import type { ButtonName } from '../../sim/definition/input.ts';

/** What a key or a gamepad's button can do. Only the ship's buttons are recorded in a replay. */
export type Control = ButtonName | 'confirm' | 'pause' | 'retry' | 'hitBoxes' | 'saveReplay' | 'mute';

/**
 * The keys and buttons that give each action: a key's position as `KeyboardEvent.code` has it (`KeyZ`), or a button
 * of the standard gamepad (`Pad0`).
 */
export type Bindings = Readonly<Record<Control, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  left: ['ArrowLeft', 'Pad14'],
  right: ['ArrowRight', 'Pad15'],
  up: ['ArrowUp', 'Pad12'],
  down: ['ArrowDown', 'Pad13'],
  fire: ['Space', 'KeyZ', 'Pad0'],
  focus: ['ShiftLeft', 'ShiftRight', 'Pad2', 'Pad4', 'Pad5', 'Pad6', 'Pad7'],
  bomb: ['KeyX', 'Pad1'],
  confirm: ['Enter', 'NumpadEnter'],
  pause: ['KeyP', 'Escape', 'Pad9'],
  retry: ['KeyR', 'Pad8'],
  hitBoxes: ['KeyH'],
  saveReplay: ['KeyS'],
  mute: ['KeyM'],
};

export const ACTIONS = Object.keys(DEFAULT_BINDINGS) as Control[];

/** These keep their meaning unless they are bound to something else, so that no choice of keys locks a menu. */
const FALLBACK_KEYS = new Map<string, Control>([
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['Escape', 'pause'],
]);

export const isPadButton = (code: string): boolean => code.startsWith('Pad');

/** The standard gamepad's Back, and the button of that number on other pads, where it is often a trigger. */
export const BACK = 'Pad8';
export const UNMAPPED_BACK = 'PadUnmapped8';

export function padCode(button: number, standard: boolean): string {
  const code = `Pad${button}`;
  return code === BACK && !standard ? UNMAPPED_BACK : code;
}

export const ownerOf = (bindings: Bindings, code: string): Control | undefined =>
  ACTIONS.find((action) => bindings[action].includes(code));

/** The code under which a key or button is bound. An unmapped pad's button 8 acts as Back, unless Back restarts. */
export function boundCode(bindings: Bindings, code: string): string {
  return code !== UNMAPPED_BACK || ownerOf(bindings, code) || bindings.retry.includes(BACK) ? code : BACK;
}

export function actionOf(bindings: Bindings, code: string): Control | undefined {
  return ownerOf(bindings, boundCode(bindings, code)) ?? FALLBACK_KEYS.get(code);
}

/** `base` with some actions' keys and buttons replaced. Each gives one action only, so the others lose it. */
export function withBindings(base: Bindings, changes: Partial<Bindings> = {}): Bindings {
  const taken = Object.values(changes).flat();
  const entries = ACTIONS.map((action) => [action, changes[action] ?? base[action].filter((c) => !taken.includes(c))]);
  return Object.fromEntries(entries) as Bindings;
}
