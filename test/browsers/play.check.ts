// A short run of a built game. Every step waits for a state, never for a time. A browser that is missing is a failure.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import { host } from '../ship/host.ts';
import { sandbox } from '../support/cli.ts';
import { PATIENCE_MS, startFirefox, startWebKit, type Tab } from './drivers.ts';

const GREEN = '#00ff00';
const MAGENTA = '#ff00ff';

/** The ship can't be hit. The run ends only once it has flown to the left edge and shot the target above. */
const GAME = `
id: range
title: Range
field: [240, 240]
shell: true
player: { kind: ship, x: 200, y: 200, weapons: [{ run: [{ fire: dart }, { wait: 5 }] }] }
kinds:
  ship: { faction: player, size: [32, 32] }
  dart: { faction: player-shot, size: [4, 12], speed: 8 }
  spark: { faction: enemy-shot, hit: { shape: circle, radius: 3 } }
  target:
    faction: enemy
    size: [32, 32]
    life: 3
    score: 700
    run: { every: 4, run: { fire: spark, direction: 'random(60, 95)', speed: 2 } }
stage: [{ tick: 0, kind: target, x: 16, y: 80 }]
look:
  kinds:
    ship: { image: ship.png }
    target: { draw: [{ box: [32, 32], fill: '${MAGENTA}' }] }
`;

const CATCH_ERRORS = `<script>
  const errors = (window.errors = []);
  addEventListener('error', (event) => errors.push(event.message));
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
  console.error = (...parts) => errors.push(parts.join(' '));
</script>`;

function square(color: string): Buffer {
  const canvas = createCanvas(32, 32);
  Object.assign(canvas.getContext('2d'), { fillStyle: color }).fillRect(0, 0, 32, 32);
  return canvas.toBuffer('image/png');
}

/** Where the ship is on the screen, from the target, in the field's pixels. It goes by their colours alone. */
async function shipFromTarget(tab: Tab): Promise<{ x: number; y: number }> {
  const image = await loadImage(await tab.screenshot());
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const [ship, target] = [GREEN, MAGENTA].map((color) => {
    const levels = Buffer.from(color.slice(1), 'hex');
    let [x, y, area] = [0, 0, 0];
    for (let i = 0; i < data.length / 4; i++) {
      if (levels.some((level, channel) => Math.abs(data[4 * i + channel] - level) > 24)) continue;
      x += i % image.width;
      y += Math.floor(i / image.width);
      area++;
    }
    return { x: x / area, y: y / area, area };
  });
  const scale = Math.sqrt(ship.area) / 32;
  return { x: (ship.x - target.x) / scale, y: (ship.y - target.y) / scale };
}

const eventually = <Result>(check: () => Promise<Result>) => vi.waitFor(check, { timeout: PATIENCE_MS, interval: 200 });

test.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('in %s a built game starts, takes keys, draws, and stores a score and a replay that verifies', async (_, start) => {
  const box = sandbox({ 'range.yaml': GAME, 'ship.png': square(GREEN) });
  box.json('build', 'range.yaml', '--out', 'site');
  box.write('site/index.html', String(box.read('site/index.html')).replace('<script', `${CATCH_ERRORS}<script`));
  const site = `${await host(box.path('site'))}/`;
  const tab = await start();
  const stored = async (name: string) =>
    JSON.parse((await tab.evaluate(`localStorage.getItem('hantei:range:${name}')`)) as string).data;
  const seesShipAt = (x: number, y: number) =>
    eventually(async () => {
      const seen = await shipFromTarget(tab);
      expect(Math.hypot(seen.x - x, seen.y - y), `the ship is drawn at ${JSON.stringify(seen)}`).toBeLessThan(12);
    });

  await tab.open(site);
  await eventually(async () => {
    await tab.key('Enter', 'down');
    await tab.key('Enter', 'up');
    expect(await tab.evaluate('[window.hantei?.world?.tick > 0, errors]')).toEqual([true, []]);
  });
  expect(await tab.evaluate('hantei.world.kernel')).toBe('simd');
  expect(await tab.evaluate("document.querySelector('canvas').getContext('webgl2') !== null")).toBe(true);
  await seesShipAt(184, 120);

  await tab.key('ArrowLeft', 'down');
  await seesShipAt(0, 120);
  await tab.key('ArrowLeft', 'up');

  // Fire is let go before the run ends, or just after: a held key is no new press for the results screen.
  await tab.key('KeyZ', 'down');
  await eventually(async () => expect(await tab.evaluate('hantei.world.score')).toBe(700));
  await tab.key('KeyZ', 'up');
  await eventually(async () => expect(await stored('replays')).toHaveLength(1));
  expect(await tab.evaluate('errors')).toEqual([]);

  await tab.open(site);
  expect(await stored('scores')).toMatchObject([{ score: 700, cleared: true }]);
  box.write('run.replay', Buffer.from((await stored('replays'))[0].file, 'base64'));
  const verdict = box.json('verify', 'run.replay', '--game', 'range.yaml', '--strict');
  expect(verdict).toMatchObject({ ok: true, sameGame: true, score: 700, outcome: 'cleared' });
});
