// Installs Chromium for the browser tests if there is none, so that `npm test` passes on a fresh machine.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { findBrowser, NO_BROWSER } from './find-browser.js';

function succeeds(program, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, args, { stdio: ['ignore', 2, 2], env }).status === 0;
}

function installWithApt() {
  if (process.getuid?.() !== 0) return;
  // A stale list of packages may still do, so a failed update is not the end.
  succeeds('apt-get', 'update', '-qq');
  succeeds('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
}

function installWithPlaywright() {
  const folder = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  succeeds(process.execPath, join(folder, 'cli.js'), 'install', '--no-shell', 'chromium');
}

try {
  for (const install of [installWithApt, installWithPlaywright]) {
    if (findBrowser() !== undefined) break;
    console.error('No Chromium was found for the browser tests; trying to install one.');
    install();
  }
  if (findBrowser() === undefined) throw new Error(NO_BROWSER);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
