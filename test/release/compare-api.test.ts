/** Edits the first release's declarations, to show what the comparison refuses and what it lets pass. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compareApi, type Declarations } from './compare-api.ts';

const RELEASED: Declarations = JSON.parse(readFileSync('test/release/0.1.0/declarations.json', 'utf8'));

const mapFiles = (change: (path: string, text: string) => [string, string]): Declarations => ({
  ...RELEASED,
  files: Object.fromEntries(Object.entries(RELEASED.files).map(([path, text]) => change(path, text))),
});

/** `text` is replaced where it first follows `after`, in the one file that has both. */
function edited(after: string, text: string, replacement: string): Declarations {
  let edits = 0;
  const declarations = mapFiles((path, printed) => {
    const source = printed.replaceAll('"', "'");
    const at = source.includes(after) ? source.indexOf(text, source.indexOf(after)) : -1;
    if (at < 0) return [path, source];
    edits++;
    return [path, source.slice(0, at) + replacement + source.slice(at + text.length)];
  });
  expect(edits).toBe(1);
  return declarations;
}

// prettier-ignore
test.each([
  ['a removed export', 'export { Random }', 'Random', '', /^Random: is gone from hantei$/],
  ['a renamed export', 'export { World }', 'World', 'World as Run', /^World: is gone/],
  ['a removed type', 'export type { Snapshot }', 'Snapshot', '', /^Snapshot: is gone/],
  ['a renamed method', 'class World ', 'fork(', 'clone(', /^World.fork: is gone/],
  ['a method made private', 'class Entity ', 'vanish()', 'private vanish()', /^Entity.vanish: is gone/],
  ['a removed static method', 'class Rect ', 'fromCenter', 'around', /^Rect.fromCenter: is gone/],
  ['a removed setter', 'class World ', 'set score(value: number);', '', /^World.score: can no longer be set/],
  ['a removed optional field', 'interface WorldOptions ', 'readonly seed?: number;', '', /seed: is gone/],
  ['a removed field deep in a game', 'interface Timbre ', 'detune', 'spread', /detune: is gone/],
  ['a removed field of a step', 'type Step ', 'readonly race?: boolean;', '', /race: is gone/],
  ['a removed step', 'type Step ', "'home'", "'seek'", /lost .*home/],
  ['a removed choice', 'interface Kind ', " | 'bounce'", '', /edge: lost "bounce"/],
  ['a removed result', 'type Verdict ', " | 'unknown'", '', /lost "unknown"/],
  ['a removed overload', 'function wait(', 'function wait(ticks: Amount)', 'function rest(ticks: Amount)', /^wait\(\)/],
  ['a removed parameter', 'function seconds(', ', tickRate?: number', '', /^seconds\(\): has fewer parameters/],
  ['a narrowed parameter', 'function addScore(', 'Amount', 'number', /^addScore\(\) argument 1: lost Value/],
  ["a method's narrowed parameter", 'class World ', 'name: string): number', "name: 'a'): number", /^World.get\(\) argument 1/],
  ["a constructor's narrowed parameter", 'class Random ', 'seed: number', 'seed: 1', /^new Random\(\) argument 1/],
  ['a narrowed rest parameter', 'function parallel(', 'Script[]', 'Action[]', /^parallel\(\) argument 1/],
  ['a parameter that needs a subclass', 'function waitUntil(', 'Value', 'Variable', /^waitUntil\(\) argument 1: no longer takes Value/],
  ['a parameter that is no longer optional', 'class World ', 'input?:', 'input:', /^World.step\(\): needs more arguments/],
  ['a new required parameter', 'function sinDeg(', ')', ', exact: boolean)', /^sinDeg\(\): needs more arguments/],
  ['a list that must be writable', 'interface Definition ', 'readonly Stage[]', 'Stage[]', /stages: no longer takes/],
  ['a longer tuple', 'type Pair ', 'number\n]', 'number, number]', /no longer takes Pair/],
  ['a widened result', 'class World ', 'hash(): string', 'hash(): string | null', /^World.hash\(\) result: may now be null/],
  ['a result of any type', 'class World ', 'hash(): string', 'hash(): any', /may now be any/],
  ['a widened promise', 'function loadGame(', 'Promise<Game>', 'Promise<Game | undefined>', /may now be undefined/],
  ['a new outcome', 'type Outcome ', "'over'", "'over' | 'waiting'", /may now be "waiting"/],
  ["a second form of a game's field", 'interface Definition ', 'field: Pair', 'field: Pair | { width: number }', /field: may now be/],
  ['a result that may lack a field', 'interface GameEvent ', 'value:', 'value?:', /^GameEvent.value: may now be undefined/],
  ['a result that fits fewer places', 'function cue(', 'Action & StageAction', 'Action', /^cue\(\) result/],
  ["a callback's widened argument", 'interface MountOptions ', '(world: World)', '(world?: World)', /onTick\(\) argument 1: may now be undefined/],
  ["a callback's narrowed result", 'interface Hooks ', '=> boolean', '=> true', /hitTests.* result: lost false/],
  ['a new required option', 'interface WorldOptions ', '{', '{ readonly players: number;', /players: is now required/],
  ['an option that is now required', 'interface Laser ', 'warning?:', 'warning:', /^Laser.warning: is now required/],
  ['a new required field in a replay', 'interface RunResult ', '{', '{ readonly continues: number;', /continues: is now required/],
  ['a new required method that users write', 'interface Clock ', '{', '{ sleep(): void;', /^Clock.sleep: is now required/],
  ['a new required field in a generic type', 'interface PatternSpec<', '{', '{ readonly title: string;', /title: is now required/],
])('%s is refused', (_, after, text, replacement, complaint) => {
  expect(compareApi(RELEASED, edited(after, text, replacement))).toContainEqual(expect.stringMatching(complaint));
});

test('a removed module is refused', () => {
  const { 'hantei/node': _, ...modules } = RELEASED.modules;
  expect(compareApi(RELEASED, { ...RELEASED, modules })).toEqual(['loadGame: is gone from hantei/node']);
});

// prettier-ignore
test.each([
  ['a new export', 'export { World }', 'World', 'World, World as Run'],
  ['a new option', 'interface WorldOptions ', '{', '{ readonly players?: number;'],
  ["a new choice in a game's data", 'interface Kind ', "'bounce'", "'bounce' | 'stick'"],
  ['a new step', 'type Step ', 'MoveStep |', "MoveStep | { readonly op: 'say'; readonly text: string } |"],
  ['a new event', 'type EventType ', "'cue'", "'cue' | 'continue'"],
  ['a new method', 'class World ', 'fork(', 'rewind(): void; fork('],
  ['a new method of a class with nothing private', 'class Rect ', 'clone(', 'area(): number; clone('],
  ['a new field of a result', 'interface Verification ', '{', '{ readonly continues: number;'],
  ['a new member of what only the engine makes', 'interface Layer ', '{', '{ readonly age: Int32Array;'],
  ['a new optional parameter', 'function sinDeg(', ')', ', exact?: boolean)'],
  ['a new argument for a callback', 'interface MountOptions ', '(world: World)', '(world: World, tick: number)'],
  ['a new overload', 'function sinDeg(', 'function', 'function sinDeg(all: number[]): number[]; export declare function'],
  ['a widened parameter', 'class World ', 'input?: Input', 'input?: Input | readonly Input[]'],
  ['a result where there was none', 'class Entity ', 'destroy(): void', 'destroy(): boolean'],
  ['a narrowed result', 'class World ', 'find(id: number): Entity | null', 'find(id: number): Entity'],
  ['a change to what is hidden', 'interface Action ', '(lowering: Lowering)', '(depth: number)'],
])('%s passes', (_, after, text, replacement) => {
  expect(compareApi(RELEASED, edited(after, text, replacement))).toEqual([]);
});

test('moving declarations to other files passes', () => {
  const move = (text: string) => text.replaceAll('sim/', 'core/').replaceAll('/definition.', '/data.');
  expect(
    compareApi(
      RELEASED,
      mapFiles((path, text) => [move(path), move(text)]),
    ),
  ).toEqual([]);
});
