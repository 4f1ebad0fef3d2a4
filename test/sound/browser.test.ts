import type { Game, Look } from 'hantei';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { bundle, openScript } from '../support/bundle.ts';

declare const kit: typeof import('./kit.ts');

let browser: Browser;
let script: string;
beforeAll(async () => {
  const flags = ['--autoplay-policy=document-user-activation-required'];
  [browser, script] = await Promise.all([launchBrowser(flags), bundle(new URL('kit.ts', import.meta.url))]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => browser.close());

/** A WAV file that holds each level for a quarter of a second. */
function wav(...levels: number[]) {
  const rate = 8000;
  const samples = Int16Array.from(
    { length: (levels.length * rate) / 4 },
    (_, i) => levels[Math.floor((i * 4) / rate)] * 32767,
  );
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const words = {
    4: 36 + samples.byteLength,
    16: 16,
    20: 0x10001,
    24: rate,
    28: rate * 2,
    32: 0x100002,
    40: samples.byteLength,
  };
  for (const [at, word] of Object.entries(words)) header.writeUInt32LE(word, Number(at));
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}
const files = { 'steps.wav': wav(0.1, 0.2, 0.3, 0.4), 'boss.wav': wav(0.5), 'text.wav': 'not a sound' };

/** In its first tick, `hits` enemies of `sorts` kinds are each hit and destroyed. */
function massacre(hits: number, sorts: number, look?: Look): Game {
  const kinds = Object.fromEntries(
    Array.from({ length: sorts }, (_, i) => [`foe${i}`, { faction: 'enemy', size: [2, 2] } as const]),
  );
  const commands = Array.from({ length: hits }, (_, i) =>
    ['dart', `foe${i % sorts}`].map((kind) => ({ tick: 0, kind, x: (i % 25) * 8, y: Math.floor(i / 25) * 8 })),
  );
  return {
    field: [200, 200],
    kinds: { ...kinds, dart: { faction: 'player-shot', size: [2, 2] } },
    stages: [{ commands: commands.flat() }],
    look,
  };
}

async function hearFirstTick(game: Game, { muted = false, volume = 1 } = {}) {
  const { page } = await openScript(browser, script, { files });
  return page.evaluate(
    async ([game, muted, volume]) => {
      let hits = 0;
      const samples = await kit.record(game, 0.4, {
        0: (sound, world) => {
          sound.setMuted(muted);
          sound.setVolumes(volume, 1);
          world.step();
          hits = [...world.events].filter(({ type, kind }) => type === 'hit' && kind !== 'dart').length;
          sound.observe(world);
        },
        0.05: (sound) => sound.setMuted(false),
      });
      return { hits, peak: kit.peak(samples) };
    },
    [game, muted, volume] as const,
  );
}

test('500 hits in a tick are no louder than one', async () => {
  const [one, many] = [await hearFirstTick(massacre(1, 1)), await hearFirstTick(massacre(500, 1))];
  expect([one.hits, many.hits]).toEqual([1, 500]);
  expect(one.peak).toBeGreaterThan(0.1);
  expect(many.peak).toBeCloseTo(one.peak, 3);
});

test('500 hits that each have a sound of their own, at full volume and in phase, do not clip', async () => {
  const loud = () => ({ tones: [{ pitch: 200, seconds: 0.3 }], volume: 1 });
  const sounds = Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`hit:foe${i}`, loud()]));
  const { hits, peak } = await hearFirstTick(massacre(500, 500, { sounds }));
  expect(hits).toBe(500);
  expect(peak).toBeGreaterThan(0.5);
  expect(peak).toBeLessThan(0.99);
});

test('ticks that pass while muted are not heard afterwards', async () => {
  expect((await hearFirstTick(massacre(5, 1), { muted: true })).peak).toBeLessThan(1e-4);
});

test("an effect plays from the author's file, at the player's volume", async () => {
  const sounds = { hit: { file: 'boss.wav', volume: 1 }, destroy: {}, 'stage-clear': {} };
  const { peak } = await hearFirstTick(massacre(1, 1, { sounds }), { volume: 0.5 });
  expect(peak).toBeCloseTo(0.125, 1);
});

const music = (file: string, loopStart?: number) => ({ music: { file, volume: 1, loopStart } });
const STAGE: Game = {
  field: [100, 100],
  kinds: { boss: { faction: 'enemy', size: [4, 4], phases: [{ name: 'only', life: 1, run: [] }] } },
  stages: [{ commands: [{ tick: 9999, kind: 'boss' }] }],
  look: { stages: [music('steps.wav', 0.5)], bosses: { boss: music('boss.wav') }, sounds: { phase: {} } },
};

test("music loops from its loop start, keeps its place through a pause, and gives way to a boss's", async () => {
  const { page } = await openScript(browser, script, { files });
  const levels = await page.evaluate(async (game) => {
    const samples = await kit.record(game, 3, {
      0: (sound, world) => sound.observe(world),
      0.25: (sound) => sound.setPaused(true),
      0.75: (sound) => sound.setPaused(false),
      2.5: (sound, world) => {
        world.spawn('boss', 50, 50);
        world.step();
        sound.observe(world);
      },
    });
    return Array.from({ length: 12 }, (_, i) =>
      Math.abs(Math.round(10 * samples[Math.round((i / 4 + 0.2) * kit.RATE)])),
    );
  }, STAGE);
  expect(levels).toEqual([1, 0, 0, 2, 3, 4, 3, 4, 3, 4, 5, 5]);
});

test.each(['gone.wav', 'text.wav'])('a file that is no use is named while loading: %s', async (file) => {
  const { page } = await openScript(browser, script, { files });
  const loading = page.evaluate((game) => kit.createSound(game), { ...STAGE, look: { title: music(file) } });
  await expect(loading).rejects.toThrow(`${file}: cannot load this file`);
});

test.each(['key', 'click', 'touch'])(
  'where autoplay is blocked, synthesised music starts at the first %s',
  async (gesture) => {
    // Started by the page itself, since the browser takes what a test evaluates for a gesture.
    const { page, errors } = await openScript(browser, `${script}; kit.listen()`, { hasTouch: true, files });
    const logged: string[] = [];
    page.on('console', (message) => logged.push(message.text()));
    await expect.poll(() => logged.includes('suspended'), { timeout: 60_000 }).toBe(true);
    expect(logged).not.toContain('heard');
    if (gesture === 'key') await page.keyboard.press('z');
    else if (gesture === 'click') await page.mouse.click(9, 9);
    else await page.touchscreen.tap(9, 9);
    await expect.poll(() => logged.includes('heard'), { timeout: 60_000 }).toBe(true);
    expect(errors).toEqual([]);
  },
);
