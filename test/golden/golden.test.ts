import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readGame, readInputs, readReplay, readStage } from '../../src/formats/index.ts';
import { Button, World } from '../../src/index.ts';
import { GOLDEN } from './files.ts';
import { play } from './play.ts';

const sample = (name: string) => [readFileSync(new URL(`../formats/fixtures/${name}`, import.meta.url)), name] as const;

it('has golden replays of trigonometry, scripts and contacts', () => {
  const names = ['trigonometry', 'scripts', 'contacts', 'bulletml', 'hooks', 'classic', 'kasuri'].map(
    (name) => `${name}.replay`,
  );
  expect(GOLDEN.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

it.each(GOLDEN)('$name plays to its stored hashes with the $kernel kernel', ({ name, bytes, kernel, expected }) => {
  expect(play(name, bytes, kernel)).toEqual(expected);
});

it.each(['struck-bonus', 'far-laser'])(
  '%s.replay names version 2 of the rules, and scores otherwise by version 1',
  (name) => {
    const replay = readReplay(readFileSync(new URL(`${name}.replay`, import.meta.url)), name);
    expect(replay.rules).toBe(2);
    const world = new World(replay.data, { ...replay.options, rules: 1 });
    for (const input of replay.inputs) world.step(input);
    expect(world.score).not.toBe(replay.result.score);
  },
);

it('the stored game file still opens and plays', () => {
  const world = new World(readGame(...sample('game.yaml')));
  while (world.tick < 61) world.step();
  expect(world.objects('enemy').map(({ kind, x, y }) => [kind, x, y])).toEqual([
    ['drone', 120, 60],
    ['drone', 170, 10],
    ['drone', 80, 0],
  ]);
  expect(world.fired).toBeGreaterThan(0);
});

it('the stored stage table still opens', () => {
  expect(readStage(...sample('stage.csv'))).toMatchObject([
    { tick: 10, kind: 'drone', x: 224, y: 0, params: {} },
    { tick: 40, kind: 'drone', x: 96.5, y: -16, params: { vy: 1.5, Note: 'left; late' } },
  ]);
});

it('the stored input file still opens', () => {
  const { left, right, fire, focus } = Button;
  expect([0, 30, 60, 120].map(readInputs(...sample('input.txt')))).toEqual([
    fire,
    left | fire,
    right | fire | focus,
    0,
  ]);
});
