import { el } from '../../screen/dom.ts';
import type { Page } from '../page.ts';
import { menuPhrases } from '../phrases.ts';
import type { Uses } from './parts.ts';

/** Asks before erasing all that is stored. "Back" is selected at first. */
export function erasePage({ words, navigation, saves, preferences }: Uses<'saves' | 'preferences'>): Page {
  const say = menuPhrases(words);
  const erase = (): void => {
    saves.erase();
    preferences.apply();
    navigation.back();
  };
  return () => ({
    name: 'erase',
    heading: say('eraseAll'),
    body: el('p', 'caption', say('eraseWarning')),
    rows: [{ label: say('eraseAll'), choose: erase }],
    first: 1,
  });
}
