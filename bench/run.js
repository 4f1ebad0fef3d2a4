// Runs a benchmark written in TypeScript against the built package: node bench/run.js FILE [ARGUMENTS]
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createJiti } from 'jiti';
import { PACKAGE_MODULES } from '../dist/src/cli/package.js';

const here = import.meta.dirname;
if (!existsSync(`${here}/node_modules`)) {
  execFileSync('npm', ['ci', '--ignore-scripts'], {
    cwd: here,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
}
const [file] = process.argv.splice(2, 1);
// With jiti's default interop every call across modules would go through a proxy.
await createJiti(import.meta.url, { alias: PACKAGE_MODULES, interopDefault: false }).import(resolve(file));
