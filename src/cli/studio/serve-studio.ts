/** The server behind `hantei play --studio`. The page's side of it is src/studio/live. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Game } from '../../script/game.ts';
import type { HanteiError } from '../../sim/base/errors.ts';
import { SAVES_PATH, type Fault } from '../../studio/protocol.ts';
import type { GameSource } from '../serve/game-source.ts';
import { send, serveGames, type GameServer, type ServeOptions } from '../serve/server.ts';
import { bodyOf } from '../serve/services.ts';
import { Workshop } from './workshop.ts';

/** Browsers time ticks to 5 µs in a page that is isolated so, and only to 100 µs in others. */
const ISOLATION = new Map([
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'credentialless'],
]);

const plain = (fault: HanteiError | undefined): Fault | null =>
  fault ? { reason: fault.reason, source: fault.source } : null;

/** What answers a request, or undefined if it is for no service of the studio's. */
async function answer(workshop: Workshop, url: URL, request: IncomingMessage): Promise<unknown> {
  switch (url.pathname) {
    case '/@hantei/excerpt':
      return workshop.excerpt(url.searchParams.get('name') ?? '') ?? null;
    case '/@hantei/look':
      return plain(workshop.acceptLook(JSON.parse(String(await bodyOf(request, 'the look'))) as Game));
    case '/@hantei/fault':
      return plain(await workshop.findFault());
    case '/@hantei/load':
      return workshop.trial.report();
    default:
      return undefined;
  }
}

/** Serves the studio for one game, and watches that game's files. */
export async function serveStudio(
  source: GameSource,
  options: Pick<ServeOptions, 'port' | 'start'>,
): Promise<GameServer> {
  const workshop = new Workshop(source);
  const intercept = async (url: URL, request: IncomingMessage, response: ServerResponse): Promise<boolean> => {
    response.setHeaders(ISOLATION);
    if (url.pathname === SAVES_PATH) {
      workshop.attach(response);
      return true;
    }
    const value = request.method === 'POST' ? await answer(workshop, url, request) : undefined;
    if (value === undefined) return false;
    send(response, 200, 'application/json', JSON.stringify({ value }));
    return true;
  };
  try {
    const configure = (): object => ({ plugins: [workshop.plugin] });
    const server = await serveGames([source], { ...options, script: 'src/studio/page.js', configure, intercept });
    return { ...server, close: () => server.close().finally(() => workshop.close()) };
  } catch (error) {
    workshop.close();
    throw error;
  }
}
