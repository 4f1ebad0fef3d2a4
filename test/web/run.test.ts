import { describe, expect, test, vi } from 'vitest';
import { replayWorld } from '../../src/formats/replay/playback.ts';
import { AFTERMATH_SECONDS } from '../../src/formats/replay/replay.ts';
import type { Game } from '../../src/script/game.ts';
import type { WorldOptions } from '../../src/sim/definition/game.ts';
import { Button } from '../../src/sim/definition/input.ts';
import { ObjectLimit } from '../../src/web/run/object-limit.ts';
import { Run } from '../../src/web/run/run.ts';

/** The ship fires one slow bolt and is rammed at once. The bolt reaches its target about half a second later. */
const GAME: Game = {
  field: [200, 200],
  tickRate: 60,
  player: {
    kind: 'ship',
    x: 100,
    y: 180,
    weapons: [
      {
        run: [
          { op: 'fire', kind: 'bolt', speed: 4 },
          { op: 'wait', ticks: 1000 },
        ],
      },
    ],
  },
  kinds: {
    ship: { faction: 'player', size: [4, 4], life: 1 },
    bolt: { faction: 'player-shot', size: [2, 2] },
    rammer: { faction: 'enemy', size: [4, 4], life: 100, speed: 0 },
    target: { faction: 'enemy', size: [20, 20], life: 1, speed: 0, score: 500 },
  },
  stages: [
    {
      commands: [
        { tick: 0, kind: 'target', x: 100, y: 20 },
        { tick: 10, kind: 'rammer', x: 100, y: 180 },
      ],
    },
  ],
};

function start(options: WorldOptions = { seed: 1 }) {
  const listener = { readInput: vi.fn(() => Button.fire), onTick: vi.fn(), onFinish: vi.fn(), onError: vi.fn() };
  const run = new Run(GAME, options, new ObjectLimit('canvas'), listener);
  const tickUntil = (done: () => boolean) => {
    for (let i = 0; i < 1000 && !done(); i++) run.tick();
    expect(done()).toBe(true);
  };
  return { run, listener, tickUntil };
}

test('a run keeps the seed that it is given, and otherwise draws one', () => {
  const random = vi.spyOn(Math, 'random').mockReturnValue(0.5);
  const seeds = [start({ seed: 0 }), start({})].map(({ run }) => run.replay().options.seed);
  random.mockRestore();
  expect(seeds).toEqual([0, 2 ** 31]);
});

test('a run that is still being played cannot be finished', () => {
  const { run, listener } = start();
  run.tick();
  run.finish();
  expect([run.finished, run.world.tick, listener.onFinish.mock.calls]).toEqual([false, 1, []]);
});

describe('after the ship is lost', () => {
  test('points count for a few seconds more, and the run is then reported once', () => {
    const { run, listener, tickUntil } = start();
    tickUntil(() => run.ended);
    expect([run.score, run.finished]).toEqual([0, false]);
    tickUntil(() => run.finished);
    expect([run.score, run.secondsSinceEnd]).toEqual([500, AFTERMATH_SECONDS]);

    const recorded = run.world.tick;
    run.tick();
    run.finish();
    expect(run.replay().inputs).toHaveLength(recorded);
    expect(listener.onFinish.mock.calls).toEqual([[run.replay()]]);
  });

  test('leaving early runs the last seconds unseen, and gives the replay that waiting would', () => {
    const [waited, left] = [start(), start()];
    waited.tickUntil(() => waited.run.finished);
    left.tickUntil(() => left.run.ended);
    const seen = left.run.world.tick;
    left.run.finish();
    expect(left.listener.onTick).toHaveBeenCalledTimes(seen);
    expect(left.run.replay()).toEqual(waited.run.replay());

    const replay = left.run.replay();
    const world = replayWorld(replay, GAME);
    for (const input of Array.from(replay.inputs)) world.step(input);
    expect(world.hash()).toBe(waited.run.world.hash());
  });

  test('an error in the unseen seconds is reported and not thrown, and no replay is given', () => {
    const { run, listener, tickUntil } = start();
    tickUntil(() => run.ended);
    const error = new Error('broken');
    listener.readInput.mockImplementation(() => {
      throw error;
    });
    run.finish();
    run.finish();
    expect(listener.onError.mock.calls).toEqual([[error]]);
    expect([run.finished, listener.onFinish.mock.calls]).toEqual([false, []]);
  });
});
