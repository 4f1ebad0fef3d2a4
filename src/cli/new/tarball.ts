/** Packs the running copy of Hantei, as `npm pack` would. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Header, PackSync, ReadEntry } from 'tar';
import { globSync } from 'tinyglobby';
import { PACKAGE_ROOT } from '../package.ts';

/** The files under `root` that the patterns match, sorted, with forward slashes. A folder stands for all that it holds. */
export function filesUnder(root: string, patterns: readonly string[] = ['**']): string[] {
  return globSync(patterns, { cwd: root, dot: true }).sort();
}

/** A tarball that npm can install. It has no scripts, since it is built already. */
export function packSelf(): Buffer {
  const read = (path: string): Buffer => readFileSync(join(PACKAGE_ROOT, path));
  const { scripts, devDependencies, ...manifest } = JSON.parse(String(read('package.json'))) as {
    scripts?: unknown;
    devDependencies?: unknown;
    files: string[];
  };
  const chunks: Buffer[] = [];
  const pack = new PackSync({ gzip: true, portable: true, prefix: 'package' }).on('data', (chunk) =>
    chunks.push(chunk),
  );
  const add = (path: string, bytes: Buffer): void => {
    const header = new Header({ path, type: 'File', mode: 0o644, size: bytes.length, mtime: new Date(0) });
    pack.add(new ReadEntry(header).end(bytes));
  };
  add('package.json', Buffer.from(JSON.stringify(manifest, null, 2)));
  for (const path of filesUnder(PACKAGE_ROOT, ['LICENSE', 'README.md', ...manifest.files])) add(path, read(path));
  pack.end();
  return Buffer.concat(chunks);
}
