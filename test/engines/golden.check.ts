// One bundle plays every golden replay on each engine. An engine that is missing is a failure.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import config from '../../vitest.config.js';
import { GOLDEN } from '../golden/files.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { sandbox } from '../support/cli.ts';

const EXPECTED = GOLDEN.map(({ expected }) => expected);

/** An expression that gives the results as JSON. */
let results: string;

beforeAll(async () => {
  const entry = fileURLToPath(new URL('../golden/play.ts', import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: config.resolve,
    build: { write: false, target: 'es2022', lib: { entry, name: 'golden', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  const runs = JSON.stringify(GOLDEN.map(({ name, bytes, kernel }) => [name, [...bytes], kernel]));
  results = `(() => { ${output[0].code}\nreturn JSON.stringify(${runs}.map((run) => golden.play(...run))); })()`;
  expect(EXPECTED.length).toBeGreaterThan(0);
});

// Each of these engines has WebAssembly SIMD, so falling back to the twin fails too.
it.each([
  ['Node', process.execPath, 'console.log', 'Node'],
  ['SpiderMonkey', process.env.SPIDERMONKEY ?? 'js102', 'print', 'libmozjs-102-dev, or set SPIDERMONKEY'],
  ['JavaScriptCore', process.env.JSC ?? 'jsc', 'print', 'libjavascriptcoregtk-4.0-bin, or set JSC'],
])('%s gives the stored hashes with the kernel and with its twin', (engine, program, print, remedy) => {
  const script = sandbox({ 'golden.js': `${print}(${results});` }).path('golden.js');
  const { error, status, stdout, stderr } = spawnSync(program, [script], { encoding: 'utf8', timeout: 500_000 });
  if (error !== undefined) throw new Error(`${engine} did not run (${error.message}): install ${remedy}`);
  expect(status, stdout + stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual(EXPECTED);
});

it('Chromium gives the stored hashes with the kernel and with its twin', async () => {
  const browser = await launchBrowser();
  try {
    const { page } = await openPage(browser);
    expect(JSON.parse(await page.evaluate<string>(results))).toEqual(EXPECTED);
  } finally {
    await browser.close();
  }
});
