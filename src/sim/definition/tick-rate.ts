import type { GameData } from './game.ts';
import { DEFAULT_TICK_RATE } from './time.ts';

/** Ticks a second. */
export function tickRateOf(game: GameData): number {
  return game.tickRate ?? DEFAULT_TICK_RATE;
}
