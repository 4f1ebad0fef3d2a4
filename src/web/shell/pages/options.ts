import { el } from '../../screen/dom.ts';
import type { Page, Row } from '../menu.ts';
import type { Shell } from '../shell.ts';
import { controlsPage } from './controls.ts';

const VOLUME_STEPS = 10;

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
