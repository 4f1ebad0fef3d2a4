/** How stored runs are worded, on every page that lists them. */
import type { Summary } from '../../storage/formats.ts';
import type { Words } from '../../words.ts';

export const NO_NAME = '---';

/** How far a run got. */
export function progressText(words: Words, { cleared, stage }: Summary): string {
  return cleared ? words.say('cleared') : `${words.say('stage')} ${stage + 1}`;
}

export function dateText({ language }: Words, { date }: Summary, timeStyle?: 'short'): string {
  return new Date(date).toLocaleString(language, { dateStyle: 'medium', timeStyle });
}
