import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arena, HanteiError, validate } from 'hantei';
import { bulletMLDialect } from '../../src/formats/bulletml/xml.ts';
import { gameDialect } from '../../src/formats/expression-names.ts';
import { parseExpression } from '../../src/formats/expression.ts';
import type { Expression } from '../../src/sim/definition/program.ts';
import { watch } from '../support/shots.ts';

const game = (text: string, ...locals: string[]) =>
  parseExpression(text, gameDialect({ names: new Set(locals) }), 'f:3');
const bulletML = (text: string) => parseExpression(text, bulletMLDialect, 'f:3');
const scoring = (value: Expression) =>
  arena(
    [
      { op: 'let', name: '$1', value: 1 },
      { op: 'set', scope: 'game', name: 'out', value },
    ],
    { state: { out: 0 } },
  );
const evaluate = (value: Expression) => watch(scoring(value), 1, { rank: 0.25, fixedRandom: 0.75 }).world.get('out');

describe("a game file's expressions", () => {
  it.each([
    ['1 + 2 * 3 - 4 / 8', 6.5],
    ['10 - 3 - 2', 5],
    ['-(-3) + +2 + 1e1', 15],
    ['-7 % 3', 2],
    ['aim + random(-4, 4)', 182],
    ['byRank(1, 9) + byDifficulty(10, 20) + random()', 13.75],
    ['not 1 > 2 and x == 256 or 0', 1],
    ['if(y >= 200, 1 / 0, max(2, sin(90)))', 2],
  ])('%s is %d', (text, value) => {
    expect(evaluate(game(text))).toBe(value);
  });

  it('a local hides a reading, and other variables name their scope', () => {
    expect(game('speed + self.heat', 'speed')).toEqual(['+', ['local', 'speed'], ['self', 'heat']]);
  });

  it.each([
    ['aimm + 1', 'f:3: in the expression "aimm + 1": unknown variable "aimm"; did you mean "aim"?'],
    ['sine(1)', 'unknown function "sine"; did you mean "sin"?'],
    ['constructor(1)', 'unknown function "constructor"'],
    ['aim()', 'write it without brackets'],
    ['min(1)', '"min" takes 2 arguments, not 1'],
    ['(1 + 2', 'expected ")" but found the end'],
    ['1 2', 'expected an operator but found "2"'],
    ['', 'found the end'],
    ['1e999', '"1e999" is too large to count as finite'],
    ['random(random, 2)', 'cannot be random'],
    [`${'('.repeat(257)}1${')'.repeat(257)}`, 'nested more than 256 deep'],
    [`${'-'.repeat(100_000)}1`, 'nested more than 256 deep'],
    [`x${'+x'.repeat(100_000)}`, 'nested more than 256 deep'],
    [`${'byRank('.repeat(60)}x${', 1)'.repeat(60)}`, 'more than 10000 operations'],
  ])('fault %# is told with its cause', (text, words) => {
    expect(() => game(text)).toThrow(words);
  });

  it('a constant sum may be of any length', () => {
    expect(game(`1${'+1'.repeat(100_000)}`)).toBe(100_001);
  });
});

describe("BulletML's expressions", () => {
  it.each([
    ['.5 + 5. * \n 2', 10.5],
    ['2*-3', -6],
    ['7/2/2', 1.75],
    ['$rank*4-$rand', 0.25],
    ['-(-3)', -3],
    ['---$rank', -0.25],
    ['-(-3*2)', 6],
    ['-(0-3)', 3],
  ])('%j is %d', (text, value) => {
    expect(evaluate(bulletML(text))).toBe(value);
  });

  it.each(['7%2', '+1', '1e3', '$10', '$0', '$loop.index', 'sin(1)', 'aim', '1<2', '1..2'])('%s is refused', (text) => {
    expect(() => bulletML(text)).toThrow(`f:3: in the expression "${text}": `);
  });
});

describe('fuzzing', () => {
  const token = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.constantFrom(
        ...'( ) ( ) + - * / % , < == 1 0 .5 2e3 x aim rank $1 $rand not and or if( min( random( byRank('.split(' '),
      ),
    },
    fc.string({ unit: 'binary', maxLength: 2 }),
  );

  it.each([
    ['game files', game],
    ['BulletML', bulletML],
  ])('any text gives %s a valid expression or an error with its place', (_, parse) => {
    let accepted = 0;
    const property = fc.property(fc.array(token, { maxLength: 7 }), fc.constantFrom('', ' '), (tokens, gap) => {
      let value;
      try {
        value = parse(tokens.join(gap));
      } catch (error) {
        expect(error).toBeInstanceOf(HanteiError);
        expect(error).toMatchObject({ source: 'f:3' });
        return;
      }
      accepted += 1;
      validate(scoring(value));
    });
    fc.assert(property, { seed: 3, numRuns: 10_000 });
    expect(accepted).toBeGreaterThan(100);
  });

  /** Text with no more brackets than it needs, its value, and how tightly it binds. */
  interface Term {
    text: string;
    value: number;
    level: number;
    negated?: boolean;
  }
  const OPERATIONS = {
    '+': (a: number, b: number) => a + b,
    '-': (a: number, b: number) => a - b,
    '*': (a: number, b: number) => a * b,
    '/': (a: number, b: number) => a / b,
  };
  const atLeast = (term: Term, level: number) => (term.level < level ? `(${term.text})` : term.text);

  const terms = (sigil: string, negatesOnce: boolean) =>
    fc
      .letrec<{ term: Term }>((tie) => ({
        term: fc.oneof(
          { maxDepth: 5, depthSize: 'xlarge' },
          fc.oneof(
            fc.integer({ min: 1, max: 999 }).map((n) => ({ text: `${n / 8}`, value: n / 8, level: 3 })),
            fc.constant({ text: `${sigil}rank`, value: 0.25, level: 3 }),
          ),
          tie('term').map((inner) => {
            const value = negatesOnce && inner.negated ? inner.value : -inner.value;
            return { text: `-${atLeast(inner, 2)}`, value, level: 2, negated: true };
          }),
          {
            weight: 3,
            arbitrary: fc.tuple(tie('term'), fc.constantFrom('+', '-', '*', '/'), tie('term')).map(([a, sign, b]) => {
              const level = '*/'.includes(sign) ? 1 : 0;
              const value = sign === '/' && b.value === 0 ? NaN : OPERATIONS[sign](a.value, b.value);
              return { text: `${atLeast(a, level)} ${sign}${atLeast(b, level + 1)}`, value, level };
            }),
          },
        ),
      }))
      .term.filter(({ value }) => Number.isFinite(value));

  it.each([
    ['game files', game, terms('', false)],
    ['BulletML', bulletML, terms('$', true)],
  ])('arithmetic in %s has the value of the tree that it was written from', (_, parse, arbitrary) => {
    const property = fc.property(arbitrary, ({ text, value }) => evaluate(parse(text)) === value);
    fc.assert(property, { seed: 5, numRuns: 400 });
  });
});
