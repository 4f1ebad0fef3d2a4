import { HanteiError } from '../../sim/errors.ts';
import type { Words } from '../words.ts';
import { el } from './dom.ts';
import type { Notice, Screen } from './screen.ts';

export const messageOf = (error: unknown): string => (error instanceof HanteiError ? error.message : String(error));

export function errorNotice(words: Words, error: unknown): Notice {
  return { title: words.say('error'), body: messageOf(error), error: true };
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
