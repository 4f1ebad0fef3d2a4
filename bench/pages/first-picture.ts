/** Times a page from the request for it to the end of the first frame that draws the game. */
import type { Browser } from 'playwright-core';

/** It runs in the page before the game does. */
function watch(): void {
  const { prototype } = WebGL2RenderingContext;
  const firstPicture = new Promise<number>((resolve) => {
    for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced'] as const) {
      const draw = Reflect.get(prototype, name) as (...values: number[]) => void;
      prototype[name] = function (...values: number[]) {
        queueMicrotask(() => resolve(performance.now()));
        draw.apply(this, values);
      };
    }
  });
  Object.assign(window, { firstPicture });
}

/** Milliseconds, in a new profile with nothing cached. */
export async function timeFirstPicture(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-US' });
  await page.addInitScript(watch);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate<number>('firstPicture').finally(() => page.close());
}
