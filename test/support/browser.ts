import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { findBrowser, NO_BROWSER } from '../../scripts/find-browser.js';

const FLAGS = [
  // Software WebGL: the same picture on every machine, with or without a graphics card.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Generous, since a wait ends as soon as its state is reached and only a failure takes this long. */
const PATIENCE_MS = 60_000;

/** Starts headless Chromium. Close it when done. A missing browser is an error, never a skipped test. */
export async function launchBrowser(flags: readonly string[] = []): Promise<Browser> {
  const executablePath = findBrowser();
  if (executablePath === undefined) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags], timeout: 2 * PATIENCE_MS });
}

/** A blank page with storage of its own. `errors` collects what it throws or logs as an error. */
export async function openPage(
  browser: Browser,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; errors: string[] }> {
  // A small window keeps software WebGL quick.
  const page = await browser.newPage({ viewport: { width: 640, height: 480 }, locale: 'en-US', ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  return { page, errors };
}
