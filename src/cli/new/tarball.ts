/** Packs the running copy of Hantei, as `npm pack` would. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { statOf } from '../files.ts';
import { PACKAGE_ROOT } from '../package.ts';

const BLOCK = 512;

/** The files at or under `path`, which is relative to `root`, with forward slashes. */
export function filesUnder(root: string, path: string): string[] {
  const stats = statOf(join(root, path));
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(root, path === '' ? name : `${path}/${name}`));
}

/** A file in the ustar format. Its folder goes in a field of its own, so that a long path fits. */
function tarEntry(path: string, bytes: Buffer): Buffer[] {
  const header = Buffer.alloc(BLOCK);
  const octal = (value: number, at: number, digits: number): number =>
    header.write(value.toString(8).padStart(digits, '0'), at);
  const cut = path.lastIndexOf('/');
  header.write(path.slice(cut + 1), 0, 100);
  octal(0o644, 100, 7);
  octal(bytes.length, 124, 11);
  octal(0, 136, 11);
  // The checksum counts its own field as blanks. The 0 marks an ordinary file.
  header.write('        0', 148);
  header.write('ustar\x0000', 257);
  header.write(path.slice(0, cut), 345, 155);
  const checksum = header.reduce((sum, byte) => sum + byte);
  octal(checksum, 148, 7);
  return [header, bytes, Buffer.alloc(-bytes.length & (BLOCK - 1))];
}

/** A tarball that npm can install. It has no scripts, since it is built already. */
export function packSelf(): Buffer {
  const read = (path: string): Buffer => readFileSync(join(PACKAGE_ROOT, path));
  const { scripts, devDependencies, ...manifest } = JSON.parse(String(read('package.json'))) as {
    scripts?: unknown;
    devDependencies?: unknown;
    files: string[];
  };
  const left = manifest.files.filter((path) => path.startsWith('!')).map((path) => `${path.slice(1)}/`);
  const paths = ['LICENSE', 'README.md', ...manifest.files]
    .flatMap((path) => filesUnder(PACKAGE_ROOT, path))
    .filter((path) => !left.some((start) => `${path}/`.startsWith(start)));
  return gzipSync(
    Buffer.concat([
      ...tarEntry('package/package.json', Buffer.from(JSON.stringify(manifest, null, 2))),
      ...paths.flatMap((path) => tarEntry(`package/${path}`, read(path))),
      Buffer.alloc(2 * BLOCK),
    ]),
  );
}
