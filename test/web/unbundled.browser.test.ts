import { expect, onTestFinished, test } from 'vitest';
import { host } from '../ship/host.ts';
import { launchBrowser, openPage } from '../support/browser.ts';

test('a page with no bundler can import the engine, mount a game and get a suggestion', async () => {
  const url = await host('dist');
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page } = await openPage(browser);
  await page.goto(`${url}/src/index.js`);
  // As text, or the test runner would rewrite the imports.
  const found = await page.evaluate(`(async () => {
    const paths = ['index', 'web/index', 'analysis/index', 'formats/replay/file'];
    const [{ arena, wait }, { mount }] = await Promise.all(paths.map((path) => import('/src/' + path + '.js')));
    const game = mount(document.body, arena(wait(600)), { renderer: 'canvas' });
    await game.ready;
    try {
      game.world.objects('enemi');
    } catch (error) {
      return error.message;
    }
  })()`);
  expect(found).toContain('did you mean "enemy"?');
});
