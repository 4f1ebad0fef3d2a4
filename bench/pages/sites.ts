/** The games that ship, as players get them from either version of the package. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { releaseFolder } from '../release.ts';

export const GAMES = ['classic', 'kasuri', 'shinkai'];

export interface Site {
  readonly url: string;
  close(): void;
}

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
// A cross-origin isolated page gets a more precise clock.
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

const commandIn = (root: string): string => join(root, 'dist/src/cli/main.js');

/** The contestants that have a game, each with its package's folder. */
export function versionsWith(game: string): [contestant: string, root: string][] {
  const versions: [string, string][] = [
    ['hantei', fileURLToPath(new URL('../..', import.meta.url))],
    ['release', releaseFolder()],
  ];
  return versions.filter(([, root]) => existsSync(join(root, 'dist/games', game)));
}

/** What `hantei build` makes, on a plain static host. */
export async function builtSite(root: string, game: string): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), 'hantei-bench-'));
  execFileSync(process.execPath, [commandIn(root), 'build', game, '--out', folder]);
  const server = createServer((request, response) => {
    const file = join(folder, new URL(request.url ?? '', 'http://localhost').pathname.replace(/\/$/, '/index.html'));
    if (!existsSync(file)) return void response.writeHead(404).end();
    response.writeHead(200, { ...ISOLATED, 'Content-Type': TYPES[extname(file)] }).end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** A new `hantei play`. */
export async function servedSite(root: string, game: string): Promise<Site> {
  const child = spawn(process.execPath, [commandIn(root), 'play', game, '--port', '0', '--json']);
  for await (const output of child.stdout.iterator({ destroyOnReturn: false })) {
    const url = /http:[^"]+/.exec(String(output))?.[0];
    if (url) return { url, close: () => child.kill() };
  }
  throw new Error(`hantei play ${game} did not start`);
}
