/** Where the running copy of Hantei is. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const manifestFile = createRequire(import.meta.url).resolve('hantei/package.json');
const manifest = JSON.parse(readFileSync(manifestFile, 'utf8')) as {
  version: string;
  exports: Record<string, string | { default?: string }>;
};

/** The folder that holds its package.json. */
export const PACKAGE_ROOT = dirname(manifestFile);
export const PACKAGE_VERSION = manifest.version;

/** Each module that a game can import, `hantei` last, with its built file. */
export const PACKAGE_MODULES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(manifest.exports)
    .flatMap(([path, target]) =>
      typeof target === 'string' || target.default === undefined
        ? []
        : [[`hantei${path.slice(1)}`, join(PACKAGE_ROOT, target.default)]],
    )
    .reverse(),
);
