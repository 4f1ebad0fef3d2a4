import { cycle, type Row } from '../menu.ts';
import type { Shell } from '../shell.ts';

/** A row that goes through the game's difficulties, or none if there is no choice. */
export function difficultyRows(shell: Shell, current: string, set: (difficulty: string) => void): Row[] {
  const names = (shell.game.difficulties ?? []).map(({ name }) => name);
  if (names.length < 2) return [];
  const value = shell.cabinet.words.difficulty(shell.game, current).name;
  return [{ label: shell.say('difficulty'), value, adjust: (step) => set(cycle(names, current, step)) }];
}
