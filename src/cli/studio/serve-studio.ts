/** The server behind `hantei play --studio`. The page's side of it is src/studio/live. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Game } from '../../script/game.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import { FUNCTION_MARK, SAVES_PATH, type Fault } from '../../studio/protocol.ts';
import type { GameSource } from '../serve/game-source.ts';
import { send, serveGames, type GameServer, type ServeOptions } from '../serve/server.ts';
import { bodyOf } from '../serve/services.ts';
import { LiveGame } from './live-game.ts';

/** With these headers a page's clock is good to 5 µs and not 100 µs, which timing a tick needs. */
const ISOLATION = new Map([
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'credentialless'],
]);

const faultData = (fault: HanteiError | undefined): Fault | null =>
  fault ? { reason: fault.reason, source: fault.source } : null;

const withFunctions = (_: string, value: unknown): unknown => (value === FUNCTION_MARK ? () => {} : value);

/** The answer to a request, or undefined if it is not one of the studio's. */
async function answer(game: LiveGame, url: URL, request: IncomingMessage): Promise<unknown> {
  switch (url.pathname) {
    case '/@hantei/excerpt':
      return game.excerpt(url.searchParams.get('name') ?? '') ?? null;
    case '/@hantei/look':
      return faultData(game.acceptLook(JSON.parse(String(await bodyOf(request, 'the look')), withFunctions) as Game));
    case '/@hantei/fault':
      return faultData(await game.findFault());
    case '/@hantei/load':
      return game.trial.report();
    default:
      return undefined;
  }
}

/** Serves the studio for one game, and watches that game's files. */
export async function serveStudio(
  source: GameSource,
  options: Pick<ServeOptions, 'port' | 'start'>,
): Promise<GameServer> {
  if ((options.start?.players ?? 1) > 1)
    throw new HanteiError('the studio is a one-player tool; leave out --players, or play without --studio');
  const game = new LiveGame(source);
  const intercept = async (url: URL, request: IncomingMessage, response: ServerResponse): Promise<boolean> => {
    response.setHeaders(ISOLATION);
    if (url.pathname === SAVES_PATH) {
      game.attach(response);
      return true;
    }
    const value = request.method === 'POST' ? await answer(game, url, request) : undefined;
    if (value === undefined) return false;
    send(response, 200, 'application/json', JSON.stringify({ value }));
    return true;
  };
  try {
    const configure = (): object => ({ plugins: [game.plugin] });
    const server = await serveGames([source], { ...options, script: 'src/studio/page.js', configure, intercept });
    return { ...server, close: () => server.close().finally(() => game.close()) };
  } catch (error) {
    game.close();
    throw error;
  }
}
