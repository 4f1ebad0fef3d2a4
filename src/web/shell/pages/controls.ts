import { ACTIONS, isPadButton, type Control } from '../../input/bindings.ts';
import { rebind } from '../../input/rebind.ts';
import { el } from '../../screen/dom.ts';
import type { Phrases } from '../../words.ts';
import type { Page, Row } from '../page.ts';
import { menuPhrases } from '../phrases.ts';
import type { Uses } from './parts.ts';

/** What the player is told after pressing a key. `other` is the action that had it, and `keys` are that one's now. */
const OUTCOMES = {
  swapped: [
    '{key} is now “{action}”. “{other}” is on {keys}.',
    '{key} を「{action}」にしました。「{other}」は {keys} です。',
  ],
  noKey: [
    '{key} is now “{action}”. “{other}” has no key.',
    '{key} を「{action}」にしました。「{other}」のキーはありません。',
  ],
  noButton: [
    '{key} is now “{action}”. “{other}” has no button.',
    '{key} を「{action}」にしました。「{other}」のボタンはありません。',
  ],
  reserved: [
    'That key can’t be used: the browser or the system needs it.',
    'そのキーはブラウザやシステムが使うため、割り当てできません。',
  ],
  leavesPage: [
    '{key} can’t be used here: Ctrl with W, T, N or Q would leave the game.',
    '{key} は割り当てできません。Ctrl と W・T・N・Q を同時に押すとゲームを離れてしまいます。',
  ],
} as const satisfies Phrases;

/** Each action's keys and buttons, which the player can change. */
export function controlsPage({
  words,
  navigation,
  preferences,
  devices,
  prompts,
}: Uses<'preferences' | 'devices' | 'prompts'>): Page {
  const { controls, hints } = devices;
  const say = menuPhrases(words);
  let asked: Control | undefined;

  const labelOf = (action: Control): string =>
    action === 'left' || action === 'right' || action === 'up' || action === 'down' || action === 'confirm'
      ? say(action)
      : words.say(action);
  const namesOf = (action: Control, onPad: boolean): string[] => [
    ...new Set(hints.codesOf(action, onPad).map((code) => hints.nameOf(code))),
  ];
  const tell = (outcome: keyof typeof OUTCOMES, parts: Readonly<Record<string, string>>): void =>
    prompts.toast(words.pick(OUTCOMES[outcome]).replace(/\{(\w+)\}/g, (_, name: string) => parts[name]));

  const bind = (action: Control, code: string): void => {
    const result = rebind(controls.bindings, action, code);
    const key = hints.nameOf(code);
    if ('refused' in result) {
      return result.refused === 'needed' ? prompts.toast(say('keyNeeded')) : tell(result.refused, { key });
    }
    preferences.choose({ bindings: result.bindings });
    if (!result.takenFrom) return;
    const keys = namesOf(result.takenFrom, isPadButton(code)).join(', ');
    const outcome = keys ? 'swapped' : isPadButton(code) ? 'noButton' : 'noKey';
    tell(outcome, { key, action: labelOf(action), other: labelOf(result.takenFrom), keys });
  };
  const listen = (action: Control) => (): void => {
    asked = action;
    controls.capture = (code) => {
      controls.capture = undefined;
      if (code !== 'Escape') bind(action, code);
      navigation.refresh();
    };
    navigation.refresh();
  };
  const keysOf = (action: Control): HTMLElement | string => {
    const keys = namesOf(action, false).map((name) => el('kbd', '', name));
    const buttons = namesOf(action, true).map((name) => el('kbd', 'pad', name));
    return keys.length + buttons.length > 0 ? el('span', 'switches', ...keys, ...buttons) : '—';
  };
  const reset = (): void => {
    preferences.choose({ bindings: {} });
    navigation.refresh();
  };
  const rowOf = (action: Control): Row => ({
    label: labelOf(action),
    value: controls.capture && action === asked ? say('pressKey') : keysOf(action),
    choose: listen(action),
  });
  return () => ({
    name: 'controls',
    heading: say('controls'),
    rows: [...ACTIONS.filter((action) => action !== 'confirm').map(rowOf), { label: say('defaults'), choose: reset }],
  });
}
