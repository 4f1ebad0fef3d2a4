import { el } from '../../screen/dom.ts';
import type { Page } from '../page.ts';
import { menuPhrases } from '../phrases.ts';
import { difficultyRows } from './difficulty.ts';
import type { Uses } from './parts.ts';
import { dateText, NO_NAME, progressText } from './summary-text.ts';

export function scoresPage({ game, words, preferences, saves }: Uses<'game' | 'preferences' | 'saves'>): Page {
  const say = menuPhrases(words);
  let { difficulty } = preferences.current;
  return () => {
    const lines = saves.scores(difficulty).map((entry, i) => {
      const cells = [
        String(i + 1),
        entry.name || NO_NAME,
        String(entry.score),
        progressText(words, entry),
        dateText(words, entry),
      ];
      return el('tr', '', ...cells.map((cell) => el('td', '', cell)));
    });
    return {
      name: 'scores',
      heading: say('highScores'),
      body: lines.length > 0 ? el('table', '', ...lines) : el('p', 'caption', say('noScores')),
      rows: difficultyRows(game, words, difficulty, (next) => (difficulty = next)),
    };
  };
}
