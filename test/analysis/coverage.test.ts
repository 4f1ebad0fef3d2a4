import { expect, test } from 'vitest';
import { checkGame, type CheckOptions } from '../../src/analysis/index.ts';
import { bullet, circle, defineGame, enemy, moveTo, phase, ring, ship, spawn, vanish, wait } from '../../src/index.ts';
import { collectWarnings } from '../../src/sim/base/warnings.ts';
import type { Definition } from '../../src/sim/hooks.ts';
import { useStepClock } from '../support/step-clock.ts';

useStepClock();

const player = { kind: ship({ size: [8, 8], hit: circle(2) }), x: 100, y: 180 };

const moth = enemy({
  name: 'moth',
  size: [20, 20],
  phases: [
    phase({ name: 'entry', life: 9, timeout: 90, run: moveTo(100, 50, { over: 60 }) }),
    phase({ name: 'rest', life: 9, timeout: 90, run: wait(1) }),
  ],
});
const fight = defineGame({ field: [200, 200], player, stages: [{ commands: [wait(30), spawn(moth, 100, -15)] }] });

const check = (game: Definition, options?: CheckOptions) => collectWarnings(() => checkGame(game, options));

test('a route that meets the boss and clears the game has nothing to add', () => {
  expect(check(fight)).toMatchObject({
    result: { cleared: true, missedBosses: [], budgetRanOut: false },
    warnings: [],
  });
});

test('a boss that stays outside the field when its phase is played alone is missed, with a warning', () => {
  const { result, warnings } = check(fight, { phase: 'rest' });
  expect(result.missedBosses).toEqual(['moth']);
  expect(warnings).toMatchObject([{ reason: expect.stringMatching(/"moth" stays outside.*"rest"/) }]);
});

test('a boss that the given ticks do not reach is missed, without a warning', () => {
  for (const ticks of [10, 32])
    expect(check(fight, { ticks })).toMatchObject({ result: { cleared: false, missedBosses: ['moth'] }, warnings: [] });
});

test("bullets that split for ever end the check at the game's limit, though the ship is hit before that", () => {
  const cell = bullet({ name: 'cell', hit: circle(4), run: [wait(20), ring(3, 'cell', { speed: 0.001 }), vanish()] });
  const flood = bullet({ hit: circle(300) });
  const source = enemy({ size: [8, 8], run: [ring(3, cell, { speed: 0.001 }), wait(170), ring(1, flood)] });
  const stages = [{ commands: spawn(source, 100, 20) }];
  const game = defineGame({ field: [200, 200], player, limits: { bullets: 60_000 }, stages });
  expect(() => checkGame(game, { budget: 100 })).toThrow(/limit of 60000 bullets/);
});
