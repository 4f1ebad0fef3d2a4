import type { GameData } from './game.ts';
import { PARTS } from './parts.ts';

/** Ticks a second. */
export function tickRateOf(game: GameData): number {
  return game.tickRate ?? PARTS.game.tickRate.default;
}
