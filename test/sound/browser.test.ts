import type { Game, Look, Music } from 'hantei';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { bundle, openScript } from '../support/bundle.ts';
import { samplerChunk } from './headers.ts';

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
const looped = Buffer.concat([wav(0.1, 0.2, 0.3, 0.4), samplerChunk(2000, 5999)]);
looped.writeUInt32LE(looped.length - 8, 4);
const files = {
  'looped.wav': looped,
  'steps.wav': wav(0.1, 0.2, 0.3, 0.4),
  'boss.wav': wav(0.5),
  'text.wav': 'not a sound',
};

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

/** The level in each quarter of a second of the first stage's music, in tenths, and the warnings on the way. */
async function hear(look: Look, quarters: number) {
  const { page } = await openScript(browser, script, { files });
  return page.evaluate(
    async ([game, quarters]) => {
      const warnings: string[] = [];
      kit.onWarning(({ message }) => warnings.push(message));
      const samples = await kit.record(game, quarters / 4, { 0: (sound, world) => sound.observe(world) });
      const at = (i: number) => Math.abs(Math.round(10 * samples[Math.round((i / 4 + 0.2) * kit.RATE)]));
      return { levels: Array.from({ length: quarters }, (_, i) => at(i)).join(''), warnings };
    },
    [{ ...STAGE, look }, quarters] as const,
  );
}

test.each<[string, Music, string, RegExp?]>([
  ['loopStart and loopEnd', { file: 'steps.wav', loopStart: 0.25, loopEnd: 0.75 }, '1232323'],
  ['the loop in its file', { file: 'looped.wav' }, '1232323'],
  ["a loopStart, in place of its file's loop", { file: 'looped.wav', loopStart: 0.5 }, '1234343'],
  ['a loop that ends too late', { file: 'steps.wav', loopStart: 0.5, loopEnd: 9 }, '1234343', /^steps\.wav: .*9\.00 s/],
  ['a loop that starts too late', { file: 'steps.wav', loopStart: 5 }, '1234123', /^steps\.wav: .*5\.00 s/],
])('music repeats by %s', async (_, piece, levels, warning) => {
  expect(await hear({ stages: [{ music: { ...piece, volume: 1 } }] }, 7)).toEqual({
    levels,
    warnings: warning ? [expect.stringMatching(warning)] : [],
  });
});

test.each(['gone.wav', 'text.wav'])('%s is named in a warning, and the rest still plays', async (file) => {
  const expected = { levels: '12', warnings: [expect.stringContaining(`${file}: the game plays without this sound`)] };
  expect(await hear({ stages: [music('steps.wav')], sounds: { hit: { file } } }, 2)).toEqual(expected);
  expect(await hear({ stages: [music('steps.wav')], title: music(file) }, 2)).toEqual(expected);
});

test('only the piece that plays and the next are decoded, and the title, each stage and the boss get their own', async () => {
  const names = ['title', 'one', 'two', 'boss', 'three', 'four'];
  const album = Object.fromEntries(names.map((name, i) => [name, wav(...Array<number>(i + 1).fill(0.1))]));
  const stage = (kind: string) => ({ rest: 5, commands: [{ tick: 5, kind, x: 50, y: 50 }] });
  const game: Game = {
    field: [100, 100],
    kinds: {
      post: { faction: 'enemy', size: [4, 4], run: [{ op: 'vanish' }] },
      boss: { faction: 'enemy', size: [4, 4], phases: [{ name: 'only', life: 1, timeout: 5, run: [] }] },
    },
    stages: ['post', 'boss', 'post', 'post'].map(stage),
    look: {
      title: music('title'),
      stages: ['one', 'two', 'three', 'four'].map((name) => music(name)),
      bosses: { boss: music('boss') },
    },
  };
  const { page } = await openScript(browser, script, { files: album });
  const log = await page.evaluate((game) => kit.logMusic(game), game);
  expect(log.map(([what, seconds]) => `${what} ${names[seconds * 4 - 1]}`).join(', ')).toBe(
    'decode title, decode one, play title, decode two, play one, decode boss, play two, play boss, ' +
      'decode three, play two, decode four, play three, decode title, play four',
  );
});

test('the silent switch of iOS is overruled, and each gesture tries again while the context does not run', async () => {
  const { page } = await openScript(browser, script, { files });
  const seen = await page.evaluate(async (game) => {
    const audioSession = { type: 'auto' };
    Object.assign(navigator, { audioSession });
    let [state, tries] = ['suspended', 0];
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => state });
    AudioContext.prototype.resume = async () => void tries++;
    const sound = await kit.createSound(game);
    const counts = ['suspended', 'suspended', 'running', 'interrupted'].map((now) => {
      state = now;
      sound.unlock();
      return tries;
    });
    return [audioSession.type, counts];
  }, STAGE);
  expect(seen).toEqual(['playback', [1, 2, 2, 3]]);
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
