/** The server behind `hantei play`: a page for each game, and Vite for their modules and files. */
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer as createVite, mergeConfig, type InlineConfig, type Plugin, type ViteDevServer } from 'vite';
import type { WorldOptions } from '../../sim/definition/game.ts';
import type { ServedGame } from '../../web/dev/server.ts';
import type { OnlineOptions } from '../../web/options.ts';
import { listen, LOOPBACK } from '../listen.ts';
import { PACKAGE_MODULES } from '../package.ts';
import { RELAY_GREETING } from '../relay/relay.ts';
import { fileAt, isFromThisMachine, isWithin, mayServe, PACKAGE_CODE, RELAY_PATH } from './access.ts';
import { attachRelay } from './built-in-relay.ts';
import { engineBundle } from './engine-bundle.ts';
import { gameConfig, gameModule } from './game-plugin.ts';
import type { GameSource } from './game-source.ts';
import { escapeHtml, inNewBrowser, pageHtml, titleOf, TOO_OLD } from './page.ts';
import { answer } from './services.ts';
import { diskPath, needsLink, LINKS, vitePath } from './vite-paths.ts';
import { checkAgain } from './warnings.ts';

const DEFAULT_PORT = 5173;
const PORTS_TRIED = 20;

export interface ServeOptions {
  /** 0 lets the system choose. By default the first free one from 5173. */
  readonly port?: number;
  readonly start?: WorldOptions;
  readonly online?: OnlineOptions;
  /** The pages' script, under dist/, which exports `start(element: HTMLElement, served: ServedGame)`. */
  readonly script?: string;
  /** More settings for Vite, such as a watcher. Its WebSocket is on the server that is given. */
  readonly configure?: (http: Server) => InlineConfig;
  /** Is offered each request first, and says whether it answered. What it throws is sent as `{fault}`. */
  readonly intercept?: (
    url: URL,
    request: IncomingMessage,
    response: ServerResponse,
    vite: ViteDevServer,
  ) => Promise<boolean>;
}

export interface GameServer {
  /** Each game's address. */
  readonly urls: readonly string[];
  readonly vite: ViteDevServer;
  close(): Promise<void>;
}

const fileUrl = (path: string): string => encodeURI(`/@fs/${vitePath(path).replace(/^\//, '')}`);

const moduleUrl = (id: string): string => (id.startsWith('\0') ? `/@id/__x00__${id.slice(1)}` : fileUrl(id));

/** With no port wanted, the last resort is any free one. */
function listenAt(http: Server, wanted: number | undefined): Promise<number> {
  if (wanted !== undefined) return listen(http, wanted, LOOPBACK);
  const later = Array.from({ length: PORTS_TRIED - 1 }, (_, i) => DEFAULT_PORT + 1 + i);
  return listen(http, DEFAULT_PORT, LOOPBACK, [...later, 0]);
}

/** Spares Vite from making a source map for each of the package's files, which is most of a first load's time. */
const builtCode: Plugin = {
  name: 'hantei:built-code',
  transform: (code, id) =>
    isWithin(PACKAGE_CODE, diskPath(id.split('?')[0])) ? { code, map: { mappings: '' } } : undefined,
};

function viteConfig(sources: readonly GameSource[], cacheDir: string, http: Server, bundled?: Plugin): InlineConfig {
  const modules = sources.filter(({ type }) => type === 'module').map(({ file }) => vitePath(file));
  return mergeConfig(gameConfig(sources), {
    appType: 'custom',
    cacheDir,
    plugins: [bundled, builtCode],
    // An author's own npm packages are found before the page asks for them, which spares a reload.
    optimizeDeps: {
      noDiscovery: modules.length === 0,
      entries: modules,
      exclude: Object.keys(PACKAGE_MODULES),
    },
    server: {
      middlewareMode: true,
      // Vite's client, which a game that imports CSS gets, would otherwise call on a fixed port that is not ours.
      ws: { server: http },
      hmr: { overlay: false },
      cors: false,
      headers: { 'Cache-Control': 'no-cache' },
      fs: { allow: [PACKAGE_CODE, cacheDir, LINKS, ...sources.map(({ folder }) => folder)] },
    },
  } satisfies InlineConfig);
}

/** So that reloading the page shows the files as they are now, with nothing watching them. */
function forgetGames({ environments: { client } }: ViteDevServer): void {
  for (const module of client.moduleGraph.idToModuleMap.values()) {
    if (!module.file || !isWithin(PACKAGE_CODE, diskPath(module.file))) client.moduleGraph.invalidateModule(module);
  }
}

export function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' }).end(body);
}

/** Serves the first game at `/`, and each further one at its name. */
export async function serveGames(sources: readonly GameSource[], options: ServeOptions = {}): Promise<GameServer> {
  const { start = {}, online, script = 'src/web/dev/play-page.js' } = options;
  const paths = sources.map(({ name }, index) => (index === 0 ? '/' : `/${name}/`));
  const scripts = [script, 'src/web/dev/forward-warnings.js'].map((path) => join(PACKAGE_CODE, path));
  const [scriptUrl, warningsUrl] = scripts.map(fileUrl);
  const shipped = sources.filter(({ type }) => type === 'shipped').map(({ file }) => file);
  // The studio shows the lines of a shipped game's own files.
  const bundled = options.script === undefined ? engineBundle([...scripts, ...shipped]) : undefined;
  const loaded = new Set<number>();

  const pageOf = async (index: number): Promise<string> => {
    const module = moduleUrl(`\0${gameModule(index)}`);
    const { file, game } = sources[index];
    const menus = game.shell ? [join(PACKAGE_CODE, 'src/web/shell/shell.js')] : [];
    const needed = (await bundled?.modulesFor([...scripts, PACKAGE_MODULES.hantei, file, ...menus])) ?? [];
    const preloads = needed.map((id) => `<link rel="modulepreload" href="${escapeHtml(moduleUrl(id))}">`).join('');
    const served: Omit<ServedGame, 'load'> = {
      index,
      module,
      folder: `${fileUrl(sources[index].folder)}/`,
      start,
      online,
      isBundled: bundled !== undefined && sources[index].type === 'shipped',
    };
    const code = inNewBrowser(`const main = document.querySelector('main');
Promise.all([import(${JSON.stringify(scriptUrl)}), import(${JSON.stringify(warningsUrl)})]).then(
  ([{ start }, { forwardWarnings }]) => {
    forwardWarnings();
    start(main, { ...${JSON.stringify(served)}, load: (url) => import(url) });
  },
  (error) => {
    console.error(error);
    main.textContent = error instanceof SyntaxError ? ${JSON.stringify(TOO_OLD)} : error;
  },
);`);
    const links = sources
      .map(({ game }, i) => ({ label: titleOf(game), href: paths[i] }))
      .filter((_, i) => i !== index);
    return pageHtml(game, `${preloads}<script>${code.replaceAll('<', '\\u003c')}</script>`, links);
  };

  const respond = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const vite = await starting;
    const refuse = (): void => send(response, 404, 'text/plain', 'Not found');
    if (!isFromThisMachine(request)) return send(response, 403, 'text/plain', 'Only pages of this server are answered');
    const url = new URL(`http://${LOOPBACK}${request.url}`);
    if (await options.intercept?.(url, request, response, vite)) return;
    if (url.pathname === RELAY_PATH) return send(response, 200, 'text/plain', RELAY_GREETING);
    const page = paths.findIndex((path) => path === url.pathname || path === `${url.pathname}/`);
    if (page >= 0) {
      forgetGames(vite);
      // The studio shows a save without a reload, and has warnings of its own to show.
      if (loaded.has(page) && options.script === undefined) await checkAgain(sources[page]);
      loaded.add(page);
      return send(response, 200, 'text/html', await pageOf(page));
    }
    if (request.method === 'POST') {
      const value = await answer(url, request, sources, vite);
      return value === undefined ? refuse() : send(response, 200, 'application/json', `{"value":${value}}`);
    }
    if (!mayServe(url.pathname, sources, vite)) return refuse();
    const file = fileAt(url.pathname, vite);
    // Vite must get the very path that was checked, with `..` resolved.
    request.url = (needsLink(file) ? fileUrl(file) : url.pathname) + url.search;
    vite.middlewares(request, response, refuse);
  };

  const http = createServer((request, response) => {
    respond(request, response).catch((error: unknown) => {
      const fault = error instanceof Error ? error.message : String(error);
      if (!response.headersSent) send(response, 200, 'application/json', JSON.stringify({ fault }));
    });
  });
  const port = await listenAt(http, options.port);
  const relay = attachRelay(http);
  const cacheDir = realpathSync(mkdtempSync(join(tmpdir(), 'hantei-')));
  const stop = (): void => {
    void relay.close();
    http.close();
    http.closeAllConnections();
    rmSync(cacheDir, { recursive: true, force: true, maxRetries: 3 });
  };
  const config = mergeConfig(viteConfig(sources, cacheDir, http, bundled?.plugin), options.configure?.(http) ?? {});
  // Null turns the watcher off, and would not survive the merging.
  const starting = createVite({ ...config, server: { watch: null, ...config.server } });
  const vite = await starting.catch((error: unknown) => {
    stop();
    throw error;
  });
  void vite.warmupRequest(decodeURI(scriptUrl));
  return {
    urls: paths.map((path) => `http://${LOOPBACK}:${port}${path}`),
    vite,
    close: () => vite.close().finally(stop),
  };
}
