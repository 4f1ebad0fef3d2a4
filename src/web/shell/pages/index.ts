/** The list of pages. A new one needs its file, its `PageName` and a line here, and no change to any other page. */
import type { Summary } from '../../storage/formats.ts';
import type { Attempt } from '../attempt.ts';
import type { Page, PageName } from '../page.ts';
import { menuPhrases } from '../phrases.ts';
import { controlsPage } from './controls.ts';
import { difficultyPage } from './difficulty.ts';
import { erasePage } from './erase.ts';
import { optionsPage } from './options.ts';
import type { PageParts } from './parts.ts';
import { pausePage, restartPage } from './pause.ts';
import { practicePage } from './practice.ts';
import { replaysPage } from './replays.ts';
import { resultsPage } from './results.ts';
import { scoresPage } from './scores.ts';
import { titlePage, type Link } from './title.ts';

/** Each call makes a page, at the moment when it is opened. */
export interface Pages extends Record<PageName, () => Page> {
  pause(attempt: Attempt): Page;
  restart(attempt: Attempt): Page;
  results(attempt: Attempt, summary: Summary): Page;
}

export function createPages(parts: PageParts): Pages {
  const say = menuPhrases(parts.words);
  const titleLinks = (): Link[] => [
    [say('practice'), 'practice'],
    [say('highScores'), 'scores'],
    [say('replays'), 'replays'],
    [say('options'), 'options'],
  ];
  // Made once, so that it remembers its row and its power.
  const practice = practicePage(parts);
  return {
    title: () => titlePage(parts, titleLinks),
    difficulty: () => difficultyPage(parts),
    practice: () => practice,
    scores: () => scoresPage(parts),
    replays: () => replaysPage(parts),
    options: () => optionsPage(parts),
    controls: () => controlsPage(parts),
    erase: () => erasePage(parts),
    pause: (attempt) => pausePage(parts, attempt),
    restart: (attempt) => restartPage(parts, attempt),
    results: (attempt, summary) => resultsPage(parts, attempt, summary),
  };
}
