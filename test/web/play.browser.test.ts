import { describe, expect, test } from 'vitest';
import { advance, playerOf, press, stat, tickOf, useLab } from './lab.ts';

const visit = useLab();

describe('classic', () => {
  test('starts at once; keys move and fire, an enemy dies, the third hit ends it, and a key restarts', async () => {
    const { page } = await visit({ game: 'classic' });
    expect([await stat(page, 'life'), await stat(page, 'score'), await stat(page, 'time')]).toEqual(['3', '0', '0']);
    await page.keyboard.down('ArrowRight');
    await advance(page, 48);
    await page.keyboard.up('ArrowRight');
    expect(await playerOf(page)).toEqual({ x: 448, y: 448 });
    await page.keyboard.down('Space');
    await advance(page, 60);
    await page.keyboard.up('Space');
    expect([await stat(page, 'score'), await stat(page, 'time')]).toEqual(['100', '108']);

    expect(await page.evaluate(() => lab.until(() => lab.game.world!.outcome === 'over'))).toBe(true);
    expect(await page.locator('.notice h2').textContent()).toBe('Game over');
    expect(await stat(page, 'life')).toBe('0');
    await press(page, 'Space');
    expect(await page.locator('.notice').count()).toBe(1);
    await press(page, 'r');
    await advance(page, 1);
    expect([await stat(page, 'life'), await stat(page, 'time')]).toEqual(['3', '1']);
    expect(await page.locator('.notice').count()).toBe(0);
  });

  test('says when it is cleared, and hands the page the replay once', async () => {
    const { page } = await visit();
    const outcomes = await page.evaluate(async () => {
      const finished: string[] = [];
      const onFinish = (replay: { result: { outcome: string } }) => finished.push(replay.result.outcome);
      await lab.mount('#a', lab.games.classic, { start: { invincible: true }, renderer: 'canvas', onFinish }).ready;
      lab.until(() => finished.length > 0);
      for (let i = 0; i < 4; i++) lab.frame(250);
      return finished;
    });
    expect(outcomes).toEqual(['cleared']);
    expect(await page.locator('.notice h2').textContent()).toBe('Cleared');
  });

  test('pauses on a key, and shows hit boxes on another even while paused', async () => {
    const { page } = await visit({ game: 'classic', mount: { renderer: 'canvas' } });
    await advance(page, 30);
    await press(page, 'p');
    await advance(page, 30);
    expect([await tickOf(page), await page.locator('.notice h2').textContent()]).toEqual([30, 'Paused']);
    const picture = async () => {
      await advance(page, 0);
      return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    };
    const plain = await picture();
    await press(page, 'h');
    expect(await picture()).not.toBe(plain);
    await press(page, 'h');
    expect(await picture()).toBe(plain);
    await press(page, 'Escape');
    await advance(page, 5);
    expect(await tickOf(page)).toBe(35);
  });
});

describe('the loop', () => {
  test('a tab that is hidden for a minute is paused, with no burst of ticks on return', async () => {
    const { page } = await visit({ game: 'classic' });
    await advance(page, 10);
    await page.evaluate(() => {
      for (const hidden of [true, false]) {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }
    });
    expect(await page.evaluate(() => lab.game.paused)).toBe(true);
    await press(page, 'p');
    await page.evaluate(() => lab.frame(60_000));
    expect([await tickOf(page), await page.evaluate(() => lab.game.paused)]).toEqual([10, false]);
  });

  test('a lost WebGL context pauses the game, which can go on once the picture is back', async () => {
    const { page } = await visit({ game: 'classic' });
    const canvas = page.locator('canvas');
    const lose = await canvas.evaluateHandle((c: HTMLCanvasElement) =>
      c.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
    );
    const change = (method: 'loseContext' | 'restoreContext', event: string) =>
      canvas.evaluate(
        (c, [extension, name, type]) =>
          new Promise<void>((done) => (c.addEventListener(type, () => done()), extension[name]())),
        [lose, method, event] as const,
      );
    await change('loseContext', 'webglcontextlost');
    await advance(page, 10);
    await press(page, 'p');
    await advance(page, 10);
    expect(await tickOf(page)).toBe(0);
    await change('restoreContext', 'webglcontextrestored');
    await press(page, 'p');
    await advance(page, 10);
    expect(await tickOf(page)).toBe(10);
  });

  test('at device pixel ratios 1, 1.5, 2 and 3 the canvas has a pixel for each, and the run is the same', async () => {
    const hashes = new Set();
    for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
      const { page } = await visit({ game: 'classic', deviceScaleFactor, viewport: { width: 331, height: 420 } });
      await advance(page, 60);
      const { width, shown } = await page.locator('canvas').evaluate((c: HTMLCanvasElement) => ({
        width: c.width,
        shown: c.getBoundingClientRect().width,
      }));
      expect(Math.abs(width - shown * deviceScaleFactor)).toBeLessThan(0.1);
      expect(shown).toBeGreaterThan(280);
      hashes.add(await page.evaluate(() => lab.game.world!.hash()));
    }
    expect(hashes.size).toBe(1);
  });
});

describe('the keyboard', () => {
  test('a key that is held when focus leaves, and released elsewhere, leaves the ship standing', async () => {
    const { page } = await visit({ game: 'classic' });
    await page.keyboard.down('ArrowLeft');
    await advance(page, 5);
    await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
    await page.keyboard.up('ArrowLeft');
    expect(await page.evaluate(() => lab.game.paused)).toBe(true);
    await page.getByRole('button', { name: 'Resume' }).click();
    await advance(page, 20);
    expect([await tickOf(page), await playerOf(page)]).toEqual([25, { x: 236, y: 448 }]);
  });

  test.each([
    ['QWERTZ', 'y'],
    ['AZERTY', 'w'],
  ])('on %s the key in the place of Z fires, and the one marked Z does not', async (_, key) => {
    const { page } = await visit({ game: 'classic' });
    const bulletsAfter = async (init: { code: string; key: string }) => {
      for (const type of ['keydown', 'keyup']) await page.dispatchEvent('.hantei', type, init);
      await advance(page, 2);
      return page.evaluate(() => lab.game.world!.fired);
    };
    expect(await bulletsAfter({ code: `Key${key.toUpperCase()}`, key: 'z' })).toBe(0);
    expect(await bulletsAfter({ code: 'KeyZ', key })).toBe(1);
  });

  test('space and arrows, held or not, do not scroll a tall page, whose own shortcuts still work', async () => {
    const { page } = await visit({ game: 'classic' });
    const unhandled = await page.evaluateHandle(() => {
      const codes: string[] = [];
      document.body.style.height = '9000px';
      addEventListener('keydown', (event) => event.defaultPrevented || codes.push(event.code));
      return codes;
    });
    for (const key of ['Space', 'Space', 'ArrowDown', 'ArrowDown']) await page.keyboard.down(key);
    await advance(page, 2);
    await press(page, 'Control+h', 'Tab');
    expect(await unhandled.jsonValue()).toEqual(['ControlLeft', 'KeyH', 'Tab']);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test('in a frame of another site, space and arrows play the game and do not scroll the page around it', async () => {
  const { page } = await visit();
  await page.setContent('<body style="height:9000px"><iframe src="http://game.localhost/" width="400" height="400">');
  const frame = page.frames()[1];
  await frame.evaluate(() => lab.mount('#a', lab.games.classic, { fullPage: true, renderer: 'canvas' }).ready);
  const prevented = await frame.evaluateHandle(() => {
    const seen: boolean[] = [];
    addEventListener('keydown', (event) => seen.push(event.defaultPrevented));
    return seen;
  });
  await frame.locator('canvas').click();
  await press(page, 'Space', 'ArrowDown');
  expect(await frame.evaluate(() => lab.until(() => lab.game.world!.player!.y > 448))).toBe(true);
  expect([await prevented.jsonValue(), await page.evaluate(() => scrollY)]).toEqual([[true, true], 0]);
});

describe('errors', () => {
  test("a hook's error is shown as text with its kind and tick, and the game waits for a restart", async () => {
    const { page } = await visit();
    await page.evaluate(async () => {
      const { classic } = lab.games;
      const kinds = { ...classic.kinds, enemy1: { ...classic.kinds.enemy1, behaviour: 'fail' } };
      const fail = () => {
        throw new Error('<img src=x> broke');
      };
      await lab.mount('#a', { ...classic, kinds, hooks: { actions: { fail } } }).ready;
    });
    await advance(page, 60);
    expect(await page.getByRole('alert').textContent()).toMatch(/enemy1.*11.*<img src=x> broke/s);
    await press(page, 'p', 'Space');
    await advance(page, 60);
    expect(await tickOf(page)).toBe(11);
    await press(page, 'Enter');
    await advance(page, 3);
    expect([await tickOf(page), await page.getByRole('alert').count()]).toEqual([3, 0]);
  });

  test('loading shows its progress, and a missing file is named', async () => {
    const { page, errors } = await visit();
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
    await page.route('**/here.svg', (route) => route.fulfill({ contentType: 'image/svg+xml', body: svg }));
    const held = new Promise<() => Promise<void>>((resolve) => {
      void page.route('**/gone.png', (route) => resolve(() => route.fulfill({ status: 404 })));
    });
    await page.evaluate(() => {
      const look = { kinds: { player: { image: 'here.svg' }, enemy1: { image: 'gone.png' } } };
      lab.mount('#a', { ...lab.games.classic, look });
    });
    await page.locator('progress[value="1"][max="2"]').waitFor();
    await (
      await held
    )();
    await page.evaluate(() => lab.game.ready);
    expect(await page.getByRole('alert').textContent()).toContain('gone.png');
    expect(errors.splice(0)).toEqual([expect.stringContaining('404')]);
  });

  test('a faulty game is explained, and mount does not throw', async () => {
    const { page } = await visit();
    await page.evaluate(() => lab.mount('#a', { ...lab.games.classic, player: { kind: 'playr', x: 0, y: 0 } }).ready);
    expect(await page.getByRole('alert').textContent()).toContain('did you mean "player"?');
  });
});

describe('on a page', () => {
  test('of two games, the one with focus gets the keys and the other waits', async () => {
    const { page } = await visit();
    const first = await page.evaluateHandle(() => lab.mount('#a', lab.games.classic, { autofocus: false }));
    await first.evaluate((game) => game.ready);
    await page.evaluate(() => lab.mount('#b', lab.games.classic).ready);
    const both = () => first.evaluate((game) => [game, lab.game].map(({ world }) => [world!.tick, world!.player!.x]));
    await page.keyboard.down('ArrowLeft');
    await advance(page, 10);
    await page.keyboard.up('ArrowLeft');
    expect(await both()).toEqual([
      [0, 256],
      [10, 216],
    ]);
    await page.locator('#a').getByRole('button', { name: 'Resume' }).click();
    await page.keyboard.down('ArrowRight');
    await advance(page, 5);
    expect(await both()).toEqual([
      [5, 276],
      [10, 216],
    ]);
    // This element has no height of its own.
    expect((await page.locator('#b canvas').boundingBox())!.height).toBeGreaterThan(500);
  });

  test("the page's styles do not reach the game, nor the game's the page", async () => {
    const { page } = await visit({ game: 'classic' });
    const looks = (selector: string) =>
      page.locator(selector).evaluate((element) => {
        const { color, font, letterSpacing, position } = getComputedStyle(element);
        return { color, font, letterSpacing, position, width: element.clientWidth };
      });
    const before = await looks('.score dd');
    await page.addStyleTag({
      content:
        '*{color:red!important;font:40px serif!important;letter-spacing:9px} #a div{padding:50px} dd{display:none}',
    });
    expect(await looks('.score dd')).toEqual(before);
    await page.evaluate(() => (document.querySelector('#b')!.className = 'notice'));
    expect((await looks('#b')).position).toBe('static');
  });

  test.each([false, true])(
    'unmounting leaves no element, listener, frame, style or world (full page: %s)',
    async (fullPage) => {
      const { page } = await visit();
      const session = await page.context().newCDPSession(page);
      const listeners = async () => {
        const { result } = await session.send('Runtime.evaluate', { expression: '[window, document]' });
        const targets = await session.send('Runtime.getProperties', {
          objectId: result.objectId!,
          ownProperties: true,
        });
        const lists = targets.result
          .slice(0, 2)
          .map(({ value }) => session.send('DOMDebugger.getEventListeners', { objectId: value!.objectId! }));
        return (await Promise.all(lists)).flatMap((list) => list.listeners.map(({ type }) => type));
      };
      await page.locator('#a').hover();
      const before = await listeners();
      const held = await page.evaluateHandle(() => [] as WeakRef<object>[]);
      for (const name of ['classic', 'sample'] as const) {
        await page.evaluate(([game, full]) => lab.mount('#a', lab.games[game], { fullPage: full }).ready, [
          name,
          fullPage,
        ] as const);
        await press(page, 'z', 'z', 'm');
        await advance(page, 20);
        expect(await listeners()).not.toEqual(before);
        await held.evaluate((refs) => {
          const host = document.querySelector('#a > div')!;
          refs.push(new WeakRef(lab.game.world!), new WeakRef((host.shadowRoot ?? host).querySelector('canvas')!));
          lab.game.unmount();
        });
      }
      await page.evaluate(async (full) => {
        const loading = lab.mount('#a', lab.games.sample, { fullPage: full });
        loading.unmount();
        await loading.ready;
      }, fullPage);
      expect(await listeners()).toEqual(before);
      const left = () => [
        document.querySelector('#a')!.childNodes.length,
        document.adoptedStyleSheets.length,
        lab.waiting.size,
      ];
      expect(await page.evaluate(left)).toEqual([0, 0, 0]);
      const alive = async () => (
        await page.requestGC(),
        held.evaluate((refs) => refs.filter((ref) => ref.deref()).length)
      );
      await expect.poll(alive, { timeout: 30_000 }).toBe(0);
    },
  );
});
