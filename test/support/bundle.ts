import { fileURLToPath } from 'node:url';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { openPage } from './browser.ts';

const src = fileURLToPath(new URL('../../src', import.meta.url));

/** A module and all that it imports as one script, which puts its exports in the global `kit`. */
export async function bundle(entry: URL): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: [
        { find: /^hantei$/, replacement: `${src}/index.ts` },
        { find: /^hantei\/(\w+)$/, replacement: `${src}/$1/index.ts` },
      ],
    },
    build: { write: false, minify: false, lib: { entry: fileURLToPath(entry), name: 'kit', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** A page that runs the script, and for which only `files` exist. Nothing goes over the network. */
export async function openScript(
  browser: Browser,
  script: string,
  { files = {}, ...options }: BrowserContextOptions & { files?: Record<string, Buffer | string> } = {},
) {
  const opened = await openPage(browser, options);
  const served: Record<string, Buffer | string> = { ...files, 'kit.js': script };
  await opened.page.route('**/*', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (name === '')
      return route.fulfill({
        contentType: 'text/html',
        body: '<meta charset="utf-8"><body><script src="kit.js"></script>',
      });
    return route.fulfill(name in served ? { body: served[name] } : { status: 404 });
  });
  await opened.page.goto('http://localhost/');
  return opened;
}
