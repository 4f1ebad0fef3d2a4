import { WIDEST_DEAD_ZONE } from '../../input/gamepad.ts';
import { el } from '../../screen/dom.ts';
import type { Page, Row } from '../menu.ts';
import type { Shell } from '../shell.ts';
import { controlsPage } from './controls.ts';

/** The values that a row offers, in per cent. */
interface Range {
  readonly least: number;
  readonly most: number;
  readonly step: number;
}

const VOLUME: Range = { least: 0, most: 100, step: 10 };
const DEAD_ZONE: Range = { least: 5, most: 100 * WIDEST_DEAD_ZONE, step: 5 };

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
  const percentage = (name: 'effects' | 'music' | 'deadZone', { least, most, step }: Range): Row => {
    const value = Math.round((100 * shell.settings[name]) / step) * step;
    const set = (to: number): void => shell.choose({ [name]: Math.max(least, Math.min(most, to)) / 100 });
    return { label: shell.say(name), value: `${value}%`, adjust: (direction) => set(value + direction * step) };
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
      percentage('effects', VOLUME),
      percentage('music', VOLUME),
      toggle('reducedFlashing'),
      toggle('shapes'),
      { label: shell.say('language'), value: shell.say('languageName'), adjust: otherLanguage },
      { label: shell.say('controls'), choose: () => shell.menu.push(controlsPage(shell)) },
      percentage('deadZone', DEAD_ZONE),
      { label: shell.say('eraseAll'), choose: () => shell.menu.push(erasePage(shell)) },
    ],
  });
}
