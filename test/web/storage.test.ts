import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readReplay } from '../../src/formats/replay/file.ts';
import { verifyReplay } from '../../src/formats/replay/verify.ts';
import { fileOf, Saves } from '../../src/web/storage/saves.ts';

function rig(entries: Record<string, string> = {}) {
  const items = new Map(Object.entries(entries));
  const state = { full: false, blocked: false, faults: [] as string[] };
  const store = () => {
    if (state.blocked) throw new DOMException('denied', 'SecurityError');
    return {
      getItem: (key: string) => items.get(key) ?? null,
      removeItem: (key: string) => void items.delete(key),
      setItem(key: string, value: string) {
        if (state.full) throw new DOMException('no room', 'QuotaExceededError');
        items.set(key, value);
      },
    };
  };
  return { items, state, open: (id = 'game') => new Saves(store, id, (fault) => state.faults.push(fault)) };
}

const run = (score: number, difficulty = 'normal') => ({ score, difficulty, stage: 0, cleared: false, date: score });
const entry = (score: number, name = 'AAA', difficulty?: string) => ({ ...run(score, difficulty), name });
const scoresOf = (saves: Saves, difficulty = 'normal') => saves.scores(difficulty).map(({ score }) => score);

test('the stored sample of each format opens', () => {
  const sample = (name: string) => [
    `hantei:game:${name}`,
    readFileSync(new URL(`stored/${name}-1.json`, import.meta.url), 'utf8'),
  ];
  const saves = rig(Object.fromEntries(['settings', 'scores', 'replays'].map(sample))).open();
  expect(saves.fault).toBeUndefined();
  expect(saves.settings).toMatchObject({
    music: 0,
    language: 'ja',
    bindings: { fire: ['KeyJ', 'Pad3'] },
    name: 'ミオ',
  });
  expect(saves.scores('hard')).toMatchObject([{ name: 'ミオ', score: 900, cleared: true }]);
  const [kept] = saves.replays;
  expect(verifyReplay(readReplay(fileOf(kept), 'kept'))).toMatchObject({ ok: true, score: kept.score });
});

test('stored settings with a dead zone, and an action that has no key, open whole', () => {
  const text = readFileSync(new URL('stored/settings-1-dead-zone.json', import.meta.url), 'utf8');
  const { settings } = rig({ 'hantei:game:settings': text }).open();
  expect(settings).toEqual({ deadZone: 0.4, bindings: { bomb: ['PadUnmapped8', 'ControlLeft'], saveReplay: [] } });
});

test('each game keeps its own settings, and opening one writes nothing', () => {
  const { open, items } = rig();
  const saves = open('a');
  expect(items.size).toBe(0);
  saves.choose({ music: 0.3 });
  expect([open('a').settings, open('b').settings]).toEqual([{ music: 0.3 }, {}]);
});

test('each difficulty keeps its ten best scores, and naming one does not add it again', () => {
  const saves = rig().open();
  saves.putScore(entry(1, 'E', 'easy'));
  for (let score = 1; score <= 12; score++) saves.putScore(entry(score));
  saves.putScore(entry(11, 'NEW'));
  expect(scoresOf(saves)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect([saves.scores('normal')[1].name, saves.placeOf(run(11)), saves.placeOf(run(2))]).toEqual(['NEW', 1, -1]);
  expect(scoresOf(saves, 'easy')).toEqual([1]);
});

test("two tabs don't lose each other's scores", () => {
  const { open } = rig();
  const [first, second] = [open(), open()];
  first.putScore(entry(1));
  second.putScore(entry(2));
  expect(scoresOf(open())).toEqual([2, 1]);
});

test('only the latest replays are kept, and fewer if they are large', () => {
  const saves = rig().open();
  for (let i = 1; i <= 10; i++) saves.keepReplay(run(i), Uint8Array.of(i, 255));
  expect(saves.replays.map(({ score }) => score)).toEqual([10, 9, 8, 7, 6, 5, 4, 3]);
  expect([...fileOf(saves.replays[0])]).toEqual([10, 255]);
  for (const i of [11, 12]) saves.keepReplay(run(i), new Uint8Array(300_000));
  expect(saves.replays.map(({ score }) => score)).toEqual([12]);
});

describe.each([
  ['cut short', '{"version":1,"data":[{"sco', 'corrupt'],
  ['null', 'null', 'corrupt'],
  ['empty', '', 'corrupt'],
  ['without a version', '{"data":[]}', 'corrupt'],
  ['of the wrong shape', '{"version":1,"data":[{"score":"high"}]}', 'corrupt'],
  ['from a newer version', '{"version":2,"data":{"tables":[]}}', 'newer'],
])('scores that are %s', (_, text, fault) => {
  test('are reported and never overwritten, while the rest still works', () => {
    const { open, items, state } = rig({ 'hantei:game:scores': text });
    const saves = open();
    saves.putScore(entry(5));
    saves.choose({ shapes: true });
    expect([saves.fault, state.faults, scoresOf(saves)]).toEqual([fault, [fault], [5]]);
    expect(items.get('hantei:game:scores')).toBe(text);
    expect(open().settings).toEqual({ shapes: true });
  });

  test('go when the player erases them', () => {
    const { open } = rig({ 'hantei:game:scores': text });
    const saves = open();
    saves.erase();
    saves.putScore(entry(5));
    expect([saves.fault, scoresOf(open())]).toEqual([undefined, [5]]);
  });
});

test('what a newer version stores while this one is open is not overwritten', () => {
  const { open, items } = rig();
  const saves = open();
  items.set('hantei:game:settings', '{"version":2}');
  saves.choose({ music: 0 });
  expect(items.get('hantei:game:settings')).toBe('{"version":2}');
});

test.each(['full', 'blocked'] as const)('while storage is %s scores stay in memory, and are stored later', (fault) => {
  const { open, state } = rig();
  state[fault] = true;
  const saves = open();
  saves.putScore(entry(1));
  expect([scoresOf(saves), state.faults]).toEqual([[1], [fault]]);
  state[fault] = false;
  saves.putScore(entry(2));
  expect(scoresOf(open())).toEqual([2, 1]);
});
