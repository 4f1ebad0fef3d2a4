import { ACTIONS, isPadButton, type Control } from '../../input/bindings.ts';
import { rebind } from '../../input/rebind.ts';
import { el } from '../../screen/dom.ts';
import type { Page, Row } from '../menu.ts';
import type { Shell } from '../shell.ts';

const VOLUME_STEPS = 10;

function controlsPage(shell: Shell): Page {
  const { cabinet, menu } = shell;
  const { controls, hints, words } = cabinet;
  let asked: Control | undefined;

  const listen = (action: Control) => (): void => {
    asked = action;
    controls.capture = (code) => {
      controls.capture = undefined;
      if (code !== 'Escape') {
        const bindings = rebind(controls.bindings, action, code);
        if (bindings) shell.choose({ bindings });
        else cabinet.screen.toast(shell.say('keyNeeded'));
      }
      menu.render();
    };
    menu.render();
  };
  const switchesOf = (action: Control): HTMLElement => {
    const codes = controls.bindings[action];
    const names = (pad: boolean): string[] => [
      ...new Set(codes.filter((code) => isPadButton(code) === pad).map((code) => hints.nameOf(code))),
    ];
    const keys = names(false).map((name) => el('kbd', '', name));
    return el('span', 'switches', ...keys, ...names(true).map((name) => el('kbd', 'pad', name)));
  };
  const reset = (): void => {
    shell.choose({ bindings: {} });
    menu.render();
  };
  const rowOf = (action: Exclude<Control, 'confirm'>): Row => ({
    label:
      action === 'left' || action === 'right' || action === 'up' || action === 'down'
        ? shell.say(action)
        : words.say(action),
    value: controls.capture && action === asked ? shell.say('pressKey') : switchesOf(action),
    choose: listen(action),
  });
  return () => ({
    name: 'controls',
    heading: shell.say('controls'),
    rows: [
      ...ACTIONS.filter((action) => action !== 'confirm').map(rowOf),
      { label: shell.say('defaults'), choose: reset },
    ],
  });
}

function erasePage(shell: Shell): Page {
  const erase = (): void => {
    shell.saves.erase();
    shell.applySettings();
    shell.menu.pop();
  };
  return () => ({
    name: 'erase',
    heading: shell.say('eraseAll'),
    body: el('p', 'caption', shell.say('eraseWarning')),
    rows: [{ label: shell.say('eraseAll'), choose: erase }],
    first: 1,
  });
}

export function optionsPage(shell: Shell): Page {
  const volume = (name: 'effects' | 'music'): Row => {
    const steps = Math.round(shell.settings[name] * VOLUME_STEPS);
    const set = (to: number): void => shell.choose({ [name]: Math.max(0, Math.min(VOLUME_STEPS, to)) / VOLUME_STEPS });
    return { label: shell.say(name), value: `${(100 * steps) / VOLUME_STEPS}%`, adjust: (step) => set(steps + step) };
  };
  const toggle = (name: 'reducedFlashing' | 'shapes'): Row => ({
    label: shell.say(name),
    value: shell.say(shell.settings[name] ? 'on' : 'off'),
    adjust: () => shell.choose({ [name]: !shell.settings[name] }),
  });
  const otherLanguage = (): void => shell.choose({ language: shell.settings.language === 'en' ? 'ja' : 'en' });
  return () => ({
    name: 'options',
    heading: shell.say('options'),
    rows: [
      volume('effects'),
      volume('music'),
      toggle('reducedFlashing'),
      toggle('shapes'),
      { label: shell.say('language'), value: shell.say('languageName'), adjust: otherLanguage },
      { label: shell.say('controls'), choose: () => shell.menu.push(controlsPage(shell)) },
      { label: shell.say('eraseAll'), choose: () => shell.menu.push(erasePage(shell)) },
    ],
  });
}
