import { WIDEST_DEAD_ZONE } from '../../input/gamepad.ts';
import type { Page, Row } from '../page.ts';
import { menuPhrases } from '../phrases.ts';
import type { Uses } from './parts.ts';

/** The values that a row offers, in per cent. */
interface Range {
  readonly least: number;
  readonly most: number;
  readonly step: number;
}

const VOLUME: Range = { least: 0, most: 100, step: 10 };
const DEAD_ZONE: Range = { least: 5, most: 100 * WIDEST_DEAD_ZONE, step: 5 };

export function optionsPage({ words, navigation, preferences }: Uses<'preferences'>): Page {
  const say = menuPhrases(words);
  const percentage = (name: 'effects' | 'music' | 'deadZone', { least, most, step }: Range): Row => {
    const value = Math.round((100 * preferences.current[name]) / step) * step;
    const set = (to: number): void => preferences.choose({ [name]: Math.max(least, Math.min(most, to)) / 100 });
    return { label: say(name), value: `${value}%`, adjust: (direction) => set(value + direction * step) };
  };
  const toggle = (name: 'reducedFlashing' | 'shapes'): Row => ({
    label: say(name),
    value: say(preferences.current[name] ? 'on' : 'off'),
    adjust: () => preferences.choose({ [name]: !preferences.current[name] }),
  });
  const otherLanguage = (): void =>
    preferences.choose({ language: preferences.current.language === 'en' ? 'ja' : 'en' });
  return () => ({
    name: 'options',
    heading: say('options'),
    rows: [
      percentage('effects', VOLUME),
      percentage('music', VOLUME),
      toggle('reducedFlashing'),
      toggle('shapes'),
      { label: say('language'), value: say('languageName'), adjust: otherLanguage },
      { label: say('controls'), choose: () => navigation.open('controls') },
      percentage('deadZone', DEAD_ZONE),
      { label: say('eraseAll'), choose: () => navigation.open('erase') },
    ],
  });
}
