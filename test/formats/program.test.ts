import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import * as h from 'hantei';
import { programSchema, readProgram } from '../../src/formats/program.ts';
import { readGame } from '../../src/formats/read-game.ts';
import { unsourced, watch } from '../support/shots.ts';

const read = (yaml: string) => readProgram(parse(yaml), () => 'f');
const lowered = (script: h.Script) => unsourced(h.arena(script).stages![0].placed![0].run);
const gameWith = (steps: string) => {
  const head =
    'field: [512, 512]\nstage: [{tick: 0, kind: gun, x: 256, y: 128}]\nkinds:\n  orb: {faction: enemy-shot, size: [4, 4]}';
  const text = `${head}\n  gun:\n    faction: enemy\n    size: [9, 9]\n    run:\n${steps.replace(/^/gm, '      ')}`;
  return readGame(new TextEncoder().encode(text), 'g.yaml');
};

describe('a step in a game file', () => {
  const timing = { over: 9, ease: 'in' } as const;

  it.each<[string, h.Script]>([
    [
      '{fire: orb, direction: "aim + 5", speed: "random(1, 3)"}',
      h.fire('orb', { direction: h.aim(5), speed: h.random(1, 3) }),
    ],
    ['{fire: orb, ways: 3, arc: 40, stack: 2, at: [1, y]}', h.fan(3, 'orb', { arc: 40, stack: 2, at: [1, h.my.y] })],
    [
      '{fire: orb, offset: [1, 2], distance: 3, attached: true, tag: t, run: vanish}',
      h.fire('orb', { offset: [1, 2], distance: 3, attached: true, tag: 't', run: h.vanish() }),
    ],
    ['[wait: 3, [waitUntil: y > 9]]', [h.wait(3), h.waitUntil(h.my.y.above(9))]],
    ['{repeat: "byRank(2, 6)", run: {forever: {wait: 1}}}', h.repeat(h.byRank(2, 6), h.forever(h.wait(1)))],
    ['{every: 5, times: 2, run: [destroy]}', h.every(5, h.destroy(), { times: 2 })],
    ['{when: focus, then: [addScore: 1], otherwise: [setRank: 0]}', h.when(h.now.focus, h.addScore(1), h.setRank(0))],
    ['set: {self.heat: self.heat + 1}', h.variable('heat').add(1)],
    ['[parallel: [{wait: 1}, [cue: a]], race: [[], []]]', [h.parallel(h.wait(1), h.cue('a')), h.race([], [])]],
    ['[{start: [], name: a}, stop: a]', [h.start([], { name: 'a' }), h.stop('a')]],
    ['{tell: t, replace: true, run: {become: orb}}', h.tell('t', h.become('orb'), { replace: true })],
    [
      '[{speed: 1, over: 9, ease: in}, accelerate: 2, curve: 3, turn: 4]',
      [h.speed(1, timing), h.accelerate(2), h.curve(3), h.turn(4)],
    ],
    ['[face: aim, {face: 5, over: 9, ease: in}]', [h.face(h.aim()), h.face(5, timing)]],
    ['[{change: spin, to: 1}, {home: 2, over: 3}]', [h.change('spin', 1), h.home(2, { over: 3 })]],
    [
      '[moveTo: [1, 2], {moveBy: [3, 4], over: 9, via: [[5, 6]]}]',
      [h.moveTo(1, 2), h.moveBy(3, 4, { over: 9, via: [[5, 6]] })],
    ],
    [
      '[cancelShots, {cancelShots: true, radius: 9, score: 1}]',
      [h.cancelShots(), h.cancelShots({ radius: 9, score: 1 })],
    ],
    ['{hook: a, args: [1, x]}', h.hook('a', () => {})(1, h.my.x)],
    ['{call: a, args: {n: age}}', h.pattern({ name: 'a', params: { n: 0 }, run: [] })({ n: h.my.age })],
    ['{op: wait, ticks: 4}', h.wait(4)],
  ])('%s fits the schema, and gives the same data as its builder', (yaml, script) => {
    expect(programSchema.safeParse(parse(yaml)).success).toBe(true);
    expect(unsourced(read(yaml))).toEqual(lowered(script));
  });

  it('sees the locals before it in its own list and in the lists around it', () => {
    const game = gameWith(`- remember: {base: 10}
- [remember: {base: 99}]
- every: 3
  times: 2
  index: pass
  run:
    - set: {base: base + 10}
    - {fire: orb, ways: 2, index: way, run: {speed: base + pass + way / 2}}
    - wait: 1`);
    expect(watch(game, 9).shots.map(({ speed }) => speed)).toEqual([20, 20.5, 31, 31.5]);
  });

  it('gives its line to the shots that it fires', () => {
    expect(watch(gameWith('- wait: 1\n- fire: orb'), 5).world.objects('enemy-shot')[0].source).toBe('g.yaml:10');
  });

  it.each([
    ['- wait: 1\n- fier: orb\n  speed: 2', 'g.yaml:10: unknown step "fier"; did you mean "fire"?'],
    ['- fire: orb\n  way: 2', 'g.yaml:10: "fire" has an unknown field "way"; did you mean "ways"?'],
    ['- fire: orb\n  wait: 2', 'g.yaml:10: "fire" and "wait" are two steps'],
    [
      '- fire: orb\n  speed: 2 +',
      'g.yaml:10: in the expression "2 +": expected a number, a name or "(" but found the end',
    ],
    ['- wait: .nan', 'g.yaml:9: "wait" cannot be NaN'],
    ['- moveTo: [1]', 'g.yaml:9: "moveTo" cannot be [1]'],
    ['- change: spin', 'g.yaml:9: "change" needs "to"'],
    ['- every: 5', 'g.yaml:9: "every" needs "run"'],
    ['- set: {x: 1}', 'g.yaml:9: "x" cannot be set'],
    ['- {repeat: 2, index: i, run: []}\n- wait: i', 'g.yaml:10: in the expression "i": unknown variable "i"'],
    ['- wait 30', 'g.yaml:9: expected a step, such as "wait: 30", but found "wait 30"'],
  ])('%j is refused with its line and cause', (steps, words) => {
    expect(() => gameWith(steps)).toThrow(words);
  });

  it('may not nest past 256', () => {
    const nested = (depth: number): unknown => (depth === 1 ? 'vanish' : { start: nested(depth - 1) });
    expect(() => h.validate(h.arena(readProgram(nested(256), () => 'f')))).not.toThrow();
    expect(() => readProgram(nested(257), () => 'f')).toThrow('f: steps are nested more than 256 deep');
  });

  it('any value gives a program or an error with its place', () => {
    const key = fc.constantFrom(
      ...'fire wait repeat every run then when set remember race moveTo via over args call __proto__'.split(' '),
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, true, 1, NaN, 'x', 'vanish', '1 +'),
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(key, tie('value'), { maxKeys: 2 }),
      ),
    }));
    const property = fc.property(value, (written) => {
      try {
        return Array.isArray(readProgram(written, () => 'f'));
      } catch (error) {
        return error instanceof h.HanteiError && error.source === 'f';
      }
    });
    fc.assert(property, { seed: 7, numRuns: 5000 });
  });
});
