// Runs on every engine, so it uses nothing of Node or the DOM.
import { readReplay } from '../../src/formats/replay/file.ts';
import { verifyReplay } from '../../src/formats/replay/verify.ts';
import hooks from './scenes/hooks.ts';

const SHIPPED = import.meta.glob<typeof hooks>('../../games/*/index.ts', { eager: true, import: 'default' });
const GAMES = [hooks, ...Object.values(SHIPPED)];

/** Verifies a golden replay, and says which kernel really ran. */
export function play(name: string, bytes: ArrayLike<number>, wanted: 'simd' | 'js') {
  const replay = readReplay(Uint8Array.from(bytes), name);
  const game = GAMES.find(({ id }) => id === replay.game.id);
  const { ok, hash, kernel, mismatch = null } = verifyReplay(replay, { game, kernel: wanted });
  return { name, ok, hash, kernel, mismatch };
}
