import { expect, test } from 'vitest';
import { TriggerTable } from '../../src/look/trigger-table.ts';
import type { GameEvent } from '../../src/sim/definition/events.ts';
import type { KindInfo } from '../../src/sim/definition/views.ts';

const kinds = [
  { name: 'fairy', faction: 'enemy' },
  { name: 'moth', faction: 'enemy' },
  { name: 'ship', faction: 'player' },
  { name: 'orb', faction: 'enemy-shot' },
] as KindInfo[];

function chosen(tables: string[][], type: string, kind: string, name = '') {
  const keyed = tables.map((triggers) => Object.fromEntries(triggers.map((trigger) => [trigger, trigger])));
  return new TriggerTable(keyed, kinds).find({ type, kind, name } as GameEvent);
}

test('a kind wins over its faction, and a faction over the plain type', () => {
  const own = ['destroy', 'destroy:enemy', 'destroy:moth'];
  expect(['moth', 'fairy', 'ship'].map((kind) => chosen([own], 'destroy', kind))).toEqual(own.reverse());
});

test("anything that fits in the game's own look wins over a narrower default", () => {
  expect(chosen([['destroy'], ['destroy:enemy']], 'destroy', 'moth')).toBe('destroy');
});

test('plain hit and destroy leave out shots', () => {
  expect(chosen([['destroy']], 'destroy', 'orb')).toBeUndefined();
  expect(chosen([['destroy:orb']], 'destroy', 'orb')).toBe('destroy:orb');
});

test("a cue is found by its name, but a hit never by its attacker's", () => {
  expect(chosen([['cue', 'cue:a:b']], 'cue', 'moth', 'a:b')).toBe('cue:a:b');
  expect(chosen([['hit:moth']], 'hit', 'ship', 'moth')).toBeUndefined();
});
