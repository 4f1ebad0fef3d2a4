import { expect, test } from 'vitest';
import { partsToCheck, withOldParts } from '../../src/studio/live/look-changes.ts';
import { goTo, ready, square, useDesk } from './desk.ts';

const open = useDesk();

const GAME = `import { defineGame, enemy, ship, spawn, stage } from 'hantei';

const rock = enemy({ size: [32, 32], state: { mark: 0 } });
const gem = enemy({ size: [32, 32] });
const dot = (fill) => ({ circle: 12, fill, glow: 3 });

export default defineGame({
  field: [200, 200],
  controls: { buttons: ['swap'] },
  tally: { luck: { count: 1, points: 1 } },
  kinds: { rock, gem },
  player: { kind: ship({ size: [4, 4] }), x: 100, y: 180 },
  stages: [stage({ commands: [spawn(rock, 40, 40), spawn(gem, 140, 40)] })],
  look: {
    kinds: { rock: { draw: [dot('#f00'), { box: [9, 9], fill: '#fff' }], label: '{mark}' }, gem: { draw: [dot('#0f0')] } },
    stages: [{ scenery: { sky: '#113', planes: [{ draw: [dot('#00f')], at: [100, 120] }] } }],
    tally: { luck: 'Luck' },
    buttons: { swap: { keys: ['KeyQ'] } },
    hud: { panels: ['score', { label: 'Own', paint: () => {} }] },
  },
});
`;

test('a look may name any part of its game, and a faulty figure is named by its place in the whole', async () => {
  const { page, edit } = await open({ 'game.ts': GAME });
  const fault = () => page.evaluate(() => hantei.session.fault?.reason);
  await edit('game.ts', "'#0f0'", "'#0ff'");
  expect(await fault()).toBeUndefined();
  await edit('game.ts', "'#fff'", "'white'");
  expect(await fault()).toMatch(/^look\.kinds\.rock\.draw\[1\]\.fill/);
});

test('an edited look keeps the objects that are as they were, and only its new figures are checked', () => {
  const look = (fill: string) => ({
    kinds: { rock: { frames: [[{ circle: 1 }, { circle: 2, fill }]] }, gem: { draw: [{ circle: 3 }] } },
  });
  const old = look('#000');
  const edited = withOldParts(look('#fff'), old);
  expect(edited).toEqual(look('#fff'));
  expect(edited.kinds.gem).toBe(old.kinds.gem);
  expect(edited.kinds.rock.frames[0][0]).toBe(old.kinds.rock.frames[0][0]);
  expect(partsToCheck(edited, old)).toEqual({
    kinds: { rock: { frames: [[{ circle: 2, fill: '#fff' }]] }, gem: { draw: [] } },
  });
});

test('after each edit of a drawing, an image or a size, the picture is that of a page opened afresh', async () => {
  const image = "gem: { image: 'gem.svg', opacity: 0.9 }";
  const files = { 'game.ts': GAME.replace("gem: { draw: [dot('#0f0')] }", image), 'gem.svg': square('#0f0') };
  const { page, edit, save } = await open(files);
  await goTo(page, 5);
  const picture = () => page.locator('.field canvas').first().screenshot();
  const pictures = [await picture()];
  for (const change of [
    () => edit('game.ts', "dot('#f00')", "dot('#f0f')"),
    () => save('gem.svg', square('#ff0')),
    () => edit('game.ts', 'opacity: 0.9', 'opacity: 0.5'),
    () => edit('game.ts', "dot('#00f')", "dot('#0ff')"),
    () => edit('game.ts', 'gem = enemy({ size: [32, 32]', 'gem = enemy({ size: [50, 20]'),
  ]) {
    await change();
    pictures.push(await picture());
  }
  expect(new Set(pictures.map((bytes) => bytes.toString('base64'))).size).toBe(pictures.length);
  await page.reload();
  await ready(page);
  expect((await picture()).equals(pictures[pictures.length - 1])).toBe(true);
});
