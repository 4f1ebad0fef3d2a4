import { HanteiError } from '../../sim/base/errors.ts';
import { browserLanguage, Words } from '../words.ts';
import { el } from './dom.ts';
import type { Notice, Screen } from './screen.ts';

/** What a player reads of an error. Only ours are worded for people; any other goes to the console for a programmer. */
export function messageOf(error: unknown, words = new Words(browserLanguage())): string {
  if (error instanceof HanteiError) return error.message;
  console.warn(error);
  return words.say('unexpected');
}

/** Waits for code that is loaded on demand. Browsers word its failure as a `TypeError` about a module. */
export function loadedCode<Code>(loading: Promise<Code>, words: Words): Promise<Code> {
  return loading.catch((cause: unknown) => {
    throw new HanteiError(words.say('notLoaded'), undefined, { cause });
  });
}

export function errorNotice(words: Words, error: unknown): Notice {
  return { title: words.say('error'), body: messageOf(error, words), error: true };
}

/** Shows a bar that several loaders fill together. Each call of the result gives one of them its callback. */
export function showProgress(screen: Screen, words: Words): () => (loaded: number, total: number) => void {
  const bar = el('progress', '');
  const parts: { loaded: number; total: number }[] = [];
  screen.notice({ title: words.say('loading'), body: bar });
  return () => {
    const part = { loaded: 0, total: 0 };
    parts.push(part);
    return (loaded, total) => {
      Object.assign(part, { loaded, total });
      bar.max = parts.reduce((sum, other) => sum + other.total, 0) || 1;
      bar.value = parts.reduce((sum, other) => sum + other.loaded, 0);
    };
  };
}
