/** The baseline of workloads that have no peer: the release, built from git's history into `bench/.release`. */
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as Hantei from 'hantei';

const COMMIT = '674f26b';
const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** What a workload needs of either version of the package. */
export type Engine = Pick<typeof Hantei, 'World'>;

/** The release's checkout, installed and built. The first call takes about half a minute. */
export function releaseFolder(): string {
  const folder = join(ROOT, 'bench/.release');
  // The build writes the schema last.
  if (existsSync(join(folder, 'dist/game.schema.json'))) return folder;
  rmSync(folder, { recursive: true, force: true });
  const run = (command: string, args: string[], cwd: string): unknown =>
    execFileSync(command, args, {
      cwd,
      stdio: ['ignore', 2, 2],
      shell: command === 'npm' && process.platform === 'win32',
    });
  run('git', ['clone', '--quiet', '--no-checkout', '.', folder], ROOT);
  run('git', ['checkout', '--quiet', COMMIT], folder);
  run('npm', ['ci'], folder);
  return folder;
}

export async function loadRelease(): Promise<Engine> {
  return (await import(pathToFileURL(join(releaseFolder(), 'dist/src/index.js')).href)) as Engine;
}
