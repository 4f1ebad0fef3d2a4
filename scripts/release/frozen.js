// The files that a release has frozen. test/release/VERSION/frozen.sha256 lists them, as `sha256sum` would.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const folderOf = (version) => `test/release/${version}`;
export const listOf = (version) => `${folderOf(version)}/frozen.sha256`;
export const digestOf = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');

/** The files at any depth in a folder, as sorted paths within it. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();

export const frozenVersions = (root = ROOT) =>
  readdirSync(join(root, 'test/release')).filter((name) => existsSync(join(root, listOf(name))));

/** Every release's files, each with its path from the project's root and its SHA-256. */
export const frozenFiles = (root = ROOT) =>
  frozenVersions(root).flatMap((version) =>
    [...readFileSync(join(root, listOf(version)), 'utf8').matchAll(/^(\w+) {2}(.+)$/gm)].map(([, digest, path]) => ({
      path,
      digest,
    })),
  );

/** The frozen files that are changed or missing. */
export const alteredFiles = (root = ROOT) =>
  frozenFiles(root)
    .filter(({ path, digest }) => !existsSync(join(root, path)) || digestOf(join(root, path)) !== digest)
    .map(({ path }) => path);

export const isFrozen = (path, root = ROOT) => frozenFiles(root).some((file) => file.path === path);

/** How a script writes a sample, by its path from the project's root. */
export function writeUnlessFrozen(path, contents, root = ROOT) {
  if (isFrozen(path, root)) throw new Error(`${path} belongs to a release and must stay as it is; add a new file.`);
  writeFileSync(join(root, path), contents);
}
