import { Button, World } from 'hantei';
import { readReplay, Recorder, verifyReplay, writeReplay } from 'hantei/formats';
import { describe, expect, test } from 'vitest';
import { gameOf, only, play, wait, worldOf } from './setup.ts';

/** The ship is struck in tick 5, and the hit lands in tick 15. The first phase ends in tick 10, the second in 30. */
const duel = gameOf({
  player: { bomb: { count: 1, grace: 10, run: [] } },
  kinds: {
    boss: {
      faction: 'enemy',
      size: [8, 8],
      phases: [
        { name: 'one', life: 1, bonus: 500, run: [wait(9), { op: 'destroy' }] },
        { name: 'two', life: 1, bonus: 70, run: [wait(19), { op: 'destroy' }] },
      ],
    },
  },
  commands: [
    { tick: 0, kind: 'boss', x: 50, y: 50 },
    { tick: 5, kind: 'orb', x: 256, y: 448 },
  ],
});

const bonuses = (events) => only(events, 'phase-end').map(({ value }) => value);

describe('the bonus of a phase that ends while a hit waits for a bomb', () => {
  test('is lost, and the hit does not cost the next phase too', () => {
    const world = new World(duel);
    play(world, 7);
    expect([world.status.struck, world.boss.bonus]).toEqual([true, false]);
    expect(bonuses(play(world, 40))).toEqual([0, 70]);
    expect(world.status.hits).toBe(1);
  });

  test('is lost, and a bomb in the next phase costs that one', () => {
    const world = new World(duel);
    expect(bonuses([...play(world, 13), ...play(world, 40, Button.bomb)])).toEqual([0, 0]);
    expect(world.status.hits).toBe(0);
  });

  test('was paid in version 1, and the next phase lost its own', () => {
    expect(bonuses(play(new World(duel, { rules: 1 }), 40))).toEqual([500, 0]);
  });
});

describe('a cancel with a radius', () => {
  const kinds = {
    beam: { faction: 'enemy-shot', laser: { length: 400, width: 4, warning: 9 } },
    snake: { faction: 'enemy-shot', trail: { ticks: 30, width: 4 } },
    plank: { faction: 'enemy-shot', hit: { shape: 'box', size: [4, 400], offset: [0, -200] }, turns: true },
  };
  /** Each lies along the diagonal, so that (200, 100) is 68.7 from its side. */
  function cancelled(kind, radius, options = {}) {
    const world = worldOf({ kinds }, options);
    world.spawn(kind, 10, 10, { direction: 135, speed: kind === 'snake' ? 12 : 0 });
    play(world, kind === 'snake' ? 30 : 1);
    return world.cancelShots({ x: 200, y: 100, radius });
  }

  test.each(Object.keys(kinds))('takes a %s only if the circle reaches it', (kind) => {
    expect([0, 20, 68, 69].map((radius) => cancelled(kind, radius))).toEqual([0, 0, 0, 1]);
  });

  test('took all that had the circle in its box in version 1', () => {
    expect(cancelled('beam', 20, { rules: 1 })).toBe(1);
  });
});

describe('a replay', () => {
  function recorded(options) {
    const recorder = new Recorder(new World(duel, options));
    for (let tick = 0; tick < 40; tick++) recorder.step();
    return recorder.replay();
  }
  const reread = (replay) => readReplay(writeReplay(replay), 'r');

  test.each([
    [{}, 2, 70],
    [{ rules: 1 }, 1, 500],
  ])('started with %o names version %i and plays by it', (options, rules, score) => {
    const replay = reread(recorded(options));
    expect([replay.rules, replay.options]).toEqual([rules, { seed: 1 }]);
    expect(verifyReplay(replay, { game: duel })).toMatchObject({ ok: true, score, sameGame: true });
    expect(verifyReplay({ ...replay, rules: 3 - rules }).ok).toBe(false);
  });

  test('of a version that is to come, or of none, is refused', () => {
    expect(() => reread({ ...recorded({}), rules: 3 })).toThrow('needs version 3 of the rules, and this is 2');
    for (const rules of [0, 1.5, '1']) expect(() => reread({ ...recorded({}), rules })).toThrow('is not valid');
  });
});

test('a snapshot does not cross versions of the rules', () => {
  expect(() => new World(duel, { rules: 1 }).restore(new World(duel).snapshot())).toThrow('other options');
});
