// Builds the package into dist/: the WebAssembly kernel first, since the simulation embeds it.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildKernel } from './build-kernel.js';
import { buildSchema } from './build-schema.js';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

await buildKernel();
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: ['ignore', 2, 2] });
await buildSchema();
chmodSync(JSON.parse(readFileSync('package.json', 'utf8')).bin.hantei, 0o755);
