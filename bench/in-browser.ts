import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { PACKAGE_MODULES } from '../dist/src/cli/package.js';
import { launchBrowser } from '../test/support/browser.ts';

// A cross-origin isolated page gets a more precise clock.
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

async function bundle(entry: URL): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: Object.entries(PACKAGE_MODULES).map(([name, file]) => ({
        find: new RegExp(`^${name}$`),
        replacement: file,
      })),
    },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      minify: false,
      lib: { entry: fileURLToPath(entry), formats: ['es'] },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** Bundles a module, calls its default export in Chromium, and returns what that gives. Both values pass as JSON. */
export async function inBrowser<Result>(entry: URL, argument?: unknown, flags: string[] = []): Promise<Result> {
  const code = await bundle(entry);
  const server = createServer((request, response) => {
    const script = request.url === '/bench.js';
    response.writeHead(200, { ...ISOLATED, 'Content-Type': script ? 'text/javascript' : 'text/html' });
    response.end(script ? code : '<!doctype html><body></body>');
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const browser = await launchBrowser(flags);
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    return await page.evaluate<Result>(
      `import('/bench.js').then((module) => module.default(${JSON.stringify(argument)}))`,
    );
  } finally {
    await browser.close();
    server.close();
  }
}
