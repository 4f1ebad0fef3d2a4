import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { advance, playerOf, useLab } from './lab.ts';

const visit = useLab();
/** The sample's boss stage shows every part of the HUD, and all three buttons. */
const PHONE = {
  game: 'sample',
  mount: { renderer: 'canvas', start: { stage: 1 } },
  hasTouch: true,
  isMobile: true,
} as const;
const SIZES = [
  [390, 844],
  [375, 553],
  [320, 480],
  [667, 375],
  [844, 390],
  [667, 280],
];

interface Box {
  readonly x: number;
  readonly y: number;
  readonly right: number;
  readonly bottom: number;
}

const boxesOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON() as Box));
const overlaps = (a: Box, b: Box) => a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom;
const isInside = (a: Box, b: Box) => a.x >= b.x && a.y >= b.y && a.right <= b.right && a.bottom <= b.bottom;

test.each(SIZES)(
  'at %i × %i the HUD is whole and legible, and the buttons keep off it and the field',
  async (width, height) => {
    const { page } = await visit({ ...PHONE, viewport: { width, height } });
    await advance(page, 5);
    const fontSizes = await page
      .locator(':is(.hud, .boss, .banner) *:visible')
      .evaluateAll((all) => all.map((element) => parseFloat(getComputedStyle(element).fontSize)));
    expect(fontSizes.length).toBeGreaterThan(25);
    expect(Math.min(...fontSizes)).toBeGreaterThanOrEqual(11);

    const [hud] = await boxesOf(page, '.hud');
    expect((await boxesOf(page, '.stat:visible, .stat .bar')).filter((box) => !isInside(box, hud))).toEqual([]);
    expect((await boxesOf(page, '.stat .bar')).map(({ x, right }) => right - x > 20)).toEqual([true, true]);

    const buttons = await boxesOf(page, '.touch button:visible');
    const taken = await boxesOf(page, '.field, .hud, .footer');
    const window = { x: 0, y: 0, right: width, bottom: height };
    const isClear = (button: Box) => isInside(button, window) && !taken.some((box) => overlaps(button, box));
    expect(buttons.map(isClear)).toEqual([true, true, true]);
  },
);

test('when the finger that steers is lifted, the one that is left moves the ship and fires', async () => {
  const { page } = await visit({
    ...PHONE,
    game: 'classic',
    mount: { renderer: 'canvas' },
    viewport: { width: 512, height: 800 },
  });
  const finger = (type: string, pointerId: number, clientX: number) =>
    page.dispatchEvent('canvas', type, { pointerId, pointerType: 'touch', clientX, clientY: 300 });
  const fired = () => page.evaluate(() => lab.game.world!.fired);
  await finger('pointerdown', 1, 100);
  await finger('pointerdown', 2, 300);
  await finger('pointermove', 2, 350);
  await advance(page, 2);
  expect((await playerOf(page)).x).toBe(256);
  await finger('pointerup', 1, 100);
  await finger('pointermove', 2, 370);
  const before = await fired();
  await advance(page, 8);
  expect([(await playerOf(page)).x, await fired()]).toEqual([expect.closeTo(276, 0), before + 1]);
});
