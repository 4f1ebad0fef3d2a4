import type { Game } from '../../../script/game.ts';
import type { Words } from '../../words.ts';
import { cycle, type Page, type Row } from '../page.ts';
import { menuPhrases } from '../phrases.ts';
import { difficultyNames } from '../preferences.ts';
import type { Uses } from './parts.ts';

/** A row that goes through the game's difficulties, or none if there is no choice. */
export function difficultyRows(game: Game, words: Words, current: string, set: (difficulty: string) => void): Row[] {
  const names = difficultyNames(game);
  if (names.length < 2) return [];
  const value = words.difficulty(game, current).name;
  return [{ label: menuPhrases(words)('difficulty'), value, adjust: (step) => set(cycle(names, current, step)) }];
}

/** Choosing a difficulty here starts a run. */
export function difficultyPage(parts: Uses<'game' | 'preferences' | 'saves' | 'flow'>): Page {
  const { game, words, preferences, saves, flow } = parts;
  const say = menuPhrases(words);
  const names = difficultyNames(game);
  return () => ({
    name: 'difficulty',
    heading: say('difficulty'),
    first: names.indexOf(preferences.current.difficulty),
    rows: names.map((difficulty) => {
      const { name, caption } = words.difficulty(game, difficulty);
      const best = saves.scores(difficulty).at(0);
      const choose = (): void => {
        preferences.choose({ difficulty });
        flow.play({ difficulty });
      };
      return { label: name, note: caption, value: best && String(best.score), choose };
    }),
  });
}
