import { expect, test } from 'vitest';
import { cues, only, play, worldOf } from './setup.ts';

const say = (tick, name) => ({ tick, command: 'cue', params: { name } });

test('commands run in tick order, and in written order within a tick', () => {
  const commands = [say(5, 'c'), say(0, 'a'), say(5, 'd'), say(2, 'b'), say(5, 'e')];
  expect(cues(play(worldOf({ commands }), 6))).toEqual(['0 a', '2 b', '5 c', '5 d', '5 e']);
});

test('code 1 spawns enemy1 at the unsigned halves of its argument', () => {
  const kinds = { enemy1: { faction: 'enemy', size: [8, 8] } };
  const world = worldOf({ kinds, commands: [[1, 1, 0x01a00020], [1, 1, 0xffff8000]] }); // prettier-ignore
  expect(only(play(world, 2), 'spawn')).toMatchObject([
    { tick: 1, kind: 'enemy1', x: 416, y: 32 },
    { x: 65535, y: 32768 },
  ]);
});

test('a game can register commands and codes of its own', () => {
  const pair = (world, { x, y }) => [-10, 10].forEach((dx) => world.spawn('orb', x + dx, y));
  const commands = [{ tick: 0, command: 'pair', x: 50, y: 5 }, [1, 7, 0x00640000]];
  const world = worldOf({ commands, codes: { 7: { command: 'pair' } }, hooks: { commands: { pair } } });
  expect(only(play(world, 2), 'spawn').map(({ x }) => x)).toEqual([40, 60, 90, 110]);
});

test("a spawn's parameters set its motion, life, state and pattern, and hooks can read the rest", () => {
  const params = { speed: 3, direction: 90, life: 7, mood: 2, pattern: 'cheer', by: 5, note: 'left' };
  const patterns = {
    cheer: { params: { by: 1 }, run: [{ op: 'score', points: ['*', ['local', 'by'], ['self', 'mood']] }] },
  };
  const world = worldOf({
    patterns,
    kinds: { wall: { state: { mood: 0 } } },
    commands: [{ tick: 0, kind: 'wall', x: 9, y: 9, params }],
  });
  play(world, 2);
  const [wall] = world.objects('enemy');
  expect([wall.x, wall.y, wall.life, wall.params.note, world.score]).toEqual([12, 9, 7, 'left', 10]);
});

test("wait-clear holds the stage's clock until no enemy is left", () => {
  const world = worldOf({
    commands: [{ tick: 0, kind: 'wall' }, { tick: 2, command: 'wait-clear' }, say(2, 'now'), say(5, 'later')],
  });
  expect(cues(play(world, 50))).toEqual([]);
  world.objects('enemy')[0].destroy();
  expect(cues(play(world, 9))).toEqual(['50 now', '53 later']);
});

test('a stage is cleared when nothing hostile is left, and the next follows after a rest', () => {
  const orb = { tick: 0, kind: 'orb', x: 9, y: 0, params: { vy: -10 } };
  const stages = [
    { name: 'one', commands: [orb], bonus: 100, rest: 10 },
    { name: 'two', commands: [say(3, 'hi')] },
  ];
  const world = worldOf({ stages });
  const story = play(world, 40).map(({ tick, type, name }) => `${tick} ${type} ${name}`.trim());
  expect(story).toEqual([
    '0 stage one',
    '0 spawn',
    '4 stage-clear one',
    '15 stage two',
    '18 cue hi',
    '18 stage-clear two',
    '18 cleared',
  ]);
  expect([world.outcome, world.score]).toEqual(['cleared', 100]);

  const practice = worldOf({ stages }, { singleStage: true });
  expect(only(play(practice, 40), 'stage')).toHaveLength(1);
  expect(practice.outcome).toBe('cleared');
  expect(cues(play(worldOf({ stages }, { stage: 1 }), 9))).toEqual(['3 hi']);
});

test('the stage goes on after the ship is lost, but is not cleared', () => {
  const world = worldOf({
    kinds: { orb: { damage: 3 } },
    commands: [{ tick: 0, kind: 'orb', x: 256, y: 448 }, say(9, 'still')],
  });
  expect(cues(play(world, 20))).toEqual(['9 still']);
  expect([world.outcome, world.player, world.tick]).toEqual(['over', null, 20]);
});

test('placed objects already move in the first tick', () => {
  const world = worldOf({ stages: [{ commands: [], placed: [{ kind: 'wall', x: 9, y: 9, params: { vx: 1 } }] }] });
  play(world, 1);
  expect(world.objects('enemy')[0].x).toBe(10);
});

test('a difficulty sets the rank, and normal is the default', () => {
  const difficulties = [
    { name: 'easy', rank: 0.1 },
    { name: 'normal', rank: 0.4 },
  ];
  expect([{}, { difficulty: 'easy' }, { rank: 1 }].map((options) => worldOf({ difficulties }, options).rank)).toEqual([
    0.4, 0.1, 1,
  ]);
  expect(() => worldOf({ difficulties }, { difficulty: 'esay' })).toThrow(/did you mean "easy"/);
});
