import fc from 'fast-check';
import { Button, World, type Definition } from 'hantei';
import { expect, test } from 'vitest';
import { tracePaths } from '../../src/studio/run/paths.ts';
import { pick } from '../../src/studio/run/pick.ts';
import { fitOptions } from '../../src/studio/settings.ts';
import { fight, flown, phase } from './games.ts';

const GAME = fight([phase('one', { timeout: 100 }), phase('two', { timeout: 200 })]);
const noDeadline = () => false;

test('any mix of seeking, flying, looking ahead and tracing leaves the world and log of a straight run', () => {
  const move = fc.record({
    to: fc.nat(420),
    input: fc.nat(63),
    ticks: fc.nat(40),
    invincible: fc.boolean(),
    lookAhead: fc.nat(200),
    trace: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(move, { minLength: 1, maxLength: 6 }), (moves) => {
      const run = flown(GAME, 0);
      for (const { to, input, ticks, invincible, lookAhead, trace } of moves) {
        run.seek(to);
        for (let i = 0; i < ticks; i++) {
          run.record({ input, invincible });
          run.advance();
        }
        let left = lookAhead;
        run.lookAhead(() => left-- <= 0);
        if (trace) tracePaths(run, undefined, true);
      }
      const straight = new World(GAME);
      const bullets = [];
      while (straight.tick < run.log.length) {
        if (straight.tick === run.world.tick) expect(run.world.hash()).toBe(straight.hash());
        straight.invincible = run.track.at(straight.tick).invincible;
        straight.step(run.track.at(straight.tick).input);
        bullets.push(straight.bullets);
      }
      expect(run.log.bullets).toEqual(bullets);
      expect(run.log.marks.filter(({ type }) => type === 'hit')).toHaveLength(straight.status.hits);
      run.seek(straight.tick);
      expect(run.world.hash()).toBe(straight.hash());
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('looking ahead finds the commands, phases and end of a run that has not been played yet', () => {
  const run = flown(GAME, 0);
  run.lookAhead(noDeadline);
  expect(run.world.tick).toBe(0);
  expect(run.log.marks.filter(({ type }) => type !== 'touch')).toEqual([
    { tick: 1, type: 'stage', label: 'Stage 1' },
    { tick: 51, type: 'spawn', label: 'spawn boss', source: 'stage.csv:2' },
    { tick: 351, type: 'end', label: 'Cleared' },
  ]);
  expect(run.log.spans.map(({ name, from, to }) => [name, from, to])).toEqual([
    ['one', 51, 150],
    ['two', 151, 350],
  ]);
});

test('looking ahead stops in a game that never ends, but not before a late command', () => {
  const run = flown(fight([phase('one')], { arrival: 5000 }), 0);
  run.lookAhead(noDeadline);
  expect(run.log.length).toBeGreaterThan(5000);
  expect(run.log.length).toBeLessThan(10_000);
});

test('an invincible ship gets a mark where a mortal one is first hit', () => {
  const first = (invincible: boolean, type: string) =>
    flown(GAME, 140, () => 0, invincible).log.marks.find((mark) => mark.type === type);
  expect(first(true, 'hit')).toBeUndefined();
  expect(first(true, 'touch')).toMatchObject({ tick: first(false, 'hit')!.tick, label: 'would be hit by orb' });
});

test.each([{ laser: { length: 300, width: 4, warning: 20 } }, { trail: { ticks: 30, width: 4 }, speed: 5 }])(
  'a slanting %j marks the ship only if it crosses it',
  (shape) => {
    const touches = (direction: number) => {
      const commands = [{ tick: 0, kind: 'beam', x: 200, y: 80, params: { direction } }];
      const game: Definition = {
        ...GAME,
        kinds: { ...GAME.kinds, beam: { faction: 'enemy-shot', ...shape } },
        stages: [{ commands }],
      };
      return flown(game, 60).log.marks.some(({ type }) => type === 'touch');
    };
    expect([225, 215, 135].map(touches)).toEqual([true, false, false]);
  },
);

test('taking over drops the later inputs only once the new ones differ', () => {
  const run = flown(GAME, 100, () => Button.left);
  run.seek(40);
  run.record({ input: Button.left, invincible: true });
  expect(run.track.inputs).toHaveLength(100);
  run.record({ input: Button.right, invincible: true });
  expect(run.track.inputs).toHaveLength(41);
});

test('a path runs through the places where its object was and will be', () => {
  const run = flown(GAME, 70);
  const orb = run.world.objects('enemy-shot')[0];
  const [{ points }] = tracePaths(run, orb.id, false);
  expect([points[0] < 70, points.at(-3)! > 70]).toEqual([true, true]);
  for (let i = 0; i < points.length; i += 3) {
    run.seek(points[i]);
    expect([orb.x, orb.y]).toEqual(points.slice(i + 1, i + 3));
  }
});

test('a click finds a shot in front of a boss, the boss beside it, a warning laser, and nothing far from all', () => {
  const game: Definition = {
    ...GAME,
    kinds: { ...GAME.kinds, beam: { faction: 'enemy-shot', laser: { length: 100, width: 4, warning: 60 } } },
  };
  const world = new World(game);
  world.spawn('boss', 100, 40);
  world.spawn('orb', 110, 44);
  world.spawn('beam', 200, 100, { direction: 90 });
  const kindAt = (x: number, y: number) => pick(world, x, y, 5)?.kind;
  expect([kindAt(111, 44), kindAt(85, 35), kindAt(280, 103), kindAt(280, 120)]).toEqual([
    'orb',
    'boss',
    'beam',
    undefined,
  ]);
});

test('options that an edit has taken away are dropped', () => {
  expect(fitOptions({ seed: 7, difficulty: 'hard', stage: 2, phase: 'three' }, GAME)).toEqual({
    seed: 7,
    singleStage: false,
  });
  expect(fitOptions({ stage: 0, phase: 'two' }, GAME)).toEqual({ stage: 0, phase: 'two', singleStage: true });
});
